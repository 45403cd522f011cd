"""The games and tools that can be started."""

from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from companion.kit import Field, Number, Refused, Rulebook
from companion.kit.fields import tidied
from companion.table.frames import Listing, Span

TURN_LIMIT = Number(0, 3600, label="Nudge a slow turn after", step=15, unit="seconds", default=0, advanced=True)
"""The table gives every game this option. 0 is never."""


def rulebooks_in(*packages: str) -> Iterator[Rulebook[Any]]:
    for package in packages:
        for module in iter_modules(import_module(package).__path__, f"{package}."):
            if module.ispkg:
                yield import_module(module.name).RULEBOOK


def options_of(rulebook: Rulebook[Any]) -> Mapping[str, Field]:
    return {**rulebook.options, "turn_limit": TURN_LIMIT} if rulebook.kind == "game" else rulebook.options


class Catalogue:
    def __init__(self, rulebooks: Iterable[Rulebook[Any]]) -> None:
        self._rulebooks = {rulebook.id: rulebook for rulebook in rulebooks}

    def __iter__(self) -> Iterator[Rulebook[Any]]:
        return iter(sorted(self._rulebooks.values(), key=lambda book: (book.kind, book.players, book.title)))

    def __getitem__(self, game: str) -> Rulebook[Any]:
        if game not in self._rulebooks:
            known = ", ".join(sorted(self._rulebooks))
            raise Refused(f'There is no game called "{tidied(game)[:40]}". Choose from {known}.', "not-found")
        return self._rulebooks[game]

    def listings(self) -> list[Listing]:
        return [
            Listing(
                id=book.id,
                title=book.title,
                kind=book.kind,
                players=Span(*book.players),
                options=[field.form(name) for name, field in options_of(book).items()],
                blurb=book.blurb,
                icon=book.icon,
                minutes=book.minutes,
                printable=book.printables is not None,
            )
            for book in self
        ]
