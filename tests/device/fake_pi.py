"""Runs the `companion` command as on a Pi. Only what talks to the kernel is fake: lgpio, the buses and the USB list.

python -m tests.device.fake_pi CONNECTION CONFIG PADDLE_PORT serve ...
"""

import sys
import threading
import time
from multiprocessing.connection import Client
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.cli import main
from companion.config import load
from tests.device.wires import attach

ZERO_2_W = 0x902120
OUTPUT = 2


class Lgpio:
    """As much of the module as gpiozero calls. A button with no pull-up reads as pressed."""

    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
    error = OSError

    def __init__(self):
        self.modes, self.levels, self.callbacks, self.debounces = {}, {}, {}, {}
        self.pulses = []

    def gpiochip_open(self, chip):
        return chip

    def gpiochip_close(self, _):
        self.modes.clear()

    def gpio_claim_input(self, _, pin, flags=0):
        self.modes[pin] = flags

    def gpio_claim_alert(self, _, pin, edges, flags=0):
        self.modes[pin] = flags

    def gpio_claim_output(self, _, pin):
        self.modes[pin] = OUTPUT

    def gpio_free(self, _, pin):
        del self.modes[pin]

    def gpio_get_mode(self, _, pin):
        return self.modes[pin]

    def gpio_read(self, _, pin):
        return self.levels.get(pin, int(self.modes[pin] == self.SET_PULL_UP))

    def gpio_write(self, _, pin, level):
        self.levels[pin] = level

    def gpio_set_debounce_micros(self, _, pin, micros):
        self.debounces[pin] = micros

    def tx_pwm(self, _, pin, hertz, percent):
        self.pulses.append((pin, hertz, percent))

    def callback(self, _, pin, edges, tell):
        self.callbacks[pin] = tell
        return SimpleNamespace(cancel=lambda: self.callbacks.pop(pin))

    def drive(self, pin, level):
        self.levels[pin] = level
        self.callbacks[pin](0, pin, level, time.monotonic_ns())


def answer(test, lgpio, glass):
    """The test sends the edges to make, and gets back what can be seen and heard."""
    while True:
        for edge in test.recv():
            lgpio.drive(*edge)
        test.send(SimpleNamespace(bitmap=glass.bitmap, pulses=lgpio.pulses[:], debounces=lgpio.debounces))


if __name__ == "__main__":
    connection, config, paddle, *arguments = sys.argv[1:]
    patch, lgpio = pytest.MonkeyPatch(), Lgpio()
    glass = attach(load(Path(config)).screen, patch)
    patch.setitem(sys.modules, "lgpio", lgpio)
    patch.setattr("gpiozero.pins.local.get_pi_revision", lambda: ZERO_2_W)
    patch.setattr("serial.tools.list_ports.comports", lambda: [SimpleNamespace(device=paddle, vid=0x2E8A, pid=5)])
    threading.Thread(target=answer, args=(Client(connection), lgpio, glass), daemon=True).start()
    main([*arguments, "--config", config])
