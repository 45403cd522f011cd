"""Luck, from a secret seed and a counter: undoing a roll and rolling again gives the same roll."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from companion.kit.hidden import SecretError
from companion.kit.parts import Part

T = TypeVar("T")


class Chance(Part):
    seed: str
    """Empty in a masked state."""
    used: int = 0

    def _next(self) -> Random:
        if not self.seed:
            raise SecretError("Only a move may use the match's chance.")
        self.used += 1
        return Random(f"{self.seed}:{self.used}")

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return self._next().randint(low, high)

    def roll(self, dice: int = 1, sides: int = 6) -> int:
        return sum(self.rolls(dice, sides))

    def rolls(self, dice: int, sides: int = 6) -> list[int]:
        source = self._next()
        return [source.randint(1, sides) for _ in range(dice)]

    def pick(self, things: Sequence[T]) -> T:
        return self._next().choice(things)

    def picks(self, things: Sequence[T], weights: Sequence[float], count: int = 1) -> list[T]:
        """Weighted picks, with replacement."""
        return self._next().choices(things, weights, k=count)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        self._next().shuffle(order)
        return order
