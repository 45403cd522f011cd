"""Well-behaved and ill-behaved clients of a server that the test started, all on loopback."""

import ctypes
import resource
import socket
import struct
from pathlib import Path

SO_ATTACH_FILTER = 26
EVENTS = b"GET /api/v1/events HTTP/1.1\r\nHost: 127.0.0.1\r\n"


class Crowd:
    def __init__(self, served):
        self.served = served
        self.sockets = []
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))

    def connect(self, first_words, buffer=None):
        client = socket.socket()
        self.sockets.append(client)
        if buffer:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
        client.settimeout(30)
        client.connect(("127.0.0.1", self.served.port))
        client.sendall(first_words)
        return client

    def listener(self, player=None):
        """A stream that has had its first frame."""
        token = f"Authorization: Bearer {player['token']}\r\n".encode() if player else b""
        client = self.connect(EVENTS + token + b"\r\n")
        next_frame(client)
        return client

    def vanished(self):
        """Like a phone that left the house: its own socket drops every packet, and never says goodbye."""
        client = self.listener()
        drop_all = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))
        client.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, struct.pack("HP", 1, ctypes.addressof(drop_all)))

    def deaf(self):
        self.connect(EVENTS + b"\r\n", buffer=2048)

    def stammering(self):
        for words in (
            b"",
            b"GET /api/v1/fra",
            b"POST /api/v1/players HTTP/1.1\r\nHost: box\r\nContent-Length: 90\r\n\r\n{",
        ):
            self.connect(words)

    def held_by_server(self):
        return sum("socket" in _target(link) for link in Path(f"/proc/{self.served.process.pid}/fd").iterdir())

    def close(self):
        for client in self.sockets:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            client.close()


def _target(link):
    try:
        return str(link.readlink())
    except FileNotFoundError:
        return ""


def next_frame(client):
    """Read to the end of the next frame, past any heartbeats.

    The benchmark times this too, so it searches from the end, and asks for no buffer so large as to need fresh pages.
    """
    received = b""
    while received.rfind(b"}\n\n") < 0:
        assert received.count(b"\r\n:\n\n") < 6, "only heartbeats came"
        more = client.recv(1 << 16)
        assert more, "the stream was closed"
        received += more
    return received
