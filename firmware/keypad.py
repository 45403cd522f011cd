"""Scans and debounces the key matrix."""

from time import sleep_us, ticks_diff

import pins
from machine import Pin

SETTLE_MS = 20
# In a matrix without diodes, three closed keys can make a fourth look closed.
MOST_AT_ONCE = 2


class Keypad:
    def __init__(self, now: int) -> None:
        # Open drain, so that two keys in one column never short a high row to a low one.
        self.rows = [Pin(number, Pin.OPEN_DRAIN, value=1) for number in pins.ROWS]
        self.columns = [Pin(number, Pin.IN, Pin.PULL_UP) for number in pins.COLUMNS]
        self.held = self.latest = self.scan()
        self.changed_at = now

    def scan(self) -> set[str]:
        closed = set()
        for row, keys in enumerate(pins.LAYOUT):
            self.rows[row].value(0)
            sleep_us(50)  # the weak pull-ups need a moment to recover from the row before
            for column, key in enumerate(keys):
                if self.columns[column].value() == 0:
                    closed.add(key)
            self.rows[row].value(1)
        return closed

    def presses(self, now: int) -> list[str]:
        """The keys that have gone down, and stopped bouncing, since the last call."""
        closed = self.scan()
        if closed != self.latest:
            self.latest, self.changed_at = closed, now
        if closed == self.held or ticks_diff(now, self.changed_at) < SETTLE_MS:
            return []
        pressed, self.held = closed - self.held, closed
        return sorted(pressed) if len(closed) <= MOST_AT_ONCE else []
