"""Checksummed, printable lines. The protocol is described in docs/paddles.md."""

from binascii import crc32

LONGEST = 80


def encode(*words: str) -> bytes:
    body = " ".join(words).encode()
    return body + b" %08x\n" % crc32(body)


def decode(line: bytes) -> list[str]:
    """The words of a line, or none if it is damaged."""
    if line.startswith(b" ") or not all(32 <= byte < 127 for byte in line):
        return []
    words = line.decode().split(" ")[:-1]
    return words if encode(*words) == line + b"\n" else []


class Reader:
    """Gathers bytes into lines, in a fixed amount of memory."""

    def __init__(self) -> None:
        self.line = b""

    def take(self, byte: bytes) -> list[str]:
        """The words of the line that this byte completes, if it completes a good one."""
        if byte in (b"\r", b"\n"):
            line, self.line = self.line, b""
            return decode(line) if len(line) <= LONGEST else []
        if len(self.line) <= LONGEST:
            self.line += byte
        return []
