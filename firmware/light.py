"""The status LED's blink patterns."""

from time import ticks_diff

import pins
from machine import Pin

STEP_MS = 100
PATTERNS = {
    "off": ".",
    "unpaired": "#.#.................",
    "waiting": "#####.....",
    "locked": "#",
    "retry": "#.",
    "alone": "#.............................",
}


class Light:
    def __init__(self, now: int) -> None:
        self.pin = Pin(pins.LED, Pin.OUT, value=0)
        self.name = "off"
        self.since = now

    def show(self, name: str, now: int) -> None:
        if name != self.name:
            self.name, self.since = name, now
        pattern = PATTERNS.get(name, PATTERNS["off"])
        step = ticks_diff(now, self.since) // STEP_MS
        self.pin.value(pattern[step % len(pattern)] == "#")
