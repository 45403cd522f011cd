"""Everything that is saved, in one SQLite file. A transaction is on the disk before it returns."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from companion.kit import Refused
from companion.table.match import Heading, Standing
from companion.trouble import Trouble

MIGRATIONS = (
    """
    CREATE TABLE notes (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE matches (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        standing TEXT NOT NULL,
        placed INTEGER NOT NULL,  -- orders matches by when their standing last changed
        clock INTEGER NOT NULL,
        heading BLOB NOT NULL
    );
    CREATE INDEX matches_by_standing ON matches (standing, placed);
    CREATE INDEX matches_by_game ON matches (game);
    CREATE TABLE steps (match INTEGER, step INTEGER, save BLOB NOT NULL, PRIMARY KEY (match, step));
    CREATE TABLE keys (match INTEGER, player TEXT, key TEXT, PRIMARY KEY (match, player, key)) WITHOUT ROWID;
    """,
)
"""The file's `user_version` is how many of these it has had."""


@dataclass(frozen=True)
class Row:
    heading: Heading
    standing: Standing
    clock: int


def _number(match_id: str) -> int:
    digits = match_id.removeprefix("m")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 16 else -1


class Journal:
    """Not thread-safe: the table's lock guards it."""

    def __init__(self, path: Path | str) -> None:
        try:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._open(path)
        except sqlite3.OperationalError as fault:
            raise Trouble(f"Cannot use {path}: {fault}. Check its permissions and the free space.") from None
        except sqlite3.DatabaseError as fault:
            raise Trouble(
                f'{path} is damaged ({fault}) and has been left as it is. Move it away, or run "companion restore".'
            ) from None

    def _open(self, path: Path | str) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            self._db.close()
            raise Trouble(f"{path} is from a newer Table Companion and has been left as it is. Upgrade.")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as fault:
            message = f"The box could not save that ({fault}), so nothing changed. Free some space and try again."
            raise Refused(message, "not-saved") from None

    def note(self, key: str) -> bytes | None:
        row = self._db.execute("SELECT value FROM notes WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def write_note(self, key: str, value: object) -> None:
        self._db.execute("REPLACE INTO notes VALUES (?, ?)", (key, msgspec.json.encode(value)))

    def next_match_id(self) -> str:
        (number,) = self._db.execute("SELECT coalesce(max(number), 0) + 1 FROM matches").fetchone()
        return f"m{number}"

    def row(self, match_id: str) -> Row | None:
        return next(iter(self._rows("number = ?", _number(match_id))), None)

    def rows(self, standing: Standing, most: int = -1) -> list[Row]:
        """Newest first."""
        return self._rows("standing = ? ORDER BY placed DESC LIMIT ?", standing, most)

    def latest(self, game: str) -> Row | None:
        return next(iter(self._rows("game = ? ORDER BY number DESC LIMIT 1", game)), None)

    def _rows(self, condition: str, *values: object) -> list[Row]:
        found = self._db.execute(f"SELECT heading, standing, clock FROM matches WHERE {condition}", values)
        return [Row(msgspec.json.decode(heading, type=Heading), *rest) for heading, *rest in found]

    def save(self, match_id: str, step: int | None = None) -> bytes:
        """The save of one step, by default the latest."""
        query = "SELECT save FROM steps WHERE match = ? AND step <= coalesce(?, step) ORDER BY step DESC LIMIT 1"
        row = self._db.execute(query, (_number(match_id), step)).fetchone()
        return row[0] if row else b""

    def write_step(self, heading: Heading, step: int, save: bytes) -> None:
        """Make this the match's latest step, dropping any after it."""
        number = _number(heading.id)
        self._db.execute(
            "INSERT INTO matches VALUES (?, ?, 'live', 0, ?, ?)"
            " ON CONFLICT DO UPDATE SET clock = excluded.clock, heading = excluded.heading",
            (number, heading.game, heading.played_ms, msgspec.json.encode(heading)),
        )
        self._db.execute("DELETE FROM steps WHERE match = ? AND step >= ?", (number, step))
        self._db.execute("INSERT INTO steps VALUES (?, ?, ?)", (number, step, save))

    def write_clock(self, match_id: str, clock: int) -> None:
        self._db.execute("UPDATE matches SET clock = ? WHERE number = ?", (clock, _number(match_id)))

    def write_standing(self, match_id: str, standing: Standing) -> None:
        self._db.execute(
            "UPDATE matches SET standing = :standing,"
            " placed = (SELECT coalesce(max(placed), 0) + 1 FROM matches WHERE standing = :standing)"
            " WHERE number = :number",
            {"standing": standing, "number": _number(match_id)},
        )

    def has_key(self, match_id: str, player: str, key: str) -> bool:
        query = "SELECT 1 FROM keys WHERE match = ? AND player = ? AND key = ?"
        return self._db.execute(query, (_number(match_id), player, key)).fetchone() is not None

    def write_key(self, match_id: str, player: str, key: str) -> None:
        self._db.execute("INSERT INTO keys VALUES (?, ?, ?)", (_number(match_id), player, key))
