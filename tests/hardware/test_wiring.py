"""The wiring diagrams say what the code does."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from gpiozero.pins.mock import MockFactory

from companion.config import PRESETS
from tests.paddles.bench import PINS
from tests.programs import need

WIRING = Path(__file__).parents[2] / "hardware/wiring"
# The Pico's left edge, from pin 1.
PICO_EDGE = [
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
]


def diagram(name):
    return yaml.safe_load((WIRING / f"{name}.yml").read_text())


def labels(name, board):
    connector = diagram(name)["connectors"][board]
    return dict(zip(connector["pins"], connector["pinlabels"], strict=True))


def wires(name, board):
    """The board's pin label for each "Part terminal"."""
    label, found = labels(name, board), {}
    for source, _, target in diagram(name)["connections"]:
        ((part, terminals),) = target.items()
        found |= {f"{part} {terminal}": label[pin] for pin, terminal in zip(source[board], terminals, strict=True)}
    return found


def test_the_box_is_wired_as_its_preset_expects():
    preset = PRESETS["companion"]
    terminals = {
        "encoder_a": "Knob A",
        "encoder_b": "Knob B",
        "ok": "Knob Push",
        "back": "Back Switch",
        "go": "Go Switch",
        "buzzer": "Buzzer Plus",
    }
    sda, scl = preset.screen.pins
    assert {terminal: pin for terminal, pin in wires("box", "Pi").items() if pin != "GND"} == {
        **{terminals[role]: f"GPIO{pin}" for role, pin in preset.pins.wired.items()},
        "OLED VCC": "3V3",
        "OLED SDA": f"GPIO{sda}",
        "OLED SCL": f"GPIO{scl}",
    }


def test_the_paddle_is_wired_as_the_firmware_expects():
    assert wires("paddle", "Pico") == {
        **{f"Keypad Row {place}": f"GP{pin}" for place, pin in enumerate(PINS["ROWS"], 1)},
        **{f"Keypad Column {place}": f"GP{pin}" for place, pin in enumerate(PINS["COLUMNS"], 1)},
        "LED Anode": f"GP{PINS['LED']}",
        "LED Cathode": "GND",
    }


def test_pin_numbers_match_the_boards():
    header = MockFactory().board_info.headers["J8"].pins
    assert labels("box", "Pi").items() <= {number: pin.name for number, pin in header.items()}.items()
    assert labels("paddle", "Pico").items() <= dict(enumerate(PICO_EDGE, 1)).items()


@pytest.mark.parametrize("name", ["box", "paddle"])
def test_wireviz_draws_it(name, tmp_path):
    need("dot", "apt install graphviz")
    command = [sys.executable, "-m", "wireviz.wv_cli", "--format", "s", "--output-dir", tmp_path]
    subprocess.run([*command, WIRING / f"{name}.yml"], check=True, capture_output=True)
    assert next(iter(diagram(name)["cables"])) in (tmp_path / f"{name}.svg").read_text()
