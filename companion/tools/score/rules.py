"""Keeping score: counters, or a pad."""

from typing import Literal

from companion.kit import TABLE, Core, Game, Refused, Seat
from companion.tools.score.counting import Counting, Owners, Place, Tally, new_tally
from companion.tools.score.pad import Round, Scoring


class Score(Game):
    phase: Counting | Scoring
    lowest_wins: bool
    tallies: list[Tally] = []
    rounds: list[Round] = []
    touched: Place | None = None
    extensible: bool = True
    """Whether players may add counters of their own."""

    def places(self) -> list[Place]:
        return [Place(number, owner) for number, tally in enumerate(self.tallies) for owner in tally.values]

    def label(self, place: Place) -> str:
        name = self.tallies[place.counter].name
        return name if place.owner == TABLE else f"{self.name(place.owner)}'s {name}"

    def totals(self) -> dict[Seat, int]:
        """What decides the winner: the pad's sums, or the first counter that each player has."""
        if self.rounds:
            return {seat: sum(scores[seat][-1] for scores in self.rounds if seat in scores) for seat in self.seats}
        return next((tally.values for tally in self.tallies if TABLE not in tally.values), {})

    def ranking(self) -> list[tuple[Seat, int]]:
        return sorted(self.totals().items(), key=lambda entry: entry[1] if self.lowest_wins else -entry[1])

    def leaders(self) -> list[Seat]:
        ranking = self.ranking()
        return [seat for seat, total in ranking if total == ranking[0][1]]

    @staticmethod
    def done(game: "Score", seat: Seat) -> None:
        if leaders := game.leaders():
            verb = "wins with" if len(leaders) == 1 else "tie on"
            game.finish(leaders, f"{game.names(leaders)} {verb} {game.totals()[leaders[0]]}.", "finished")
        else:
            figures = ", ".join(f"{tally.name} {tally.values[TABLE]}" for tally in game.tallies)
            game.finish([], f"Final count: {figures}.", "finished", cue="good")


def set_up(
    core: Core, mode: Literal["counters", "pad"], best: str, name: str, owners: Owners, start: int, min: int, max: int
) -> Score:
    if mode == "counters":
        return Score(core, Counting(), best == "lowest", [new_tally(core.seats, name, owners, start, min, max)])
    if not core.seats:
        raise Refused("A score pad needs at least one player.")
    return Score(core, Scoring(), best == "lowest", rounds=[{}])
