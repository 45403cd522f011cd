"""The real mpremote, talking to real MicroPython's REPL over a pty."""

import pytest
import serial
from click.testing import CliRunner

from companion.cli.flash import flash
from tests.paddles.bench import FIRMWARE, micropython


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "drive").mkdir()
    (tmp_path / "drive/main.py").write_text("print('a weather station')")
    return tmp_path / "drive"


@pytest.fixture
def port(plug, drive):
    pico = plug("pico")
    usb = pico.device.fd
    process = micropython("-i", stdin=usb, stdout=usb, cwd=drive, env={"MICROPYPATH": ".frozen"})
    yield pico.port
    process.kill()
    process.wait()


def programs(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.py")}


def test_it_copies_the_whole_firmware(port, drive):
    result = CliRunner().invoke(flash, ["--port", port], input="y\n")
    assert result.exit_code == 0, result.output
    assert programs(drive) == programs(FIRMWARE)


def test_it_asks_before_replacing_a_program(port, drive):
    assert CliRunner().invoke(flash, ["--port", port], input="n\n").exit_code == 1
    assert programs(drive) == {"main.py": b"print('a weather station')"}


def test_it_says_when_a_table_holds_the_port(port):
    with serial.Serial(port, exclusive=True):
        result = CliRunner().invoke(flash, ["--port", port, "--yes"])
    assert result.exit_code == 1
    assert "systemctl stop table-companion" in result.output


def test_it_says_when_the_port_is_missing(tmp_path):
    result = CliRunner().invoke(flash, ["--port", str(tmp_path / "nothing"), "--yes"])
    assert result.exit_code == 1
    assert "no such port" in result.output


def test_it_says_how_to_prepare_a_new_pico(monkeypatch):
    monkeypatch.setattr("companion.device.paddles.cable.comports", list)
    result = CliRunner().invoke(flash)
    assert result.exit_code == 1
    assert "BOOTSEL" in result.output
