"""Entering a number or some text with one knob."""

import string
from collections.abc import Callable

from companion.device.drawing.canvas import Canvas
from companion.device.drawing.fonts import LARGE, PLAIN, SMALL
from companion.device.drawing.foot import Hints
from companion.device.menus.stage import Screen, Stage
from companion.kit import Refused, clock_text
from companion.kit.fields import Answer, Form

FEW = 30
"""Up to this many clicks, a number needs no bigger strides."""
SHIFT, SPACE, NEW_LINE = "↑", "_", "¶"
LETTERS = string.ascii_lowercase + SHIFT + string.digits + ".,-'?!&#~^:/+" + SPACE

Done = Callable[[Answer], object]


def span(form: Form) -> tuple[int, int]:
    return form.min or 0, form.max or 0


def amount(form: Form, value: int) -> str:
    if form.unit == "seconds":
        return ("-" if value < 0 else "") + clock_text(1000 * abs(value))
    return f"${value:,}" if form.unit == "$" else f"{value} {form.unit}".strip()


class NumberDial(Screen):
    """The knob adds a stride, and the big button changes the stride."""

    def __init__(self, stage: Stage, title: str, form: Form, done: Done) -> None:
        super().__init__(stage)
        self._title, self._form, self._done = title, form, done
        self._least, self._most = span(form)
        self._few = (self._most - self._least) // form.step <= FEW
        self.strides = self._strides()
        self.value = form.default if isinstance(form.default, int) else min(max(0, self._least), self._most)
        if form.default is None and self._few and self._least > 0:  # a real die, say: the middle is nearest
            self.value += (self._most - self._least) // form.step // 2 * form.step
        if stage.secret:
            self.value = stage.luck.randrange(self._least, self._most + 1, form.step)
        self.stride = form.step
        if form.unit == "seconds" and 60 in self.strides and self.value >= 120:
            self.stride = 60

    def _strides(self) -> list[int]:
        step = self._form.step
        larger = (10, 60, 600, 3600) if self._form.unit == "seconds" else (10**power for power in range(1, 10))
        reach = 0 if self._few else self._most - self._least
        return [*sorted({step, *(stride for stride in larger if step < stride < reach)}), *([1] if step > 1 else [])]

    def draw(self, canvas: Canvas) -> None:
        area = canvas.title(self._title)
        canvas.big(amount(self._form, self.value), area.above(SMALL.height + 2).below(2))
        limits = f"{amount(self._form, self._least)} to {amount(self._form, self._most)}"
        canvas.text(limits, area.last(SMALL.height), align="centre", scroll=True)

    def hints(self) -> Hints:
        if len(self.strides) == 1:
            return {"ok": "Set", "turn": "Change", "back": "Back"}
        return {"ok": "Set", "turn": f"±{self._short(self.stride)}", "go": f"±{self._short(self._next_stride)}"}

    def _short(self, stride: int) -> str:
        units = {3600: "h", 60: "m", 1: "s"} if self._form.unit == "seconds" else {10**6: "M", 1000: "k", 1: ""}
        return next(f"{stride // size}{unit}" for size, unit in units.items() if stride % size == 0)

    @property
    def _next_stride(self) -> int:
        return self.strides[(self.strides.index(self.stride) + 1) % len(self.strides)]

    def turn(self, step: int) -> None:
        if self._few and self.value == (self._most if step > 0 else self._least):
            self.value = self._least if step > 0 else self._most
        elif self.value == self._least and 0 < self._least < self.stride and step > 0:
            self.value = min(self.stride, self._most)  # from the least of 1 second, a minute more is 1:00
        else:
            self.value = min(max(self._least, self.value + step * self.stride), self._most)

    def go(self) -> None:
        self.stride = self._next_stride

    def ok(self) -> None:
        self._done(self.value)


class Speller(Screen):
    """The knob runs round a ring of characters. OK adds one, back rubs one out, and the big button ends."""

    SHOWN = 11

    def __init__(self, stage: Stage, title: str, form: Form, done: Done, *, capital: bool = False) -> None:
        super().__init__(stage)
        self._title, self._form, self._done = title, form, done
        self._capital = capital
        self.ring = self._ring()
        self.text = form.default if isinstance(form.default, str) else ""
        self.shifted = capital and not self.text
        self.cursor = self._start(0)

    def _ring(self) -> str:
        return LETTERS + (NEW_LINE if self._form.multiline else "")

    def _start(self, usual: int) -> int:
        return self.stage.start_among(len(self.ring), usual)

    def _face(self, offset: int) -> str:
        character = self.ring[(self.cursor + offset) % len(self.ring)]
        return character.upper() if self.shifted else character

    def draw(self, canvas: Canvas) -> None:
        area = canvas.title(self._title)
        typed, room = PLAIN.spelt(self.text.replace("\n", NEW_LINE)) + "_", area.width // PLAIN.width
        font = LARGE if LARGE.measure(typed) <= area.width else PLAIN
        canvas.text(typed if len(typed) <= room else "…" + typed[1 - room :], area.below(4), font, "centre")
        ring = area.last(19)
        for place in range(self.SHOWN):
            offset = place - self.SHOWN // 2
            cell = ring.right_of(3 + place * 11)._replace(width=11)
            if offset:
                canvas.text(self._face(offset), cell.below(5), PLAIN, "centre")
            else:
                canvas.text(self._face(0), cell.below(2), LARGE, "centre")
                canvas.invert(cell)

    def hints(self) -> Hints:
        verb = {SHIFT: "Case", SPACE: "Space", NEW_LINE: "Line"}.get(self.ring[self.cursor], "Add")
        return {"go": "Done", "ok": verb, "back": "Erase" if self.text else "Back"}

    def turn(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.ring)

    def ok(self) -> None:
        face = self._face(0)
        if face == SHIFT:
            self.shifted = not self.shifted
        elif len(self.text) < self._longest():
            self.text += {SPACE: " ", NEW_LINE: "\n"}.get(face, face)
            self.shifted = self._capital and face == SPACE
        self.cursor = self._start(self.cursor)

    def _longest(self) -> int:
        return span(self._form)[1]

    def back(self) -> None:
        if not self.text:
            self.stage.close()
        self.text = self.text[:-1]
        self.shifted = self._capital and not self.text

    def go(self) -> None:
        if len(self.text.strip()) < span(self._form)[0]:
            raise Refused("That is too short. Turn to a letter, and press OK to add it.")
        self._done(self.text)


class Keypad(Speller):
    """A large secret number, digit by digit: dialling from a random start would take all evening."""

    def _ring(self) -> str:
        return string.digits + ("-" if span(self._form)[0] < 0 else "")

    def _longest(self) -> int:
        return max(len(str(limit)) for limit in span(self._form))

    def go(self) -> None:
        least, most = span(self._form)
        if not (self.text.removeprefix("-").isdigit() and least <= int(self.text) <= most):
            raise Refused(f"Enter a number from {least} to {most}. Turn to a digit, and press OK to add it.")
        self._done(int(self.text))
