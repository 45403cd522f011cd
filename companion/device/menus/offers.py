"""Offers as menu entries, whether they are made openly or in secret."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion.device.drawing.lists import Entry
from companion.device.menus.forms import Answers, fill_in
from companion.device.menus.screens import Menu
from companion.device.menus.stage import Stage
from companion.table import housekeeping
from companion.table.frames import OfferFrame

FEW_OFFERS = 6
"""With more than this, each group gets a menu of its own."""


def of_the_game(offers: Sequence[OfferFrame]) -> list[OfferFrame]:
    return [offer for offer in offers if offer.id not in housekeeping.IDS]


@dataclass(frozen=True)
class Actor:
    """A seat, or the box itself, in one match."""

    stage: Stage
    match_id: str
    player: str
    offers: Callable[[], Sequence[OfferFrame]]
    """As they are now."""
    after: Callable[[OfferFrame, int], None]
    """Called once an offer is taken, with how many screens were open before it was picked."""

    def entries(self, without: Sequence[str] = ()) -> Iterator[Entry]:
        offers = [offer for offer in self.offers() if offer.id not in without]
        groups: set[str] = set()
        for offer in offers:
            if not offer.group or len(offers) <= FEW_OFFERS:
                yield self._entry(offer, f"{offer.group}: {offer.label}" if offer.group else offer.label)
            elif offer.group not in groups:
                groups.add(offer.group)
                yield Entry(f"{offer.group}\t›", partial(self._open_group, offer.group), key=f"group {offer.group}")

    def shortcut(self) -> Entry | None:
        offer = next((offer for offer in self.offers() if offer.go), None)
        return Entry(offer.label, partial(self.take_quickly, offer)) if offer else None

    def take(self, offer: OfferFrame, back: str = "Back") -> None:
        def still_open() -> bool:
            return any((each.id, each.ticket) == (offer.id, offer.ticket) for each in self.offers())

        title = f"{offer.group} {offer.label}".strip()
        fill_in(self.stage, title, offer.fields, partial(self._send, offer, len(self.stage.layers)), still_open, back)

    def take_quickly(self, offer: OfferFrame) -> None:
        """As the big button does: nothing is asked if every field has a default."""
        if all(form.default is not None for form in offer.fields):
            self._send(offer, len(self.stage.layers), {})
        else:
            self.take(offer)

    def _send(self, offer: OfferFrame, depth: int, answers: Answers) -> None:
        self.stage.table.matches.move(self.match_id, self.player, offer.id, offer.ticket, answers)
        self.stage.look()
        self.after(offer, depth)

    def _entry(self, offer: OfferFrame, label: str) -> Entry:
        return Entry(label, partial(self.take, offer), offer.detail, offer.id)

    def _open_group(self, group: str) -> None:
        def entries() -> list[Entry]:
            return [self._entry(offer, offer.label) for offer in self.offers() if offer.group == group]

        self.stage.open(Menu(self.stage, group, entries), entries)
