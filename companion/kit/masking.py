"""A state as one viewer may see it, and copies of a state for a step to change."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from msgspec.structs import astuple

from companion.kit.chance import Chance
from companion.kit.hidden import Hidden, Masked
from companion.kit.parts import Part, Seat

P = TypeVar("P", bound=Part)

_Trail = list[tuple[Any, Any, "_Trail"]]
"""The children that are secrets or lead to some: each one's name or index, itself, and the trail on from it."""


class _Changeable(dict[type, bool]):
    """By type. It is asked of every value at every step, and `isinstance` is slow to say no."""

    def __missing__(self, kind: type) -> bool:
        return self.setdefault(kind, issubclass(kind, Part | list | dict | set))


_CHANGEABLE = _Changeable()


class Masks(Generic[P]):
    """Finds a state's secrets once, for all its viewers."""

    def __init__(self, state: P) -> None:
        self._state, self._trail = state, _trail(state)

    def seen_by(self, viewer: Seat | None) -> P:
        """The state, but reading a secret that is not the viewer's raises. `None` is a spectator.

        It is only to be read: whatever holds no secret is the state's own, and not a copy.
        """
        seen: P = _mask(self._state, self._trail, viewer)
        return seen


def masked(state: P, viewer: Seat | None) -> P:
    """As `Masks.seen_by`, but a copy, which may be changed."""
    return copy_of(Masks(state).seen_by(viewer))


def copy_of(state: P) -> P:
    copy: P = _copy(state)
    return copy


def secrets_in(node: object) -> Iterator[Hidden[Any]]:
    """Every outermost `Hidden`, in a fixed order."""
    if isinstance(node, Hidden):
        yield node
    else:
        for _, child in _children(node):
            yield from secrets_in(child)


def _children(node: object) -> Iterable[tuple[Any, Any]]:
    if isinstance(node, list):
        return enumerate(node)
    if isinstance(node, Part):
        return zip(node.__struct_fields__, astuple(node), strict=True)
    return node.items() if isinstance(node, dict) else ()


def _trail(node: object) -> _Trail:
    trail = []
    for key, child in _children(node):
        if _CHANGEABLE[type(child)] and ((onward := _trail(child)) or isinstance(child, (Hidden, Chance))):
            trail.append((key, child, onward))
    return trail


def _mask(node: Any, trail: _Trail, viewer: Seat | None) -> Any:
    if isinstance(node, Hidden) and not node.shows(viewer):
        return Masked(len(node), list(node.seen_by))
    if isinstance(node, Chance):
        return Chance("")
    part = isinstance(node, Part)
    copy = node.__copy__() if part else node.copy()
    for key, child, onward in trail:
        if part:
            setattr(copy, key, _mask(child, onward, viewer))
        else:
            copy[key] = _mask(child, onward, viewer)
    return copy


def _copy(node: Any) -> Any:
    if isinstance(node, list):
        return [_copy(item) if _CHANGEABLE[type(item)] else item for item in node]
    if isinstance(node, dict):
        return {key: _copy(item) if _CHANGEABLE[type(item)] else item for key, item in node.items()}
    if isinstance(node, set):
        return set(node)
    copy = node.__copy__()
    for name, value in zip(node.__struct_fields__, astuple(node), strict=True):
        if _CHANGEABLE[type(value)]:
            setattr(copy, name, _copy(value))
    return copy
