"""Commands about people: joining, leaving, and moving a seat to a new phone.

`by` is whoever asks: a player's id, or `BOX`.
"""

import itertools
import secrets
from collections.abc import Sequence

from companion.kit import Refused
from companion.table.archive import Archive
from companion.table.frames import BOX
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
            if (former := self._roster.named(name)) and former.gone and self._is_playing(former):
                raise Refused(f"{former.name} has a seat in a match. Ask for it, or choose another name.", "name-taken")
            self._save(self._roster.adding(name, token_digest=digest(token)))
            return self._roster.members[-1].id, token

    def add(self, name: str | None, *, bot: bool = False) -> str:
        """Add a bot, or someone who plays on the box. A bot need not be given a name."""
        with self._writer.command():
            name = self._bot_name() if bot and name is None else checked_name(name or "")
            if not bot and (former := self._roster.named(name)) and former.gone and self._is_playing(former):
                self._roster.check_room()
                self._save(self._roster.changing(former.id, gone=False, bot=False))
                return former.id
            self._save(self._roster.adding(name, bot=bot))
            return self._roster.members[-1].id

    def change(self, by: str, player: str, *, name: str | None = None, bot: bool | None = None) -> None:
        """Rename a player, or hand their seat to a bot or back."""
        with self._writer.command():
            self._check_say(by, player)
            roster = self._roster if name is None else self._roster.renaming(player, checked_name(name))
            self._save(roster if bot is None else roster.changing(player, bot=bot))

    def reorder(self, players: Sequence[str]) -> None:
        with self._writer.command():
            self._save(self._roster.ordered(players))

    def remove(self, by: str, player: str) -> None:
        """Their seats stay theirs, played by a bot until they come back under the same name."""
        with self._writer.command():
            self._check_say(by, player)
            self._save(self._roster.changing(player, gone=True, token_digest=""))

    def new_evening(self) -> None:
        """Clear the seats and change the code. Unfinished matches are put aside."""
        with self._writer.command():
            roster = self._roster.next_evening()
            with self._writer.journal.transaction():
                for match in self._writer.scene.matches:
                    self._archive.withdraw(match)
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

    def _check_say(self, by: str, player: str) -> None:
        member = self._roster[player]
        if by not in (BOX, player) and member.token_digest:
            raise Refused(f"Only {member.name} can do that, or the box.", "not-yours")

    def _is_playing(self, member: Member) -> bool:
        scene = self._writer.scene
        live = any(member.id in match.seats and not match.game.result for match in scene.matches)
        aside = (self._writer.journal.row(each.id) for each in scene.aside)
        return live or any(player.id == member.id for row in aside if row for player in row.heading.players)

    def _bot_name(self) -> str:
        names = itertools.chain(BOT_NAMES, (f"Bot {number}" for number in itertools.count(1)))
        return next(name for name in names if (namesake := self._roster.named(name)) is None or namesake.gone)

    def _save(self, roster: Roster, **changes: object) -> None:
        with self._writer.journal.transaction():
            self._writer.journal.write_note("roster", roster)
        matches = tuple(match.named_as_in(roster) for match in self._writer.scene.matches)
        self._writer.publish(None, roster=roster, matches=matches, **changes)
