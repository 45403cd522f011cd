"""One paddle on one serial port. Every way in which that can fail is an OSError."""

import errno
import termios
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import serial
from serial.tools.list_ports import comports

from companion.device.paddles.protocol import Light, Session

MICROPYTHON_PICO = (0x2E8A, 0x0005)
READ_SECONDS = 0.05
HEARTBEAT_SECONDS = 0.5
SILENCE_SECONDS = 2.5
MOST_BYTES_A_READ = 4096


def find_ports(named: Sequence[str], *, usb: bool = True) -> list[str]:
    """The named ports that exist, then every Pico running MicroPython. No other device is touched."""
    ports = [port for port in named if Path(port).exists()]
    if usb:
        ports += sorted(port.device for port in comports() if (port.vid, port.pid) == MICROPYTHON_PICO)
    # A name in /dev/serial/by-id and its ttyACM are one port.
    first_names: dict[Path, str] = {}
    for port in ports:
        first_names.setdefault(Path(port).resolve(), port)
    return list(first_names.values())


def is_busy(error: OSError) -> bool:
    """Whether a port failed to open because another program holds it."""
    return error.errno in (errno.EAGAIN, errno.EBUSY)


class Cable:
    """An open port with a paddle at its far end."""

    def __init__(self, port: serial.Serial, on_key: Callable[[str], None]) -> None:
        self._port = port
        self._keys: list[str] = []
        self._on_key = on_key
        self._session = Session(self._keys.append)
        self._heard_at = time.monotonic()
        self._said = b""
        self._said_at = 0.0
        while self._session.serial is None:
            self._exchange(self._session.hello())
        self.serial = self._session.serial

    def attend(self, light: Light) -> None:
        """Show a light and pass on any presses. Call it in a loop: it waits a moment for input."""
        self._exchange(self._session.light(light))
        while self._keys:
            self._on_key(self._keys.pop(0))

    def _exchange(self, line: bytes) -> None:
        now = time.monotonic()
        if line != self._said or now - self._said_at > HEARTBEAT_SECONDS:
            self._port.write(line)
            self._said, self._said_at = line, now
        heard_before = self._session.lines_heard
        data = self._port.read(min(self._port.in_waiting, MOST_BYTES_A_READ) or 1)
        if answer := self._session.receive(data):
            self._port.write(answer)
        if self._session.lines_heard > heard_before:
            self._heard_at = now
        elif now - self._heard_at > SILENCE_SECONDS:
            raise TimeoutError("no paddle answers")
        elif len(data) > 1:
            time.sleep(READ_SECONDS)  # a device that babbles must not take a whole core


@contextmanager
def connect(port: str, on_key: Callable[[str], None]) -> Iterator[Cable]:
    """Open a port and shake hands with the paddle on it."""
    try:
        with serial.Serial(port, 115200, timeout=READ_SECONDS, write_timeout=1, exclusive=True) as opened:
            yield Cable(opened, on_key)
    except termios.error as error:
        raise OSError(*error.args) from error
