"""A test bench: the shipped firmware on real MicroPython, at the far end of a pty."""

import os
import runpy
import select
import subprocess
import time
import tty
from pathlib import Path

from companion.device.paddles.protocol import Reader, encode
from tests.programs import need

FIRMWARE = Path(__file__).parents[2] / "firmware"
FAKE_PICO = Path(__file__).parent / "pico"
PINS = runpy.run_path(str(FIRMWARE / "pins.py"))
SWITCHES = {
    key: f"{row}-{column}"
    for row, keys in zip(PINS["ROWS"], PINS["LAYOUT"], strict=True)
    for column, key in zip(PINS["COLUMNS"], keys, strict=True)
}


def micropython(*arguments, env=None, **popen):
    need("micropython", "micromamba install -c conda-forge micropython")
    env = {**os.environ, "MICROPYPATH": f"{FAKE_PICO}:{FIRMWARE}", **(env or {})}
    return subprocess.Popen(["micropython", *arguments], env=env, **popen)


def eventually(condition, seconds=20, pause=0.01):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return result


class End:
    """One end of a pty, for a test that plays the box or the paddle itself."""

    def __init__(self, fd):
        self.fd, self.reader, self.heard = fd, Reader(), []

    def say(self, *words):
        os.write(self.fd, encode(*words))

    def listen(self, seconds=0.0):
        while select.select([self.fd], [], [], seconds)[0]:
            self.heard += self.reader.feed(os.read(self.fd, 4096))
            seconds = 0
        return self.heard

    def expect(self, verb):
        """The rest of the next line that starts with this verb."""
        line = eventually(lambda: next((words for words in self.listen() if words[0] == verb), None))
        del self.heard[: self.heard.index(line) + 1]
        return line[1:]


class Socket:
    """A port that appears when a device is plugged in and vanishes when it is pulled out."""

    def __init__(self, path):
        self.path, self.port = path, str(path)

    def plug(self):
        device, host = os.openpty()
        tty.setraw(host)
        self.device, self.host = End(device), End(host)
        self.path.symlink_to(os.ttyname(host))
        return self

    def unplug(self):
        if self.path.is_symlink():
            self.path.unlink()
            os.close(self.device.fd)
            os.close(self.host.fd)


class Pico(Socket):
    def __init__(self, path, serial):
        super().__init__(path)
        self.serial, self.lamp = serial, path.with_suffix(".lamp")

    def plug(self):
        keys, self.finger = os.pipe()
        self.lamp.write_text("0")
        env = {"FINGER": f"/dev/fd/{keys}", "LAMP": str(self.lamp), "SERIAL": self.serial}
        need("micropython", "micromamba install -c conda-forge micropython")
        super().plug()
        usb = self.device.fd
        self.process = micropython("-c", "import main", env=env, stdin=usb, stdout=usb, pass_fds=[keys])
        os.close(keys)
        return self

    def unplug(self):
        if self.path.is_symlink():
            self.process.kill()
            self.process.wait()
            os.close(self.finger)
        super().unplug()

    def touch(self, scans):
        """Close these keys, scan by scan."""
        lines = [" ".join(SWITCHES[key] for key in keys) + "\n" for keys in scans]
        os.write(self.finger, "".join(lines).encode())

    def press(self, keys):
        """Press and release each key in turn, bouncing both ways."""
        for key in keys:
            self.touch([key, "", key, ""] + [key] * 8 + ["", key] + [""] * 8)

    def levels(self):
        """Every level that the LED has had, such as "0101"."""
        return self.lamp.read_text()
