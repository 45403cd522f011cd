"""Everyone seals a card. The highest card that nobody matched takes the round."""

from collections.abc import Iterator

from companion import kit
from companion.kit import Card, Hidden, Offer, One, Seat

HAND = [1, 2, 3, 4, 5]


class Choosing(kit.Sealing[int], tag="choosing"):
    def prompt(self, game: "LoneWolf", seat: Seat) -> str:
        return "Play high, but play alone."

    def offers(self, game: "LoneWolf", seat: Seat) -> Iterator[Offer]:
        yield self.sealed_offer(seat, self.play, "Play", card=One(game.hands[seat].items))

    def play(self, game: "LoneWolf", seat: Seat, card: int) -> None:
        if self.seal(game, seat, card):
            game.score(kit.opened(game, self.choices))


class LoneWolf(kit.Game):
    phase: Choosing
    hands: list[Hidden[int]]
    points: list[int]

    def score(self, cards: list[int]) -> None:
        for hand, card in zip(self.hands, cards, strict=True):
            hand.items.remove(card)
        self.say(f"The cards are {kit.listed(cards)}.")
        if alone := [card for card in cards if cards.count(card) == 1]:
            winner = cards.index(max(alone))
            self.points[winner] += 1
            self.say(f"{self.name(winner)} takes the round.")
        if self.hands[0]:
            self.phase = Choosing(kit.envelopes(self.seats))
        else:
            best = [seat for seat in self.seats if self.points[seat] == max(self.points)]
            self.finish(best, f"Most rounds: {self.names(best)}.", "played out")


def set_up(core: kit.Core) -> LoneWolf:
    hands = [Hidden.held_by(seat, HAND) for seat in core.seats]
    return LoneWolf(core, Choosing(kit.envelopes(core.seats)), hands, [0 for _ in core.seats])


def view(game: LoneWolf, viewer: Seat | None) -> Iterator[kit.Widget]:
    if viewer is not None:
        sealed = kit.choice_of(game.phase.choices, viewer)
        cards = [Card(corner=str(n), value=str(n), marked=n == sealed) for n in game.hands[viewer].items]
        yield kit.Hand(cards, field="card")
    yield kit.Counters([kit.Counter(game.name(seat), game.points[seat]) for seat in game.seats])


def glance(game: LoneWolf) -> kit.Glance:
    return kit.Glance("Lone Wolf", lines=[f"{game.name(seat)}\t{game.points[seat]}" for seat in game.seats])


RULEBOOK = kit.Rulebook(
    id="lone-wolf",
    title="Lone Wolf",
    blurb="The highest card wins, unless someone else played it too.",
    icon="crown",
    players=(3, 4),
    state=LoneWolf,
    set_up=set_up,
    view=view,
    glance=glance,
    facts=lambda game: {"points": game.by_player(game.points)},
)
