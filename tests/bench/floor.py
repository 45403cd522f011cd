"""The least that any move could cost: one synced SQLite commit, and one round trip to another process."""

import socket
import sqlite3
import subprocess
import sys
from statistics import median
from time import perf_counter

FULL_LOG = 1100 * 4096
"""SQLite starts its log again from the top once it holds 1,000 pages."""
ECHO = """
import socket
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
client, _ = listener.accept()
client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
while message := client.recv(4096):
    client.sendall(message)
"""


class Floor:
    def __init__(self, folder):
        self._database = sqlite3.connect(folder / "floor.sqlite3", isolation_level=None)
        self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE steps (save)")
        # A write-ahead log that is still growing syncs more slowly, which would flatter whatever was measured first.
        self._database.execute("INSERT INTO steps VALUES (zeroblob(?))", (FULL_LOG,))
        self._echo = subprocess.Popen([sys.executable, "-c", ECHO], stdout=subprocess.PIPE)
        self._line = socket.create_connection(("127.0.0.1", int(self._echo.stdout.readline())))
        self._line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def once(self):
        began = perf_counter()
        self._line.sendall(b"move")
        self._line.recv(4096)
        self._database.execute("INSERT INTO steps VALUES (?)", (bytes(1000),))
        return perf_counter() - began

    def close(self):
        self._line.close()
        self._echo.communicate()
        self._database.close()


def interleaved(count, *measures):
    """The median of each measure's seconds. They take turns, so that all meet the same disk and the same load."""
    rounds = [[measure() for measure in measures] for _ in range(count)]
    return [median(column) for column in zip(*rounds, strict=True)]
