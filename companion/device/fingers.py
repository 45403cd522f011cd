"""Works the controls by driving gpiozero's mock pins, as a hand would drive real ones."""

from collections.abc import Mapping
from typing import Any

from companion.device.controls import BUTTONS
from companion.device.menus.stage import Control


class Fingers:
    def __init__(self, wired: Mapping[str, int], factory: Any) -> None:
        self._pins = {role: factory.pin(pin) for role, pin in wired.items()}

    def has_button(self, control: Control) -> bool:
        return self._button(control) is not None

    def down(self, control: Control) -> None:
        """With a knob, `prev` and `next` are one click."""
        if button := self._button(control):
            button.drive_low()
            return
        first, second = self._pins["encoder_a"], self._pins["encoder_b"]
        if control == "prev":
            first, second = second, first
        for drive in (first.drive_low, second.drive_low, first.drive_high, second.drive_high):
            drive()

    def up(self, control: Control) -> None:
        if button := self._button(control):
            button.drive_high()
        for pin in self._pins.values():
            pin.clear_states()  # a mock pin would remember every edge for ever

    def _button(self, control: Control) -> Any:
        return next(
            (self._pins[role] for role, does in BUTTONS.items() if does == control and role in self._pins), None
        )
