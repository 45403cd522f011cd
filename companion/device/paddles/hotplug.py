"""Watches for paddles coming and going, and gives each port a thread so that none can delay another."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Protocol

from companion.device.paddles.cable import connect
from companion.device.paddles.protocol import Light

log = logging.getLogger(__name__)

SCAN_SECONDS = 0.5
# Long enough for "companion flash" to get at a Pico that is not a paddle yet.
STRANGER_SECONDS = 10.0


class Listener(Protocol):
    def arrived(self, serial: str, port: str) -> None:
        """Raises OSError to turn the paddle away."""

    def left(self, serial: str) -> None: ...

    def pressed(self, serial: str, key: str) -> None: ...

    def light(self, serial: str) -> Light: ...


class Hotplug:
    def __init__(self, find_ports: Callable[[], list[str]], listener: Listener) -> None:
        self._find_ports = find_ports
        self._listener = listener
        self._closing = threading.Event()
        self._scanner = threading.Thread(target=self._scan, name="paddles", daemon=True)
        self._threads: dict[str, threading.Thread] = {}
        self._shunned_until: dict[str, float] = {}

    def start(self) -> None:
        self._scanner.start()

    def close(self) -> None:
        self._closing.set()
        if self._scanner.is_alive():
            self._scanner.join()
        for thread in self._threads.values():
            thread.join()

    def _scan(self) -> None:
        while not self._closing.is_set():
            try:
                self._attend_to(self._find_ports())
            except (OSError, TypeError, ValueError) as error:
                # pyserial raises all three when a device leaves while its sysfs files are being read.
                log.debug("Could not list the serial ports: %s", error)
            self._closing.wait(SCAN_SECONDS)

    def _attend_to(self, ports: list[str]) -> None:
        self._threads = {port: thread for port, thread in self._threads.items() if thread.is_alive()}
        for port in set(self._shunned_until) - set(ports):
            del self._shunned_until[port]
        for port in ports:
            if port not in self._threads and time.monotonic() >= self._shunned_until.get(port, 0):
                self._threads[port] = threading.Thread(target=self._serve, args=[port], name=port, daemon=True)
                self._threads[port].start()

    def _serve(self, port: str) -> None:
        serial = ""
        try:
            with connect(port, lambda key: self._listener.pressed(serial, key)) as cable:
                self._listener.arrived(cable.serial, port)
                serial = cable.serial
                while not self._closing.is_set():
                    cable.attend(self._listener.light(serial))
        except OSError as error:
            if serial:
                log.info("Lost paddle %s on %s: %s", serial, port, error)
            else:
                if port not in self._shunned_until:
                    log.warning('Not using %s: %s. Try "companion doctor".', port, error)
                self._shunned_until[port] = time.monotonic() + STRANGER_SECONDS
        finally:
            if serial:
                self._listener.left(serial)
