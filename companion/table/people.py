"""Commands about people: joining, leaving, and moving a seat to a new phone.

`by` is whoever asks: a player's id, or `BOX`.
"""

import itertools
import secrets
from collections.abc import Sequence
from typing import Any

from companion.kit import Refused
from companion.table import undo
from companion.table.archive import Archive
from companion.table.frames import BOX
from companion.table.match import Match
from companion.table.roster import Member, Roster, checked_name, digest, new_token
from companion.table.writer import Claim, Writer

CLAIM_MS = 120_000
BOT_NAMES = ("Bolt", "Cog", "Dynamo", "Gizmo", "Rivet", "Sprocket", "Widget", "Zinc")


class People:
    def __init__(self, writer: Writer, archive: Archive) -> None:
        self._writer = writer
        self._archive = archive

    @property
    def _roster(self) -> Roster:
        return self._writer.scene.roster

    def identify(self, token: str) -> str | None:
        return self._roster.holder_of(token)

    def join(self, name: str, code: str) -> tuple[str, str]:
        """Returns the new player's id and token."""
        with self._writer.command():
            self._check_code(code)
            name, token = checked_name(name), new_token()
            self._check_unspoken_for(name)
            self._save(self._roster.adding(name, token_digest=digest(token)))
            return self._roster.members[-1].id, token

    def add(self, name: str | None, *, bot: bool = False) -> str:
        """Add a bot, or someone who plays on the box. A bot need not be given a name."""
        with self._writer.command():
            name = self._bot_name() if bot and name is None else checked_name(name or "")
            if former := self._absent_player(name):
                self._roster.check_room()
                self._save(self._roster.changing(former.id, gone=False, bot=bot))
                return former.id
            self._save(self._roster.adding(name, bot=bot))
            return self._roster.members[-1].id

    def change(self, by: str, player: str, *, name: str | None = None, bot: bool | None = None) -> None:
        """Rename a player, or hand their seat to a bot or back."""
        with self._writer.command():
            self._check_say(by, player, over_seat=bool(bot))
            roster = self._roster
            if name is not None:
                self._check_unspoken_for(name := checked_name(name))
                roster = roster.renaming(player, name)
            self._save(roster if bot is None else roster.changing(player, bot=bot))

    def reorder(self, players: Sequence[str]) -> None:
        with self._writer.command():
            self._save(self._roster.ordered(players))

    def remove(self, by: str, player: str) -> None:
        """Their seats stay theirs, played by a bot until they come back under the same name."""
        with self._writer.command():
            self._check_say(by, player, over_seat=True)
            self._save(self._roster.changing(player, gone=True, token_digest=""))

    def new_evening(self) -> None:
        """Clear the seats and change the code. Unfinished matches are put aside."""
        with self._writer.command():
            roster = self._roster.next_evening()
            with self._writer.journal.transaction():
                for match in self._writer.scene.matches:
                    self._archive.withdraw(match)
                self._archive.fix_names()
                self._writer.journal.write_note("roster", roster)
            self._writer.publish(roster=roster, matches=(), claims={}, aside=self._archive.aside())

    def claim(self, name: str, code: str) -> tuple[str, str]:
        """Ask for a player's seat. Returns their id, and a token that works once the box has agreed."""
        with self._writer.command():
            self._check_code(code)
            member = self._roster.named(checked_name(name))
            if member is None or (member.gone and not self._is_playing(member)):
                raise Refused("Nobody at the table has that name. Join as a new player.", "not-found")
            claims = self._writer.scene.claims
            # A second request must not slip in under the first while someone reaches for the box.
            if member.id in claims:
                raise Refused(f"A phone is already asking for {member.name}'s seat. Answer on the box.", "too-late")
            token = new_token()
            self._writer.publish(claims={**claims, member.id: Claim(digest(token), self._writer.now() + CLAIM_MS)})
            return member.id, token

    def settle_claim(self, player: str, *, allow: bool) -> None:
        """The box's answer. The old phone loses the seat."""
        with self._writer.command():
            claims = dict(self._writer.scene.claims)
            if (claim := claims.pop(player, None)) is None:
                raise Refused("That request has lapsed. Ask again from the phone.", "too-late")
            if not allow:
                self._writer.publish(claims=claims)
                return
            if all(member.id != player for member in self._roster.present):
                self._roster.check_room()
            roster = self._roster.changing(player, token_digest=claim.token_digest, gone=False, bot=False)
            self._save(roster, claims=claims)

    def _check_code(self, code: str) -> None:
        if not secrets.compare_digest(digest(code.strip().upper()), digest(self._roster.code)):
            raise Refused("That is not this table's code. It is on the box's screen.", "wrong-code")

    def _check_say(self, by: str, player: str, *, over_seat: bool) -> None:
        """A bot agrees to anything, so one phone must not put a bot in the place of someone who is playing."""
        member = self._roster[player]
        if by not in (BOX, player) and member.token_digest:
            raise Refused(f"Only {member.name} can do that, or the box.", "not-yours")
        if by not in (BOX, player) and over_seat and not member.bot and self._is_playing(member):
            raise Refused(f"{member.name} is in a match. Do that on the box, where they can see.", "not-yours")

    def _check_unspoken_for(self, name: str) -> None:
        if former := self._absent_player(name):
            raise Refused(f"{former.name} has a seat in a match. Ask for it, or choose another name.", "name-taken")

    def _absent_player(self, name: str) -> Member | None:
        former = self._roster.named(name)
        return former if former and former.gone and self._is_playing(former) else None

    def _is_playing(self, member: Member) -> bool:
        scene = self._writer.scene
        live = any(member.id in match.seats and not match.game.result for match in scene.matches)
        aside = (row.heading for each in scene.aside if (row := self._writer.journal.row(each.id)))
        return live or any(player.id == member.id for each in aside if each.kind == "game" for player in each.players)

    def _bot_name(self) -> str:
        names = itertools.chain(BOT_NAMES, (f"Bot {number}" for number in itertools.count(1)))
        return next(name for name in names if self._roster.named(name) is None)

    def _save(self, roster: Roster, **changes: Any) -> None:
        matches = [match.seating(roster.naming(match.game.core.players)) for match in self._writer.scene.matches]
        with self._writer.journal.transaction():
            self._writer.journal.write_note("roster", roster)
            for player in roster.bots ^ self._roster.bots:
                for place, match in enumerate(matches):
                    if player in match.seats:
                        matches[place] = _handed_over(match, player, to_bot=player in roster.bots)
                        self._archive.write(matches[place])
        self._writer.publish(roster=roster, matches=tuple(matches), aside=self._archive.aside(roster), **changes)


def _handed_over(match: Match, player: str, *, to_bot: bool) -> Match:
    match, name = undo.lapsed(match), match.game.name(match.seats.index(player))
    if match.game.result:
        return match
    return match.announcing(f"A bot now plays for {name}." if to_bot else f"{name} is back.")
