"""Puts matches into the journal, and takes them out."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from companion.kit import Refused, Rulebook, play
from companion.kit.game import Player
from companion.table import saves
from companion.table.catalogue import Catalogue
from companion.table.frames import AsideFrame
from companion.table.journal import Row
from companion.table.match import Match
from companion.table.roster import Roster
from companion.table.writer import Writer, report

ASIDE_OF_EACH_GAME, ASIDE_OF_EACH_TOOL = 10, 2
"""How many are listed. An evening's spent timers must not crowd out last week's game."""


class Archive:
    def __init__(self, writer: Writer, catalogue: Catalogue) -> None:
        self._writer = writer
        self._journal = writer.journal
        self._catalogue = catalogue
        self._problems: dict[str, str] = {}

    def load(self, row: Row, step: int | None = None) -> Match:
        """A match at its latest step, with its clock going on from where it stopped; or at an earlier one."""
        primer = self._journal.primer(row.heading.id)
        try:
            rulebook = self._catalogue.to_open(row.heading.game)
            game, books = saves.unpack(rulebook, self._journal.save(row.heading.id, step), primer)
        except Refused as refusal:
            raise self._unopenable(row, refusal.message) from None
        origin = self._writer.now() - (max(row.clock, game.now) if step is None else game.now)
        players = self._writer.scene.roster.naming(row.heading.players)
        return Match(row.heading, rulebook, game, books, origin, primer).seating(players)

    def reopen(self, row: Row) -> tuple[Match, bool]:
        """A match that has been away, and whether its rules changed it on hearing so."""
        match = self.load(row)
        try:
            game = match.game_at(self._writer.now())
            step = play.interrupt(game)
        except Exception as fault:  # one game's bug must not keep the box from starting
            report(fault)
            raise self._unopenable(row, "It hit a fault in the box's program, and has been left as it is.") from None
        self._problems.pop(match.id, None)
        return (match, False) if step.game == game else (match.stepped(step), True)

    def _unopenable(self, row: Row, problem: str) -> Refused:
        self._problems[row.heading.id] = problem
        return Refused(f"{row.heading.title} cannot be opened. {problem}")

    def write(self, match: Match, was: Match | None = None) -> None:
        """Call within a transaction."""
        save = saves.pack(match.rulebook, match.game, match.books, match.primer)
        # Most steps only follow the last, and hold their own time. They leave the disk a page less to sync.
        if not was or match.books.step <= was.books.step or match.game.result != was.game.result:
            self._journal.write_match(match.heading, match.game_at(self._writer.now()).now, match.books.step)
        self._journal.add_step(match.id, match.books.step, save)
        keepsake = match.rulebook.keepsake
        if keepsake and was and match.game.result != was.game.result:
            kept_now = self.kept(match.rulebook, match.game.core.players)
            for seat, kept in keepsake.of(match.game, kept_now).items():
                self._journal.write_note(_keepsake_key(match.rulebook, match.game.name(seat)), kept)

    def lay(self, match: Match) -> None:
        """Put a match on the table, new or resumed. Call within a transaction."""
        self._journal.write_primer(match.id, match.primer)
        self.write(match)
        self._journal.write_standing(match.id, "live")

    def withdraw(self, match: Match) -> None:
        """Take a match off the table: aside if it is unfinished. Call within a transaction."""
        self._journal.write_clock(match.id, match.game_at(self._writer.now()).now)
        self._journal.write_standing(match.id, "closed" if match.game.result else "aside")

    def fix_names(self) -> None:
        """Before the roster is cleared, write tonight's names on what is put aside. Call within a transaction."""
        for row in self._journal.aside(ASIDE_OF_EACH_GAME, ASIDE_OF_EACH_TOOL):
            players = self._writer.scene.roster.naming(row.heading.players)
            self._journal.write_heading(replace(row.heading, players=tuple(players)))

    def kept(self, rulebook: Rulebook[Any], players: Sequence[Player]) -> list[object]:
        if rulebook.keepsake is None:
            return []
        return [self._journal.note(_keepsake_key(rulebook, each.name), rulebook.keepsake.shape) for each in players]

    def aside(self, roster: Roster | None = None) -> tuple[AsideFrame, ...]:
        """Named as on this roster; by default, the table's."""
        roster = roster or self._writer.scene.roster
        return tuple(
            AsideFrame(
                row.heading.id,
                row.heading.game,
                row.heading.title,
                [player.name for player in roster.naming(row.heading.players)],
                self._problems.get(row.heading.id),
            )
            for row in self._journal.aside(ASIDE_OF_EACH_GAME, ASIDE_OF_EACH_TOOL)
        )


def _keepsake_key(rulebook: Rulebook[Any], name: str) -> str:
    return f"keepsake/{rulebook.id}/{name.casefold()}"
