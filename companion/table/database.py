"""The journal's SQLite file: its tables, and how it is opened, checked and copied."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import msgspec

from companion.trouble import Trouble

_NOT_DAMAGE = (
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY),
)

MIGRATIONS = (
    """
    CREATE TABLE notes (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE matches (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        kind TEXT NOT NULL,
        standing TEXT NOT NULL,
        placed INTEGER NOT NULL,  -- orders matches by when their standing last changed
        clock INTEGER NOT NULL,
        recorded INTEGER NOT NULL,  -- whether it belongs in the record
        heading BLOB NOT NULL
    );
    CREATE INDEX matches_by_standing ON matches (standing, placed);
    CREATE INDEX matches_by_game ON matches (game);
    CREATE TABLE steps (match INTEGER, step INTEGER, save BLOB NOT NULL, PRIMARY KEY (match, step));
    CREATE TABLE keys (match INTEGER, player TEXT, key TEXT, PRIMARY KEY (match, player, key)) WITHOUT ROWID;
    """,
    "CREATE TABLE primers (match INTEGER PRIMARY KEY, primer BLOB NOT NULL)",
)
"""The file's `user_version` is how many of these it has had."""


@contextmanager
def explained(path: Path | str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, msgspec.DecodeError, UnicodeError) as fault:
        if getattr(fault, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
            raise Trouble(f"Cannot use {path}: {fault}. Check its permissions and the free space.") from None
        advice = 'Move it away, or run "companion restore" with a good backup.'
        raise Trouble(f"{path} is damaged, or is not Table Companion's, and has been left as it is. {advice}") from None


def _version(database: sqlite3.Connection, path: Path | str) -> int:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise Trouble(f"{path} is from a newer Table Companion and has been left as it is. Upgrade.")
    if version <= 0 and database.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise sqlite3.DatabaseError("some other program's tables")
    return int(version)


def _examine(database: sqlite3.Connection) -> None:
    """It reads every page, which is too slow for every start."""
    if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("failed its check")
    for (heading,) in database.execute("SELECT heading FROM matches"):
        msgspec.json.decode(heading)


def open_database(path: Path | str) -> sqlite3.Connection:
    with explained(path), ExitStack() as unless_sound:
        database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        unless_sound.callback(database.close)
        version = _version(database, path)
        if 0 < version < len(MIGRATIONS):  # a damaged file must not be written to
            _examine(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA cache_size = -256")  # KiB; a step touches only a few pages
        database.execute("PRAGMA wal_autocheckpoint = 200")  # pages; the log syncs slowly until it has grown to this
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
        unless_sound.pop_all()
    return database


def check_database(path: Path) -> None:
    with closing(open_database(path)) as database, explained(path):
        _examine(database)


def copy_database(source: Path, copy: Path) -> None:
    """Make a checked copy in one file, of a single instant even while a table is writing to the source."""
    uri = f"{source.resolve().as_uri()}?mode=ro"
    with explained(source), closing(sqlite3.connect(uri, uri=True)) as original:
        if not _version(original, source):
            raise sqlite3.DatabaseError("empty")
        with closing(sqlite3.connect(copy)) as duplicate:
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode = DELETE")
            _examine(duplicate)
