"""The installed games. They live in the database, so that one backup holds everything."""

import threading
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from companion.kit import Refused, Rulebook
from companion.shelf.plan import read_plan
from companion.shelf.rulebooks import ANY_SHELF_GAME, PREFIX, rulebook_of, try_out
from companion.table.journal import Journal
from companion.usertoml import Faults

MOST_GAMES = 100
EXAMPLES = ("harvest", "duel", "mutiny")
_KEY = "shelf/"


def example(name: str) -> str:
    return (files(__package__) / "examples" / f"{name}.toml").read_text(encoding="utf-8")


def checked(content: bytes) -> Rulebook[Any]:
    """The game in a file, or a refusal with one fault a line."""
    try:
        plan = read_plan(content)
        try_out(plan)
    except Faults as found:
        raise Refused("\n".join(found.faults)) from None
    return rulebook_of(plan)


@lru_cache(maxsize=MOST_GAMES)
def _installed(content: bytes) -> Rulebook[Any] | None:
    try:
        return rulebook_of(read_plan(content))
    except Refused:  # a newer release put it here; it stays for that release
        return None


class Shelf:
    """It has a connection of its own and reads afresh each time, so `shelf add` works while the table runs."""

    def __init__(self, database: Path | str) -> None:
        self._journal = Journal(database)
        self._lock = threading.Lock()

    def close(self) -> None:
        self._journal.close()

    def rulebooks(self) -> list[Rulebook[Any]]:
        with self._lock:
            contents = self._journal.notes(_KEY, bytes).values()
        return [rulebook for content in contents if (rulebook := _installed(content))]

    def to_open(self, game: str) -> Rulebook[Any] | None:
        return ANY_SHELF_GAME if game.startswith(PREFIX) else None

    def add(self, content: bytes) -> Rulebook[Any]:
        """The file is kept byte for byte. It replaces any game with the same title."""
        rulebook = checked(content)
        with self._lock, self._journal.transaction():
            if len({rulebook.id, *self._journal.notes(_KEY, bytes)}) > MOST_GAMES:
                raise Refused(f"The shelf holds {MOST_GAMES} games. Remove one first.", "too-many")
            self._journal.write_note(_KEY + rulebook.id, content)
        return rulebook

    def remove(self, game: str) -> None:
        with self._lock, self._journal.transaction():
            if self._journal.note(_KEY + game, bytes) is None:
                raise Refused("That game is not on the shelf.", "not-found")
            self._journal.drop_note(_KEY + game)
