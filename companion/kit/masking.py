"""Copies of a state: whole for a step to change, or masked for one viewer."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from companion.kit.chance import Chance
from companion.kit.hidden import Hidden, Masked
from companion.kit.parts import Part, Seat

P = TypeVar("P", bound=Part)

_CHANGEABLE = (Part, list, dict, set)


def copy_of(state: P) -> P:
    copy: P = _copy(state, lambda _: None)
    return copy


def masked(state: P, viewer: Seat | None) -> P:
    """A copy in which reading a secret that is not the viewer's raises. `None` is a spectator."""

    def stand_in(part: Part) -> object:
        if isinstance(part, Hidden) and not part.shows(viewer):
            return Masked(len(part), list(part.seen_by))
        return Chance("") if isinstance(part, Chance) else None

    copy: P = _copy(state, stand_in)
    return copy


def secrets_in(node: object) -> Iterator[Hidden[Any]]:
    """Every outermost `Hidden`, in a fixed order."""
    if isinstance(node, Hidden):
        yield node
    elif isinstance(node, Part):
        for name in node.__struct_fields__:
            yield from secrets_in(getattr(node, name))
    elif isinstance(node, list | dict):
        for item in node.values() if isinstance(node, dict) else node:
            yield from secrets_in(item)


def _copy(node: Any, stand_in: Callable[[Part], object]) -> Any:
    # This runs for every viewer at every step, so unchangeable values are passed over without a call.
    if isinstance(node, list):
        return [_copy(item, stand_in) if isinstance(item, _CHANGEABLE) else item for item in node]
    if isinstance(node, dict):
        return {k: _copy(v, stand_in) if isinstance(v, _CHANGEABLE) else v for k, v in node.items()}
    if isinstance(node, set):
        return set(node)
    if (other := stand_in(node)) is not None:
        return other
    copy = node.__copy__()
    for name in node.__struct_fields__:
        if isinstance(value := getattr(node, name), _CHANGEABLE):
            setattr(copy, name, _copy(value, stand_in))
    return copy
