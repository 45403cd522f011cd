"""A round dial for any game: named sections, laps, and reminders set some steps ahead."""

from companion.kit import Fixed, Part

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
