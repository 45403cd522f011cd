"""A hidden simultaneous choice, for any game."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from companion.kit import (
    Core,
    Countdown,
    Field,
    Fixed,
    Game,
    Hidden,
    Number,
    Offer,
    One,
    Option,
    Phase,
    Refused,
    Sealing,
    Seat,
    Text,
    envelopes,
    listed,
)
from companion.kit.lists import entries_in

Kind = Literal["number", "option", "word", "player"]
Show = Literal["all", "tally", "winner"]
Value = int | str
"""A number, an option, a word or a seat."""

MOST_CHOICES = 12
LONGEST_WORD = 40


class Outcome(Fixed, frozen=True):
    """All that a reveal makes public. What the table did not ask to see is thrown away."""

    values: tuple[Value, ...] = ()
    """With `all`: one a seat."""
    tally: tuple[tuple[Value, int], ...] = ()
    """With `all` or `tally`: commonest first."""
    best: tuple[Value, ...] = ()
    """The winning number, or the commonest choices."""
    winners: tuple[Seat, ...] = ()
    """Who bid the winning number, unless the reveal is anonymous."""


class Choosing(Sealing[Value], tag="choosing"):
    def prompt(self, game: "Reveal", seat: Seat) -> str:
        return game.question or f"Choose {'an' if game.kind == 'option' else 'a'} {game.kind} in secret."

    def offers(self, game: "Reveal", seat: Seat) -> Iterator[Offer]:
        offer = self.sealed_offer(seat, self.choose, "Seal it", value=game.blank())
        if offer.kind == "revise":
            offer.label = "Change it"
        yield offer

    def choose(self, game: "Reveal", seat: Seat, value: Value) -> None:
        if self.seal(game, seat, value):
            game.phase = Counting(game.after(game.countdown), self.choices)


class Counting(Countdown, tag="counting"):
    choices: list[Hidden[Value]]

    def expire(self, game: "Reveal") -> None:
        values = [choice.item for choice in self.choices]
        game.show(*values)
        game.cue("reveal")
        game.phase = Revealed(outcome := game.outcome_of(values))
        game.say(f"Round {game.round}: {game.verdict(outcome)}")


class Revealed(Phase, tag="revealed"):
    outcome: Outcome

    def offers(self, game: "Reveal", seat: Seat) -> Iterator[Offer]:
        yield Offer(self.again, "Go again", go=True, joint=True)
        yield Offer(self.done, "Finish", kind="table", joint=True)

    def again(self, game: "Reveal", seat: Seat) -> None:
        game.round += 1
        game.say(f"Round {game.round} begins.")
        game.phase = Choosing(envelopes(game.seats))

    def done(self, game: "Reveal", seat: Seat) -> None:
        game.finish(self.outcome.winners, f"{game.leaders(self.outcome)}.", "finished", cue="good")


class Reveal(Game):
    phase: Choosing | Counting | Revealed
    kind: Kind
    showing: Show
    question: str
    options: tuple[str, ...]
    low: int
    high: int
    lowest_wins: bool
    countdown: int
    round: int = 1

    def blank(self) -> Field:
        match self.kind:
            case "number":
                return Number(self.low, self.high, label="Your number")
            case "option":
                return One([Option(each, each) for each in self.options], label="Your choice")
            case "word":
                return Text(LONGEST_WORD, label="Your word")
            case "player":
                return self.one_seat(self.seats, label="Your choice")

    def label(self, value: Value) -> str:
        return self.name(int(value)) if self.kind == "player" else str(value)

    def as_counted(self, value: Value) -> Value:
        """One spelling for words that differ only in case. It is never one player's own, which could give them away."""
        return str(value).casefold() if self.kind == "word" else value

    def outcome_of(self, values: list[Value]) -> Outcome:
        counts = Counter(map(self.as_counted, values))
        tally = tuple(sorted(counts.items(), key=lambda entry: (-entry[1], entry[0])))
        winners: tuple[Seat, ...] = ()
        if self.kind == "number":
            best: tuple[Value, ...] = ((min if self.lowest_wins else max)(map(int, values)),)
            winners = tuple(seat for seat, value in enumerate(values) if value in best)
        else:
            best = tuple(value for value, count in tally if count == tally[0][1])
        match self.showing:
            case "all":
                return Outcome(tuple(values), tally, best, winners)
            case "tally":
                return Outcome(tally=tally, best=best)
            case "winner":
                return Outcome(best=best, winners=winners)

    def verdict(self, outcome: Outcome) -> str:
        if outcome.values:
            return ", ".join(f"{self.name(seat)} chose {self.label(v)}" for seat, v in enumerate(outcome.values)) + "."
        if outcome.tally:
            return ", ".join(f"{self.label(value)} ×{count}" for value, count in outcome.tally) + "."
        return self.leaders(outcome) + "."

    def leaders(self, outcome: Outcome) -> str:
        best = listed(map(self.label, outcome.best))
        if outcome.winners:
            return f"{self.names(outcome.winners)} {'wins with' if len(outcome.winners) == 1 else 'tie on'} {best}"
        if self.kind == "number":
            return f"The {'lowest' if self.lowest_wins else 'highest'} is {best}"
        if len(outcome.best) == 1:
            return f"{'Everyone' if len(outcome.tally) == 1 else 'Most'} chose {best}"
        return "No two chose alike" if len(outcome.tally) == len(self.seats) else f"A tie between {best}"


def set_up(
    core: Core,
    kind: Kind,
    show: Show,
    question: str,
    choices: str,
    min: int,
    max: int,
    best: str,
    countdown: int,
) -> Reveal:
    if kind == "number" and min >= max:
        raise Refused("The smallest number must be less than the largest.")
    options = _options_in(choices) if kind == "option" else ()
    phase = Choosing(envelopes(core.seats))
    return Reveal(core, phase, kind, show, question, options, min, max, best == "lowest", countdown)


def _options_in(typed: str) -> tuple[str, ...]:
    options = tuple(entries_in(typed))
    if not 2 <= len(options) <= MOST_CHOICES:
        raise Refused(f"Give 2 to {MOST_CHOICES} options, with commas between them.")
    if len({option.casefold() for option in options}) < len(options):
        raise Refused("Two of the options are the same. Make each one different.")
    return options
