"""Reads the cards, maps and rivers that a game keeps in a data file."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


class ContentError(Exception):
    """A game's own data file is wrong."""


def content(package: str | None, shape: type[T], name: str = "data.toml") -> T:
    """The file, checked against `shape`, and read once. Copy what a match needs into its state."""
    loaded: T = _read(package, shape, name)
    return loaded


def _load(package: str, shape: Any, name: str) -> Any:
    try:
        return msgspec.convert(tomllib.loads((files(package) / name).read_text(encoding="utf-8")), shape)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as fault:
        raise ContentError(f"{package.replace('.', '/')}/{name}: {fault}") from None


_read: Any = cache(_load)
