"""The box lays out a frame's bytes itself. They must be the ones that luma's drivers would send."""

from random import Random
from unittest import mock

import luma.oled.device
import pytest
from PIL import Image

from companion.config import Screen
from companion.device.drawing.bitmap import Bitmap
from companion.device.drawing.canvas import HEIGHT, WIDTH
from companion.device.oled import Oled
from companion.device.panel import Showing


@pytest.mark.parametrize("upside_down", [False, True])
@pytest.mark.parametrize("panel", ["ssd1306", "ssd1309", "sh1106"])
def test_a_frame_goes_over_the_bus_just_as_luma_would_send_it(panel, upside_down):
    noise = bytes(20) + Random(panel).randbytes(WIDTH * HEIGHT // 8 - 20)
    ours, lumas = mock.Mock(), mock.Mock()
    driver = getattr(luma.oled.device, panel)(lumas, rotate=2 * upside_down)
    with mock.patch("luma.core.interface.serial.i2c", return_value=ours):
        oled = Oled(Screen(panel, "i2c", rotate=0))
        oled.show(Showing(Bitmap.solid(WIDTH, HEIGHT)), now=0)
    ours.reset_mock()
    lumas.reset_mock()

    oled.show(Showing(Bitmap.unpacked(WIDTH, noise), upside_down=upside_down), now=1)
    driver.display(Image.frombytes("1", (WIDTH, HEIGHT), noise))

    assert ours.mock_calls and ours.mock_calls == lumas.mock_calls
