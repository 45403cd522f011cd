"""The raft's rivers, decks and tokens, for printing."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.games.raft.course import DECK, KINDS
from companion.games.raft.river import ATLAS, River
from companion.games.raft.scenery import BANK, CELL, PADDLER_INKS, RAFT, middle, stretch
from companion.games.raft.wording import SIDES, card_face
from companion.kit import Picture, Pieces, Poster, Printable
from companion.kit.picture import Disc, Group, Icon, Label, Shape

ROWS_A_PAGE = 10
MM_A_CELL = 21


def printables() -> Iterator[Printable]:
    for charted in ATLAS.rivers:
        yield from _pages(charted.river())
    for side, ink in zip(SIDES, PADDLER_INKS, strict=True):
        caption = f"{side.capitalize()} paddle · key"
        deck = [card_face(card, f"{caption} {KINDS.index(card) + 1}") for card in sorted(DECK, key=KINDS.index)]
        yield Pieces(f"The {side} paddler's deck", [replace(card, ink=ink) for card in deck])
    raft = Picture(40, 40, [Group(20, 20, RAFT)])
    damage = Picture(40, 40, [Disc(20, 20, 18, stroke="ink"), Icon(20, 20, "cracked-shield", 26)])
    yield Pieces("The raft, and damage markers", [raft, *[damage] * 9], 20, 20)


def _pages(river: River) -> Iterator[Poster]:
    width, starts = river.width * CELL + 2 * BANK, range(0, river.length + 1, ROWS_A_PAGE)
    for page, first in enumerate(starts, start=1):
        rows = range(first, min(first + ROWS_A_PAGE, river.length + 1))
        shapes: list[Shape] = [*stretch(river, rows)]
        for x, side in ((BANK / 2, "LEFT"), (width - BANK / 2, "RIGHT")):
            shapes.append(Group(x, -(first + 0.5) * CELL, [Label(0, 0, side, 9, bold=True)], turn=-90))
        if first == 0:
            x, y = middle(river.start)
            shapes += [Disc(x, y, 17, "paper", "ink", 1.5), Label(x, y, "START", 9, bold=True)]
        yield Poster(
            f"{river.name}, part {page} of {len(starts)}",
            Picture(width, len(rows) * CELL, [Group(0, rows.stop * CELL, shapes)]),
            "Join the parts from the bottom up. Left and right are as seen facing downriver, up the page. "
            "The arrowheads in a cell are the rows that the raft moves on from it.",
            width=width * MM_A_CELL / CELL,
        )
