"""A backup is one SQLite file with everything in it: people, matches, the record, characters and the shelf."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import NamedTemporaryFile, mkdtemp

from companion import data_folder
from companion.table.database import copy_database
from companion.trouble import Trouble

_SIDECARS = ("-wal", "-shm")


def back_up(folder: Path, file: Path) -> None:
    """It needs no lock, so it works while the table runs."""
    database = folder / data_folder.DATABASE
    if not database.is_file():
        raise Trouble(f"Nothing is saved in {folder}. Name the table's folder with --data.")
    if file.resolve().parent == folder.resolve() and file.name.startswith(database.name):
        raise Trouble(f"{file} is the table's own file. Choose another name for the backup.")
    with _checked_copy(database, file) as copy:
        _put_in_place(copy, file)


def restore(folder: Path, file: Path) -> Path | None:
    """Returns where the data that it replaced has been kept, if there was any."""
    if not file.is_file():
        raise Trouble(f"There is no file {file}.")
    database = folder / data_folder.DATABASE
    with data_folder.held(folder), _checked_copy(file, database) as copy:
        kept = _keep(database) if database.exists() else None
        for suffix in _SIDECARS:  # left beside the new file, the old log would be played into it
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        _put_in_place(copy, database)
    return kept


def _keep(database: Path) -> Path:
    """As a backup that can itself be restored; or, if it is damaged or too new for that, byte for byte."""
    kept = Path(mkdtemp(prefix=f"replaced-{datetime.now():%Y%m%d-%H%M%S}-", dir=database.parent)) / database.name
    try:
        back_up(database.parent, kept)
    except Trouble:
        for suffix in ("", *_SIDECARS):
            if (part := Path(f"{database}{suffix}")).exists():
                _sync(shutil.copy2(part, f"{kept}{suffix}"))
        _sync(kept.parent)
    return kept


@contextmanager
def _checked_copy(source: Path, destination: Path) -> Iterator[Path]:
    """A copy beside the destination, readable only by its owner: it holds every secret in play."""
    try:
        with NamedTemporaryFile(dir=destination.parent, prefix=".copying-", delete=False) as scratch:
            copy = Path(scratch.name)
        try:
            copy_database(source, copy)
            yield copy
        finally:
            copy.unlink(missing_ok=True)
    except OSError as fault:
        raise Trouble(f"Cannot write {destination}: {fault.strerror}.") from None


def _put_in_place(copy: Path, destination: Path) -> None:
    _sync(copy)
    copy.replace(destination)
    _sync(destination.parent)


def _sync(path: Path | str) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
