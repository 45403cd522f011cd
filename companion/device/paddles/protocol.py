"""The box's half of the paddle protocol (docs/paddles.md). It touches no port and no clock."""

import re
import secrets
from collections.abc import Callable
from typing import Literal
from zlib import crc32

VERSION = "1"
KEYS = "123456789*0#"
CLEAR = "*"
ENTER = "#"
LONGEST_LINE = 80

Light = Literal["off", "unpaired", "waiting", "locked", "retry"]


def encode(*words: str) -> bytes:
    body = " ".join(words).encode()
    return b"%s %08x\n" % (body, crc32(body))


class Reader:
    """Turns a stream of bytes into the words of its undamaged lines, in a fixed amount of memory."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[list[str]]:
        *lines, rest = re.split(rb"[\r\n]", self._unfinished + data)
        self._unfinished = rest[: LONGEST_LINE + 1]
        messages = []
        for line in lines:
            if len(line) <= LONGEST_LINE and re.fullmatch(rb"[!-~][ -~]+", line):
                words = line.decode().split(" ")[:-1]
                if encode(*words) == line + b"\n":
                    messages.append(words)
        return messages


class WrongVersion(OSError):
    """The paddle's firmware speaks another version of the protocol."""


class Session:
    """One connection to one paddle.

    Every line carries the session's random name, so whatever was left in a buffer by an
    earlier connection is ignored.
    """

    def __init__(self, on_key: Callable[[str], None]) -> None:
        self.name = secrets.token_hex(4)
        self.serial: str | None = None
        self.lines_heard = 0
        self._on_key = on_key
        self._reader = Reader()
        self._last_press = 0

    def hello(self) -> bytes:
        # The empty line ends any half line that the paddle is holding.
        return b"\n" + encode("HELLO", self.name)

    def light(self, light: Light) -> bytes:
        return encode("LIGHT", self.name, light)

    def receive(self, data: bytes) -> bytes:
        """Act on bytes from the paddle, and return the answer."""
        return b"".join(self._answer(words) for words in self._reader.feed(data))

    def _answer(self, words: list[str]) -> bytes:
        answer = b""
        match words:
            case ["PADDLE", self.name, version, serial, *_] if self.serial is None:
                if version != VERSION:
                    raise WrongVersion(f"it speaks protocol {version}, not {VERSION}")
                self.serial = serial
            case ["KEY", self.name, number, key] if self.serial and number.isdigit():
                if int(number) > self._last_press and key in set(KEYS):
                    self._last_press = int(number)
                    self._on_key(key)
                answer = encode("ACK", self.name, number)
            case ["ALIVE", self.name]:
                pass
            case _:
                return b""
        self.lines_heard += 1
        return answer
