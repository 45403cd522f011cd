"""Fits a name, or any text of unknown length, to its place in a picture."""

from functools import lru_cache

from msgspec.structs import replace

from companion.kit.picture import Label
from companion.kit.words import shortened

SMALLEST = 9
"""In a picture as wide as a phone, which is about 340."""
_WIDTHS = dict.fromkeys("ijlIJ ',./:;", 0.4) | dict.fromkeys("frt!()-", 0.5) | dict.fromkeys("mwMW@%…", 1.1)
"""For their size, in DejaVu Sans Bold, which is as wide as a phone's or a printer's font gets."""
_NOT_BOLD = 0.9


@lru_cache(maxsize=64)
def fitted(label: Label, room: float, smallest: float = SMALLEST) -> Label:
    """Shrunk to be no wider than `room`, and cut short once it would be too small to read."""
    text, room = label.text, room if label.bold else room / _NOT_BOLD
    while len(text) > 2 and _width(text) * smallest > room:
        text = shortened(text, len(text) - 1)
    return replace(label, text=text, size=round(min(label.size, room / max(1, _width(text))), 1))


def _width(text: str) -> float:
    """At size 1. It errs on the wide side, most of all beyond ASCII."""
    return sum(_WIDTHS.get(each) or (0.72 if each.isascii() else 1.0) + 0.13 * each.isupper() for each in text)
