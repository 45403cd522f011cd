"""What the page, the OLED and scripts are shown of the roles."""

from collections.abc import Iterator

from companion.kit import Card, Cards, Fold, Glance, Note, Peek, Seat, Widget
from companion.tools.roles.casting import Identity
from companion.tools.roles.rules import Asking, Looking, Roles


def view(game: Roles, viewer: Seat | None) -> Iterator[Widget]:
    if viewer is not None and not game.result:
        yield Peek("Your role", list(_identity(game, game.identities[viewer].item)))
    if isinstance(game.phase, Asking) and not game.result:
        yield Note(f"{game.name(game.phase.agreed[0])} asks to reveal {game.phase.whom(game)}.", "warning")
    yield Cards([_card(game, seat) for seat in game.seats], staged=True)
    spare = len(game.cast.roles) - len(game.seats)
    yield Note(f"In play: {game.cast.summary()}." + (f" {spare} of them went to nobody." if spare else ""), "quiet")
    if game.cast.sights:
        yield Note(" ".join(f"{sight.seer} sees {sight.seen}." for sight in game.cast.sights), "quiet")
    if game.cast.words:
        yield Fold("The word is one of these", [Note(", ".join(game.cast.words))])


def _identity(game: Roles, identity: Identity) -> Iterator[Widget]:
    yield Note(identity.role, "headline", "domino-mask")
    if game.cast.words:
        yield Note(f'The word is "{identity.word}".' if identity.word else "Find out the word, unnoticed.")
    for known in identity.knows:
        yield Note(f"{game.name(known.seat)}: {known.role}")


def _card(game: Roles, seat: Seat) -> Card:
    if role := game.revealed.get(seat):
        return Card(role, icon="domino-mask", ink="purple", caption=game.name(seat))
    return Card(caption=game.name(seat))


def glance(game: Roles) -> Glance:
    if isinstance(game.phase, Looking):
        return Glance("Secret roles", f"{len(game.phase.looked)}/{len(game.seats)}", ["have looked"])
    if isinstance(game.phase, Asking) and not game.result:
        return Glance("Reveal?", game.phase.whom(game))
    shown = [f"{game.name(seat)}\t{role}" for seat, role in game.revealed.items()]
    if not shown:
        return Glance("Secret roles", "Play!", ["Everyone has looked"])
    return Glance(game.word or "Revealed", lines=shown[-4:])


def facts(game: Roles) -> dict[str, object]:
    revealed = {game.player_id(seat): role for seat, role in game.revealed.items()}
    return {"roles": game.cast.roles, "revealed": revealed, "word": game.word or None}
