"""A Table Companion paddle: twelve keys and an LED on a Raspberry Pi Pico. It knows no game."""

import select
import sys
from binascii import hexlify
from time import sleep_ms, ticks_ms

import machine
import micropython
from keypad import Keypad
from light import Light
from lines import Reader
from session import Session

SCAN_MS = 4
MOST_BYTES_A_SCAN = 128  # so that a flood of noise cannot starve the keys
CTRL_C = 3


def send(line: bytes) -> None:
    if line:
        sys.stdout.buffer.write(line)


def run() -> None:
    session = Session(hexlify(machine.unique_id()).decode())
    keypad, light, reader = Keypad(ticks_ms()), Light(ticks_ms()), Reader()
    usb = select.poll()
    usb.register(sys.stdin, select.POLLIN)
    while True:
        now = ticks_ms()
        for key in keypad.presses(now):
            session.press(key)
        for _ in range(MOST_BYTES_A_SCAN):
            if not usb.poll(0):
                break
            send(session.hear(reader.take(sys.stdin.buffer.read(1)), now))
        send(session.speak(now))
        light.show(session.light, now)
        # Noise must not stop a paddle in play, but mpremote needs Ctrl-C to get in.
        micropython.kbd_intr(-1 if session.name else CTRL_C)
        sleep_ms(SCAN_MS)


try:
    run()
finally:
    micropython.kbd_intr(CTRL_C)
