"""Sound, brightness, rotation, the address and shutting down."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.device.drawing.foot import Hints
from companion.device.drawing.lists import Entry
from companion.device.menus.screens import Menu, Message, Question, Reader
from companion.device.menus.stage import BRIGHTEST, Stage


class Farewell(Message):
    def hints(self) -> Hints:
        return {}


def open_settings(stage: Stage) -> None:
    def toggle_sound() -> None:
        stage.adjust(sound=not stage.settings.sound)
        stage.sounds.append("good")

    def entries() -> Iterator[Entry]:
        now = stage.settings
        yield Entry(f"Sound\t{'on' if now.sound else 'off'}", toggle_sound)
        brighter = partial(stage.adjust, brightness=now.brightness % BRIGHTEST + 1)
        yield Entry(f"Brightness\t{now.brightness}/{BRIGHTEST}", brighter)
        turn_round = partial(stage.adjust, upside_down=not now.upside_down)
        yield Entry(f"Rotation\t{'180°' if now.upside_down else '0°'}", turn_round)
        yield Entry("Address\t›", partial(stage.open, Reader(stage, "Address", partial(_address, stage))))
        if power_off := stage.surroundings.power_off:
            text = "Every match is saved, and will be here when you come back."
            question = Question(stage, "Shut down?", text, "Shut down", partial(_shut_down, stage, power_off))
            yield Entry("Shut down", partial(stage.open, question))

    stage.open(Menu(stage, "Settings", entries))


def _address(stage: Stage) -> Iterator[str]:
    yield stage.surroundings.address()
    yield f"Table code\t{stage.frame.code}"
    if hotspot := stage.surroundings.hotspot_up():
        yield f"Wi-Fi\t{hotspot.ssid}"
        yield f"Password\t{hotspot.password}"


def _shut_down(stage: Stage, power_off: Callable[[], None]) -> None:
    power_off()
    stage.close_to(0)
    stage.open(Farewell(stage, "Shutting down. Unplug when the Pi's green light has stopped."))
