"""From a pin's edge to the last byte on the bus: python -m tests.device.latency"""

from statistics import median, quantiles
from time import perf_counter

import luma.oled.device
import pytest
from luma.core.interface.serial import i2c
from PIL import Image

from tests.device.rig import Rig
from tests.evening import Evening

PRESSES = 200


def timed(action):
    times = []
    for _ in range(PRESSES):
        began = perf_counter()
        action()
        times.append(1000 * (perf_counter() - began))
    return times


def main():
    evening = Evening()
    seats = evening.join("Ana", "Ben")
    with pytest.MonkeyPatch.context() as monkeypatch, Rig(evening, monkeypatch) as rig:
        rig.glass.data = lambda _: None  # decoding it is the fake panel's work, not the box's
        driver, blank = luma.oled.device.ssd1309(i2c()), Image.new("1", (128, 64))
        cases = {"luma sending one frame": timed(lambda: driver.display(blank))}
        rig.press("ok").pick("Games")
        cases["a click in the catalogue"] = timed(lambda: rig.press("next"))
        evening.start("startup", seats)
        rig.press("hold back")
        cases["looking ahead on the dial"] = timed(lambda: rig.press("next"))
        evening.start("timer", seats, mode="per-turn")
        rig.wait(0)
        cases["ending a timer's turn"] = timed(lambda: rig.press("go"))
    floor = median(cases["luma sending one frame"])
    for name, times in cases.items():
        slow = quantiles(times, n=20)[-1]
        print(f"{name:26} median {median(times):5.2f} ms ({median(times) / floor:.1f}x), 95% within {slow:5.2f} ms")


if __name__ == "__main__":
    main()
