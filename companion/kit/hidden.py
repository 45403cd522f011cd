"""Secrets, and the stand-ins that take their place for everyone else."""

from collections.abc import Iterable
from typing import Generic, NoReturn, Self, TypeVar

from companion.kit.parts import Part, Seat

T = TypeVar("T")


class SecretError(Exception):
    """Code that works for one viewer reached for something that viewer may not see."""


class Hidden(Part, Generic[T]):
    """Things that only the seats in `seen_by` may read. How many there are is public."""

    items: list[T]
    seen_by: list[Seat]

    @classmethod
    def face_down(cls, items: Iterable[T] = ()) -> Self:
        return cls(list(items), [])

    @classmethod
    def held_by(cls, seat: Seat, items: Iterable[T] = ()) -> Self:
        return cls(list(items), [seat])

    @property
    def item(self) -> T:
        """The secret, where there is just one."""
        (only,) = self.items
        return only

    def shows(self, viewer: Seat | None) -> bool:
        return viewer in self.seen_by

    def take(self, count: int) -> list[T]:
        """Remove the first `count` items, or all that are left."""
        taken, self.items = self.items[:count], self.items[count:]
        return taken

    def __len__(self) -> int:
        return len(self.items)


class Masked:
    """A `Hidden` as others get it: the count and the audience, and nothing to read."""

    __slots__ = ("_count", "seen_by")

    def __init__(self, count: int, seen_by: list[Seat]) -> None:
        self._count = count
        self.seen_by = seen_by

    def shows(self, viewer: Seat | None) -> bool:
        return viewer in self.seen_by

    def __len__(self) -> int:
        return self._count

    def _refuse(self, *_: object) -> NoReturn:
        raise SecretError(f"Only seats {self.seen_by} may read this.")

    items = property(_refuse, _refuse)
    item = property(_refuse)
    take = _refuse
