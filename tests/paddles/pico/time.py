"""The Pico's 30-bit millisecond counter, set to wrap a moment after every boot."""

import utime
from utime import sleep_ms, sleep_us  # noqa: F401

PERIOD = 2**30
BOOT = utime.ticks_ms()


def ticks_ms():
    return (utime.ticks_ms() - BOOT - 300) % PERIOD


def ticks_diff(later, earlier):
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2
