"""What the page, the OLED and scripts are shown of the roles."""

from collections.abc import Iterator

from companion.kit import Card, Cards, Fold, Glance, Note, Peek, Seat, Widget
from companion.tools.roles.casting import Identity
from companion.tools.roles.rules import Asking, Looking, Roles

INKS = ("red", "blue", "green", "purple", "orange", "teal")


def view(game: Roles, viewer: Seat | None) -> Iterator[Widget]:
    if viewer is not None and not game.result:
        yield Peek("Your role", list(_identity(game, game.identities[viewer].item)))
    if isinstance(game.phase, Asking) and not game.result:
        yield Note(f"{game.name(game.phase.agreed[0])} asks to reveal {game.phase.whom(game)}.", "warning")
    yield Cards([_card(game, seat) for seat in game.seats], field="player", staged=True)
    spare = len(game.cast.roles) - len(game.seats)
    yield Note(f"In play: {game.cast.summary()}." + (f" {spare} of them went to nobody." if spare else ""), "quiet")
    if sights := [each for each in game.cast.sights if each.seer != each.seen or game.cast.roles.count(each.seer) > 1]:
        yield Note(" ".join(_sight_text(sight.seer, sight.seen) for sight in sights), "quiet")
    if game.cast.words:
        yield Fold("The word is one of these", [Note(", ".join(game.cast.words))])


def _sight_text(seer: str, seen: str) -> str:
    return f"Each {seer} knows the others." if seer == seen else f"Any {seer} knows each {seen}."


def _identity(game: Roles, identity: Identity) -> Iterator[Widget]:
    yield Note(identity.role, "headline", "domino-mask")
    if game.cast.words:
        yield Note(f'The word is "{identity.word}".' if identity.word else "Find out the word, unnoticed.")
    for known in identity.knows:
        yield Note(f"{game.name(known.seat)}: {known.role}")


def _card(game: Roles, seat: Seat) -> Card:
    if role := game.revealed.get(seat):
        ink = INKS[list(dict.fromkeys(game.cast.roles)).index(role) % len(INKS)]
        return Card(role, icon="domino-mask", ink=ink, caption=game.name(seat))
    return Card(caption=game.name(seat), value=game.player_id(seat))


def glance(game: Roles) -> Glance:
    if isinstance(game.phase, Looking):
        return Glance("Secret roles", f"{len(game.phase.looked)}/{len(game.seats)}", ["have looked"])
    if isinstance(game.phase, Asking) and not game.result:
        return Glance("Reveal?", game.phase.whom(game))
    if not game.revealed:
        return Glance("Secret roles", "Play!", ["Everyone has looked"])
    if not game.result:
        seat, role = list(game.revealed.items())[-1]
        return Glance(game.name(seat), role, [f"{len(game.concealed)} still secret"])
    return Glance(game.word or "Revealed", lines=game.holders())


def facts(game: Roles) -> dict[str, object]:
    revealed = {game.player_id(seat): role for seat, role in game.revealed.items()}
    return {"roles": game.cast.roles, "revealed": revealed, "word": game.word or None}
