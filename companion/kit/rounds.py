"""A round dial for any game: named sections, laps, and reminders set some steps ahead."""

from collections.abc import Iterator

from companion.kit.dial import Face, Token, dial_sketch
from companion.kit.parts import Fixed, Part
from companion.kit.widgets import Glance, Sheet
from companion.kit.words import counted

MOST_SECTIONS = 36
LONGEST_NAME = 24
LOOK_AHEAD = 12
"""The knob reaches a whole lap ahead, and at least this far."""


class Reminder(Fixed, frozen=True):
    step: int
    text: str
    every: int = 0
    """The steps between repeats, if it repeats."""

    def next_from(self, step: int) -> int | None:
        """The first step, from this one on, at which it is due."""
        if step <= self.step:
            return self.step
        return step + (self.step - step) % self.every if self.every else None


class Rounds(Part):
    sections: tuple[str, ...]
    laps: int = 0
    """0 goes round for ever."""
    step: int = 0
    reminders: list[Reminder] = []

    @property
    def end(self) -> int | None:
        """The step that completes the last lap."""
        return self.laps * len(self.sections) or None

    @property
    def over(self) -> bool:
        return self.end is not None and self.step >= self.end

    def section(self, step: int) -> str:
        return self.sections[step % len(self.sections)]

    def lap(self, step: int) -> int:
        """From 1. Completing the last lap starts no other."""
        lap = step // len(self.sections) + 1
        return min(lap, self.laps) if self.laps else lap

    def lap_text(self, step: int) -> str:
        return f"Lap {self.lap(step)}/{self.laps}" if self.laps else f"Lap {self.lap(step)}"

    def due(self, step: int) -> list[Reminder]:
        return [reminder for reminder in self.reminders if reminder.next_from(step) == step]

    def pending(self) -> list[tuple[int, Reminder]]:
        """Each reminder that is due now or later, soonest first, with how many steps away it is."""
        steps = ((reminder.next_from(self.step), reminder) for reminder in self.reminders)
        return sorted(((step - self.step, each) for step, each in steps if step is not None), key=lambda pair: pair[0])

    def coming(self) -> range:
        last = self.step + max(len(self.sections), LOOK_AHEAD)
        return range(self.step + 1, min(last + 1, self.end or last + 1))

    def advance(self) -> list[Reminder]:
        """Move the pointer on, and return the reminders that it reaches."""
        self.step += 1
        self.reminders = [reminder for reminder in self.reminders if reminder.next_from(self.step) is not None]
        return self.due(self.step)


def reminder_tokens(rounds: Rounds) -> Iterator[Token]:
    for away, reminder in rounds.pending():
        ending = reminder.text.rpartition(" ")[2]
        letter = ending if ending.isdigit() and len(ending) <= 2 else reminder.text[:1].upper()  # "Goal 2" is 2
        yield Token(rounds.step + away, "outside", letter, ink="orange", hollow=bool(away))


def rounds_face(rounds: Rounds) -> Face:
    hub = rounds.lap_text(rounds.step), "End" if rounds.over else rounds.section(rounds.step), ""
    return Face(rounds.sections, rounds.step, tuple(reminder_tokens(rounds)), hub)


def reminder_sheet(rounds: Rounds, title: str = "Reminders", unit: str = "step") -> Sheet:
    rows = [
        [
            reminder.text + (f" (every {reminder.every})" if reminder.every else ""),
            f"in {counted(away, unit)}" if away else "now",
            rounds.section(rounds.step + away),
        ]
        for away, reminder in rounds.pending()
    ]
    return Sheet(["What", "When", "At"], rows, title, [place for place, row in enumerate(rows) if row[1] == "now"])


def reminder_lines(rounds: Rounds) -> list[str]:
    return [f"{each.text}\t{f'+{away}' if away else 'NOW'}" for away, each in rounds.pending()]


def rounds_glance(rounds: Rounds) -> Glance:
    """A short name is the one large thing. A longer one is the headline."""
    lap, section = rounds.lap_text(rounds.step), "End" if rounds.over else rounds.section(rounds.step)
    notes = reminder_lines(rounds)
    art = dial_sketch(rounds_face(rounds))
    if len(section) <= 4:
        return Glance(lap, section, notes[:2], art)
    return Glance(section, lines=[lap, *notes[:3]], art=art)


def rounds_ahead(rounds: Rounds) -> list[Glance]:
    face = rounds_face(rounds)
    return [
        Glance(
            f"+{step - rounds.step} {rounds.section(step)}",
            lines=[rounds.lap_text(step), *(reminder.text for reminder in rounds.due(step)[:3])],
            art=dial_sketch(face, step),
        )
        for step in rounds.coming()
    ]
