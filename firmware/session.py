"""The paddle's half of the conversation with the box. It touches no hardware."""

from time import ticks_diff

from lines import encode

VERSION = "1"
RESEND_MS = 200
SILENCE_MS = 2000
MOST_UNSENT = 16


class Session:
    def __init__(self, serial: str) -> None:
        self.serial = serial
        self.number = 0
        self.heard_at = 0
        self.begin(None)

    def begin(self, name: str | None) -> None:
        """Start afresh, so that no press outlives the connection that it was made on."""
        self.name = name
        self.light = "off" if name else "alone"
        self.unsent: list[str] = []
        self.sent_at: int | None = None
        self.number += 1

    def press(self, key: str) -> None:
        if self.name and len(self.unsent) < MOST_UNSENT:
            self.unsent.append(key)

    def hear(self, words: list[str], now: int) -> bytes:
        """Act on a line from the box, and return the answer."""
        if len(words) == 2 and words[0] == "HELLO":
            if words[1] != self.name:
                self.begin(words[1])
            self.heard_at = now
            return encode("PADDLE", words[1], VERSION, self.serial)
        if len(words) != 3 or words[1] != self.name:
            return b""
        verb, name, value = words
        self.heard_at = now
        if verb == "LIGHT":
            self.light = value
            return encode("ALIVE", name)
        if verb == "ACK" and self.unsent and value == str(self.number):
            self.unsent.pop(0)
            self.number += 1
            self.sent_at = None
        return b""

    def speak(self, now: int) -> bytes:
        """The oldest press that the box has not acknowledged, when it is due."""
        if self.name and ticks_diff(now, self.heard_at) > SILENCE_MS:
            self.begin(None)
        if not self.name or not self.unsent:
            return b""
        if self.sent_at is not None and ticks_diff(now, self.sent_at) < RESEND_MS:
            return b""
        self.sent_at = now
        return encode("KEY", self.name, str(self.number), self.unsent[0])
