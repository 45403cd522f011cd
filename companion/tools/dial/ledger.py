"""The figures that the startup preset keeps, and the alarms that follow from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.kit import Part
from companion.kit.game import Cue
from companion.kit.till import CHIT, LAST_MONTH, Till


@dataclass(frozen=True)
class Alarm:
    tone: Literal["good", "bad", "warning"]
    text: str
    brief: str
    """For the OLED."""


@dataclass(frozen=True)
class Ending:
    words: str
    cue: Cue


class Ledger(Part):
    till: Till
    monthly_cost: int
    vitality: list[int]
    """The month in which each partner would burn out."""
    history: list[tuple[int, int]]
    """Sales and expenses, month by month."""
    sounded: list[str] = []
    """The alarms that people have already been told of."""

    def months_left(self, month: int) -> list[int]:
        return [max(0, last - month) for last in self.vitality]

    def record(self, month: int) -> None:
        """Months that a correction skipped keep the figures of the last one recorded."""
        earlier = self.history[:month]
        self.history = [*earlier, *earlier[-1:] * (month - len(earlier)), (self.till.sales, self.till.expenses)]

    def alarms(self, month: int, partners: Sequence[str]) -> Iterator[Alarm]:
        """The gravest first. They are worked out afresh each time, so a correction clears them."""
        till, left = self.till, list(zip(partners, self.months_left(month), strict=True))
        if till.empty:
            yield Alarm("bad", "The till is empty, and there is no chit to play!", "INSOLVENT!")
        elif till.made_it:
            yield Alarm("good", "$1M of sales, in profit. You have won!", "YOU WIN!")
            return
        yield from (Alarm("bad", f"{name} has burnt out!", "BURNT OUT!") for name, months in left if not months)
        if month >= LAST_MONTH:
            yield Alarm("bad", "Three years are up! Enter the last sales count, then finish.", "TIME'S UP!")
            return
        for name in (name for name, months in left if months == 1):
            yield Alarm("warning", f"{name} burns out next month without a rest!", f"REST! {name}")
        if not till.empty and till.funds <= self.monthly_cost:
            yield Alarm("warning", "The till runs empty next month unless money comes in!", "NO CASH!")

    def ending(self, month: int) -> Ending:
        """In the order that the game itself checks."""
        if self.till.empty:
            return Ending("Out of money", "lose")
        if self.till.made_it:
            return Ending("You made it", "win")
        if not all(self.months_left(month)):
            return Ending("Burnt out", "lose")
        return Ending("Out of time", "lose") if month >= LAST_MONTH else Ending("Stopped", "turn")


def opening_ledger() -> Ledger:
    return Ledger(Till(cash=CHIT, chits=5), monthly_cost=2000, vitality=[6, 6], history=[(0, 0)])
