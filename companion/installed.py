"""The games and tools that come with the program."""

from companion.table.catalogue import Catalogue, Shelf, rulebooks_in


def catalogue(shelf: Shelf | None = None) -> Catalogue:
    return Catalogue(rulebooks_in("companion.games", "companion.tools"), shelf)


def printed(games: Catalogue, game: str, paper: str) -> bytes:
    from companion.paper.booklet import booklet  # ReportLab is slow to load, and seldom needed

    return booklet(games[game], paper)
