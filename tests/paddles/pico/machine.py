"""A Pico's pins for MicroPython's unix port: a key matrix with a finger on it, and an LED.

Each line on the FINGER pipe is one scan's closed switches, as "ROWPIN-COLUMNPIN" pairs.
Counting in scans rather than milliseconds keeps a press the same on a busy machine.
The LED's level is written to the LAMP file whenever it changes.
"""

import os
import select

finger = open(os.getenv("FINGER"), "rb")  # noqa: PTH123, SIM115
lamp = open(os.getenv("LAMP"), "ab")  # noqa: PTH123, SIM115
moves = select.poll()
moves.register(finger, select.POLLIN)
rows = []
closed = []


def unique_id():
    return bytes.fromhex(os.getenv("SERIAL"))


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP = range(4)

    def __init__(self, number, mode, pull=None, value=1):
        self.number, self.mode, self.pull, self.level = number, mode, pull, value
        if mode == Pin.OPEN_DRAIN:
            rows.append(self)

    def value(self, level=None):
        if level is None:
            grounded = closed and any(not row.level and f"{row.number}-{self.number}" in closed for row in rows)
            return int(self.pull == Pin.PULL_UP and not grounded)
        if self.mode == Pin.OUT and level != self.level:
            lamp.write(b"1" if level else b"0")
        if self is rows[0] and not level and moves.poll(0):
            closed[:] = finger.readline().decode().split()
        self.level = level
        return None
