"""What the page, the OLED and scripts are shown of a reveal."""

from collections.abc import Iterator

from companion.kit import Card, Cards, Counter, Counters, Glance, Note, Peek, Seat, Widget, choice_of, shortened
from companion.tools.reveal.rules import Outcome, Reveal, Revealed, Value

GLANCE_LINES = 4
WHAT_IS_SHOWN = {
    "all": "Everyone's choice will be shown.",
    "tally": "Only a tally will be shown, with no names.",
    "winner": "Only the winner will be shown.",
}


def view(game: Reveal, viewer: Seat | None) -> Iterator[Widget]:
    yield Note(game.question or f"Round {game.round}", "headline")
    if isinstance(game.phase, Revealed):
        yield from _outcome(game, game.phase.outcome)
        return
    choices = game.phase.choices
    cards = [
        Card(caption=game.name(seat), ink="purple") if choice else Card("", "?", ink="grey", caption=game.name(seat))
        for seat, choice in enumerate(choices)
    ]
    yield Cards(cards, f"{sum(map(len, choices))} of {len(game.seats)} sealed")
    if (mine := choice_of(game.phase.choices, viewer)) is not None:
        yield Peek("Your sealed choice", [Note(game.label(mine), "headline")])
    yield Note(_terms(game), "quiet")


def _terms(game: Reveal) -> str:
    """People should know, before they choose, whether they will be named."""
    best = f"The {'lowest' if game.lowest_wins else 'highest'} number wins. " if game.kind == "number" else ""
    return best + WHAT_IS_SHOWN[game.showing]


def _face(game: Reveal, value: Value, caption: str, *, marked: bool) -> Card:
    if game.kind == "number":
        return Card(corner=str(value), ink="purple", caption=caption, marked=marked)
    return Card(game.label(value), ink="purple", caption=caption, marked=marked)


def _outcome(game: Reveal, outcome: Outcome) -> Iterator[Widget]:
    if outcome.values:
        shown = [(value, game.name(seat), value in outcome.best) for seat, value in enumerate(outcome.values)]
    elif outcome.tally:
        shown = [(value, f"×{count}", value in outcome.best) for value, count in outcome.tally]
    else:
        shown = [(value, game.names(outcome.winners), True) for value in outcome.best]
    yield Cards([_face(game, value, caption, marked=marked) for value, caption, marked in shown], staged=True)
    yield Note(game.leaders(outcome) + ".", "good", "crown")
    if outcome.values and game.kind != "number":
        yield Counters([Counter(game.label(value), count, len(game.seats)) for value, count in outcome.tally])


def glance(game: Reveal) -> Glance:
    headline = game.question or f"Round {game.round}"
    if not isinstance(game.phase, Revealed):
        sealed = f"{sum(map(len, game.phase.choices))}/{len(game.seats)}"
        if game.question:
            return Glance(f"{sealed} sealed", lines=[game.question])
        return Glance(headline, sealed, ["sealed"])
    outcome = game.phase.outcome
    if 0 < len(outcome.values) <= GLANCE_LINES:
        verdict = " wins" if len(outcome.winners) == 1 else " ties"
        names = [game.name(seat) + (verdict if seat in outcome.winners else "") for seat in game.seats]
        choices = [shortened(game.label(value), 14) for value in outcome.values]
        return Glance(headline, lines=["\t".join(row) for row in zip(names, choices, strict=True)])
    if not outcome.winners and 0 < len(outcome.tally) <= GLANCE_LINES:
        return Glance(headline, lines=[f"{game.label(value)}\tx{count}" for value, count in outcome.tally])
    if len(outcome.best) > 1:
        return Glance(headline, "Tie", [", ".join(map(game.label, outcome.best))])
    tie = "Tie: " if len(outcome.winners) > 1 else ""
    return Glance(headline, game.label(outcome.best[0]), [tie + game.names(outcome.winners) or "comes top"])


def facts(game: Reveal) -> dict[str, object]:
    revealed = _revealed(game, game.phase.outcome) if isinstance(game.phase, Revealed) else None
    return {"round": game.round, "revealed": revealed}


def _revealed(game: Reveal, outcome: Outcome) -> object:
    def sent(value: Value) -> Value:
        return game.player_id(int(value)) if game.kind == "player" else value

    match game.showing:
        case "all":
            return game.by_player(map(sent, outcome.values))
        case "tally":
            return {"tally": [{"value": sent(value), "count": count} for value, count in outcome.tally]}
        case "winner":
            return {
                "best": list(map(sent, outcome.best)),
                "winners": list(map(game.player_id, outcome.winners)),
            }
