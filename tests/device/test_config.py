import re

import pytest

from companion.config import PRESETS, load, parse, salvaged_screen
from companion.kit import Refused
from companion.trouble import Trouble
from tests.served import ROOT


def test_with_no_file_the_box_is_the_companion_preset():
    config = load(None)
    assert config.pins.wired == {"encoder_a": 17, "encoder_b": 27, "ok": 22, "back": 23, "go": 16, "buzzer": 12}
    assert (config.screen.bus, config.screen.i2c_bus, config.screen.address) == ("i2c", 1, 0x3C)
    assert parse(b"") == config


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_soundly_wired(preset):
    assert parse(f'preset = "{preset}"'.encode()) == PRESETS[preset]


def test_a_key_overrides_the_preset_and_leaves_the_rest():
    config = parse(b'preset = "waveshare-hat"\n[screen]\nrotate = 0\n[pins]\nbuzzer = 18\nunused = ["right"]')
    assert (config.screen.panel, config.screen.rotate) == ("sh1106", 0)
    assert (config.pins.wired["buzzer"], config.pins.wired["go"]) == (18, 16) and "right" not in config.pins.wired


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('preset = "bonnet"', "preset"),
        ("[pins]\nbuzer = 4", 'pins.buzer: there is no such key. Did you mean "buzzer"?'),
        ("[pins]\ngo = 40", "pins.go"),
        ("[pins]\ngo = 22", "pins.go: pin 22 is taken by pins.ok"),
        ("[pins]\ngo = 3", "pins.go: pin 3 is taken by the I2C bus"),
        ('[screen]\nbus = "spi"\ndc = 23', "pins.back: pin 23 is taken by screen.dc"),
        ('[pins]\nunused = ["encoder_b"]', "a knob needs both"),
        ('[pins]\nunused = ["back"]', "pins.back"),
        ("[screen]\nrotate = 90", "screen.rotate"),
        ('[hotspot]\npassword = "dicedice"', "hotspot.ssid"),
        ("\npreset = companion", "Line 2"),
        ('[pins]\npreset = "companion"', "pins.preset: it belongs at the top of the file"),
        ('[pins]\ngo = "GPIO16"', 'pins.go: it must be a whole number, not "GPIO16".'),
        ("[screen]\naddress = 0x3c\naddress = 0x3d\n", "Line 3: it is given twice. Keep one."),
        ("[hotspot]\npassword = 01234567", "Line 2: a number cannot begin with 0."),
    ],
)
def test_a_fault_names_its_key_or_line(text, named):
    with pytest.raises(Refused, match=re.escape(named)):
        parse(text.encode())


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (None, ("i2c", 0x3C)),
        ("preset = bonnet", ("i2c", 0x3C)),
        ('[screen]\nrotate = 90\naddress = 0x3D\n[pins]\ngo = "', ("i2c", 0x3D)),
        ('preset = "waveshare-hat"\n[hotspot]\nssid = Table', ("spi", 0x3C)),
        ('preset = "waveshare-hat"\n[screen]\ndc = 99', None),
        ('preset = "waveshare-hat"\n[pins]\ngo = 24', None),
        ('preset = "waveshare"\n[screen]\nbus = "spi"', None),
    ],
)
def test_a_bad_config_still_names_a_screen_unless_that_would_drive_a_doubtful_pin(tmp_path, text, found):
    if text:
        (tmp_path / "box.toml").write_text(text)
    screen = salvaged_screen(tmp_path / "box.toml")
    assert (screen and (screen.bus, screen.address)) == found


def test_an_address_may_be_in_quotes():
    assert parse(b'[screen]\naddress = "0x3D"').screen.address == 0x3D


def test_a_missing_file_is_trouble(tmp_path):
    with pytest.raises(Trouble, match="Cannot read"):
        load(tmp_path / "absent.toml")


def test_the_examples_in_the_docs_are_good():
    examples = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "config.md").read_text(), re.DOTALL)
    assert len([parse(example.encode()) for example in examples]) >= 2
