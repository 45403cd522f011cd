"""Secret roles and words."""

from collections.abc import Iterator

from companion.kit import Core, Game, Hidden, Offer, Phase, Seat
from companion.kit.lists import entries_in
from companion.tools.roles import casting
from companion.tools.roles.casting import Cast, Identity


class Looking(Phase, tag="looking"):
    """Everyone looks at their role, and says so."""

    looked: list[Seat] = []

    def waiting(self, game: "Roles") -> list[Seat]:
        return [seat for seat in game.seats if seat not in self.looked]

    def prompt(self, game: "Roles", seat: Seat) -> str:
        return "Look at your role where nobody else can see."

    def offers(self, game: "Roles", seat: Seat) -> Iterator[Offer]:
        if seat not in self.looked:
            yield Offer(self.seen, "I have seen it", private=True)

    def seen(self, game: "Roles", seat: Seat) -> None:
        self.looked.append(seat)
        game.say(f"{game.name(seat)} has looked.")
        game.cue("lock")
        if not self.waiting(game):
            game.phase = Playing()


class Playing(Phase, tag="playing"):
    def offers(self, game: "Roles", seat: Seat) -> Iterator[Offer]:
        whom = game.one_seat(game.concealed, label="Whose card?")
        yield Offer(self.ask, "Reveal one", detail="If all agree", player=whom)
        yield Offer(self.ask_all, "Reveal all", detail="If all agree")

    def ask(self, game: "Roles", seat: Seat, player: Seat) -> None:
        self._propose(game, seat, [player])

    def ask_all(self, game: "Roles", seat: Seat) -> None:
        self._propose(game, seat, game.concealed)

    def _propose(self, game: "Roles", seat: Seat, targets: list[Seat]) -> None:
        game.phase = asking = Asking(targets, [seat])
        game.say(f"{game.name(seat)} asks to reveal {asking.whom(game)}.")
        game.cue("turn")
        if not asking.waiting(game):  # a shelf game can have one player
            game.reveal(targets)


class Asking(Phase, tag="asking"):
    targets: list[Seat]
    agreed: list[Seat]

    def whom(self, game: "Roles") -> str:
        return "everyone" if len(self.targets) > 1 else game.names(self.targets)

    def waiting(self, game: "Roles") -> list[Seat]:
        return [seat for seat in game.seats if seat not in self.agreed]

    def prompt(self, game: "Roles", seat: Seat) -> str:
        return f"Reveal {self.whom(game)}?"

    def offers(self, game: "Roles", seat: Seat) -> Iterator[Offer]:
        if seat not in self.agreed:
            yield Offer(self.agree, "Agree")
            yield Offer(self.refuse, "Keep it secret")

    def agree(self, game: "Roles", seat: Seat) -> None:
        self.agreed.append(seat)
        game.say(f"{game.name(seat)} agrees.")
        if not self.waiting(game):
            game.reveal(self.targets)

    def refuse(self, game: "Roles", seat: Seat) -> None:
        game.say(f"{game.name(seat)} says no, so nothing is revealed.")
        game.phase = Playing()


class Roles(Game):
    phase: Looking | Playing | Asking
    cast: Cast
    identities: list[Hidden[Identity]]
    revealed: dict[Seat, str] = {}
    word: str = ""
    """Public once everyone is revealed."""

    @property
    def concealed(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.revealed]

    def reveal(self, seats: list[Seat]) -> None:
        """Only the role: whom a player knows, and the word, would give others away."""
        for seat in seats:
            self.show(identity := self.identities[seat].item)
            self.revealed[seat] = identity.role
            self.say(f"{self.name(seat)}: {identity.role}.")
        self.cue("reveal")
        self.phase = Playing()
        if not self.concealed:
            self.show(*(identity.item for identity in self.identities))
            self.word = max(identity.item.word for identity in self.identities)
            word = [f'The word was "{self.word}".'] if self.word else []
            self.finish([], " ".join([*word, *(f"{each}." for each in self.holders())]), "revealed", cue="good")

    def holders(self) -> list[str]:
        """Each revealed role and who has it, the rarest first."""
        seats: dict[str, list[Seat]] = {}
        for seat, role in sorted(self.revealed.items()):
            seats.setdefault(role, []).append(seat)
        rarest_first = sorted(seats, key=lambda role: (len(seats[role]), self.cast.roles.index(role)))
        return [f"{role}: {self.names(seats[role])}" for role in rarest_first]


def dealt(core: Core, cast: Cast) -> Roles:
    identities = casting.deal(cast, core.seats, core.chance)
    return Roles(core, Looking(), cast, [Hidden.held_by(seat, [identity]) for seat, identity in enumerate(identities)])


def set_up(core: Core, cast: str, roles: str, others: str, sees: str, words: str) -> Roles:
    players = len(core.seats)
    match cast:
        case "werewolf":
            return dealt(core, casting.werewolves(players))
        case "traitor":
            return dealt(core, casting.traitors(players))
        case "spy":
            return dealt(core, casting.spy(players, words))
        case _:
            return dealt(core, casting.cast_of(players, entries_in(roles), others, entries_in(sees, longest=90)))
