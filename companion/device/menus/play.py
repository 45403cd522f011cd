"""Who can act in a match, and the shortest way to their choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from companion.device.drawing.lists import Entry
from companion.device.menus import wording
from companion.device.menus.offers import Actor, of_the_game
from companion.device.menus.peek import hand_over
from companion.device.menus.screens import Menu, Question, Reader
from companion.device.menus.stage import Stage
from companion.table.frames import BOX, BoxMatch, OfferFrame, Turn


class Play:
    """One match on the table, as it is in the stage's frame."""

    def __init__(self, stage: Stage, match: BoxMatch) -> None:
        self._stage = stage
        self._last_seen = match
        self.id = match.match.id

    @property
    def _now(self) -> BoxMatch:
        return self._stage.match(self.id) or self._last_seen

    def is_live(self) -> bool:
        return self._stage.match(self.id) is not None

    def go(self) -> Entry | None:
        """What the big button does."""
        awaited, turns = self._awaited(), self._now.turns
        if self._table_answers():
            return self._actor(BOX).shortcut()
        ready = [turn for turn in awaited if any(offer.go for offer in turn.offers)]
        if ready and (entry := self._actor(ready[0].player).shortcut()):
            anyone = len(awaited) == 1 or any(offer.go and offer.joint for offer in ready[0].offers)
            return entry if anyone else Entry(f"{ready[0].name}: {entry.label}", entry.action)
        if entry := self._actor(BOX).shortcut():
            return entry
        # Such as "Go again": nobody is awaited, and it is all one who says it.
        shared = {next((offer.id for offer in turn.offers if offer.go), None) for turn in turns}
        if len(shared) == 1 and not self._now.match.waiting_for:
            return self._actor(turns[0].player).shortcut()
        return None

    def wants_a_number(self) -> bool:
        """Whether the obvious next thing is to enter one, as with real dice."""
        offers = [offer for turn in self._awaited() for offer in turn.offers if offer.go]
        return bool(offers) and [(form.kind, form.default) for form in offers[0].fields] == [("number", None)]

    def ok(self) -> Entry | None:
        """What OK does: it leads to the choices of whoever is awaited."""
        awaited = self._awaited()
        if self._now.match.result:
            return Entry("What next?", partial(self._open, self._now.match.title, self._endings))
        if self._table_answers():
            return Entry("Choose", self._open_moves)
        if awaited and all(turn.more_in_secret and not turn.offers for turn in awaited):
            return Entry("Choose", partial(hand_over, self._stage, self.id, awaited))
        joint = all(not turn.more_in_secret and all(offer.joint for offer in turn.offers) for turn in awaited)
        if len(awaited) == 1 or (awaited and joint):
            return Entry("Choose", partial(self._open_seat, awaited[0]))
        if awaited:
            return Entry("Choose", partial(self._open, "Who is playing?", lambda: self._seats(self._awaited())))
        return Entry("Choose", self._open_moves) if self._anyone_can_act() else None

    def entries(self) -> Iterator[Entry]:
        """This match's part of the main menu."""
        stage, match = self._stage, self._now.match
        view = Reader(stage, match.title, lambda: wording.of_widgets(stage.table.peek(self.id, None).widgets))
        log = Reader(stage, "Log, newest first", lambda: wording.of_log(self._now.match))
        yield Entry("See the table", lambda: stage.open(view, self.is_live))
        yield Entry("Read the log", lambda: stage.open(log, self.is_live))
        if undo := self._own("undo"):
            yield Entry("Undo", partial(self._ask_undo, undo))
        if match.undo_asked:
            yield from self._housekeeping("decline-undo")
        if self._now.turns:
            yield Entry("Look in secret", partial(hand_over, stage, self.id, self._now.turns))
        if self._anyone_can_act():
            yield Entry("All moves", self._open_moves)
        yield Entry("Rules", partial(open_rules, stage, match.game))
        yield from self._housekeeping("put-aside", "rematch", "dismiss")

    def _awaited(self) -> list[Turn]:
        """Those with no phone come first: the others are unlikely to want the box."""
        turns = [turn for turn in self._now.turns if turn.player in self._now.match.waiting_for]
        return sorted(turns, key=lambda turn: bool((player := self._stage.player(turn.player)) and player.phone))

    def _table_answers(self) -> bool:
        """Several are awaited, but only for moves that the box may make itself, so nobody need be named."""
        awaited, own = self._awaited(), {offer.id for offer in self._offers(BOX)}
        alike = (not turn.more_in_secret and {offer.id for offer in turn.offers} == own for turn in awaited)
        return len(awaited) > 1 and bool(own) and all(alike)

    def _able(self) -> list[Turn]:
        return [turn for turn in self._now.turns if turn.offers or turn.more_in_secret]

    def _anyone_can_act(self) -> bool:
        return bool(self._able() or self._offers(BOX))

    def _offers(self, player: str) -> Sequence[OfferFrame]:
        if not self.is_live():
            return ()
        if player == BOX:
            return of_the_game(self._now.match.offers)
        return next((turn.offers for turn in self._now.turns if turn.player == player), ())

    def _actor(self, player: str) -> Actor:
        return Actor(self._stage, self.id, player, partial(self._offers, player), self._moved)

    def _moved(self, offer: OfferFrame, depth: int) -> None:
        """An offer that is made to be repeated leaves its menu open, and says what it did."""
        if not (offer.repeats and depth and not offer.fields):
            self._stage.show(self.id)
        elif (log := self._now.match.log) and log[-1].beat == self._now.match.beat:
            self._stage.announce(log[-1].text)

    def _open(self, title: str, entries: Callable[[], Iterable[Entry]]) -> None:
        menu = Menu(self._stage, title, entries, shortcut=self.go)
        self._stage.open(menu, lambda: self.is_live() and any(True for _ in entries()))

    def _seats(self, turns: Sequence[Turn]) -> Iterator[Entry]:
        for turn in turns:
            yield Entry(f"{turn.name}\t›", partial(self._open_seat, turn), key=turn.player)

    def _open_moves(self) -> None:
        def entries() -> Iterator[Entry]:
            yield from self._actor(BOX).entries()
            own = {offer.id for offer in self._offers(BOX)}
            others = [turn for turn in self._able() if turn.more_in_secret or {each.id for each in turn.offers} - own]
            yield from self._seats(others)

        self._open(self._now.match.title, entries)

    def _open_seat(self, turn: Turn) -> None:
        stage, actor = self._stage, self._actor(turn.player)
        if not turn.offers:
            hand_over(stage, self.id, [turn])
            return
        if len(turn.offers) == 1 and turn.offers[0].fields and not turn.more_in_secret and not self._offers(BOX):
            actor.take(turn.offers[0])
            return

        def entries() -> Iterator[Entry]:
            yield from actor.entries()
            yield from self._actor(BOX).entries(without=[offer.id for offer in actor.offers()])
            if turn.more_in_secret:
                yield Entry("More, in secret\t›", partial(hand_over, stage, self.id, [turn]))
            elif self._now.match.kind == "game":
                yield Entry("Look in secret\t›", partial(hand_over, stage, self.id, [turn]))

        def same_decision() -> bool:
            return bool({offer.ticket for offer in turn.offers} & {offer.ticket for offer in actor.offers()})

        stage.open(Menu(stage, turn.name, entries, shortcut=actor.shortcut), same_decision)

    def _own(self, offer_id: str) -> OfferFrame | None:
        offers = self._now.match.offers if self.is_live() else ()
        return next((offer for offer in offers if offer.id == offer_id), None)

    def _housekeeping(self, *offer_ids: str) -> Iterator[Entry]:
        for offer in filter(None, map(self._own, offer_ids)):
            yield Entry(offer.label, partial(self._keep_house, offer))

    def _keep_house(self, offer: OfferFrame) -> None:
        self._stage.table.matches.move(self.id, BOX, offer.id, offer.ticket)
        self._stage.show(self.id)

    def _endings(self) -> Iterator[Entry]:
        yield from self._housekeeping("rematch", "dismiss")
        yield from (entry for entry in self.entries() if entry.label in ("See the table", "Read the log", "Undo"))

    def _ask_undo(self, undo: OfferFrame) -> None:
        question = Question(self._stage, "Take this back?", undo.detail, "Undo", partial(self._keep_house, undo))
        self._stage.open(question, lambda: (now := self._own("undo")) and now.ticket == undo.ticket)


def open_rules(stage: Stage, game: str) -> None:
    rulebook = stage.table.catalogue[game]
    paragraphs = wording.of_rules(rulebook.rules)
    stage.open(Reader(stage, rulebook.title, lambda: paragraphs))
