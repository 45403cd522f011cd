"""One player's typing on a paddle: which match it is for, slips of the thumb, and the light."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from companion.device.paddles import entry
from companion.device.paddles.protocol import CLEAR, ENTER, Light
from companion.kit import Refused
from companion.kit.fields import Answer
from companion.table.frames import Frame, MatchFrame, OfferFrame

DOUBLE_TAP_MS = 400
PAUSE_MS = 1000
FORGET_MS = 15_000
NOTICE_MS: dict[Light, int] = {"locked": 700, "retry": 2500}

Submit = Callable[[str, str, str, str, Mapping[str, Answer]], None]
"""Makes a move, given its match, player, offer, ticket and values, or raises `Refused`."""


@dataclass
class Draft:
    """It keeps the offers as they were at its first key, so that it can never answer a later round."""

    match: str
    offers: Sequence[OfferFrame]
    typed: str = ""

    @property
    def has_several_parts(self) -> bool:
        forms = [form for offer in self.offers for form in entry.blanks(offer)]
        return len(self.offers) > 1 or len(forms) > 1 or any(form.kind == "many" for form in forms)


class Typist:
    def __init__(self, submit: Submit) -> None:
        self._submit = submit
        self._typed_at = 0
        self.clear()

    def clear(self) -> None:
        self._draft: Draft | None = None
        self._deaf_until: dict[str, int] = {}
        self._slipped = False
        self._notice: tuple[Light, int] = ("off", 0)

    def press(self, key: str, frame: Frame, now: int) -> None:
        idle, self._typed_at = now - self._typed_at, now
        if key == CLEAR or idle > FORGET_MS:
            self.clear()
        self._slipped = self._slipped and idle < PAUSE_MS
        if self._slipped:
            self._show("retry", now)
        elif key != CLEAR and now >= self._deaf_until.get(key, now):
            self._type(key, frame, now)

    def light(self, frame: Frame, now: int) -> Light:
        notice, until = self._notice
        if now < until:
            return notice
        if self._draft and now - self._typed_at <= FORGET_MS:
            return "waiting"
        match = _match_for_digits(frame)
        for each in [match, *frame.matches] if match else frame.matches:
            if frame.you in each.locked:
                return "locked"
            if frame.you in each.waiting_for and (each is match or any(map(entry.is_go, each.offers))):
                return "waiting"
        return "off"

    def _type(self, key: str, frame: Frame, now: int) -> None:
        assert frame.you
        self._deaf_until, self._notice = {}, ("off", 0)
        try:
            match, offer, values = self._read(key, frame)
            self._submit(match, frame.you, offer.id, offer.ticket, values)
        except entry.Unfinished:
            return
        except Refused:
            self._slipped = self._draft is not None and self._draft.has_several_parts
            self._show("retry", now)
        else:
            self._show("locked", now)
        # Neither a double tap nor an enter typed from habit may answer whatever comes next.
        self._deaf_until = {ENTER: now + PAUSE_MS, key: now + DOUBLE_TAP_MS}
        self._draft = None

    def _read(self, key: str, frame: Frame) -> tuple[str, OfferFrame, Mapping[str, Answer]]:
        if self._draft is None:
            if key == ENTER and (go := _go(frame)):
                return *go, {}
            if (match := _match_for_digits(frame)) is None or not entry.typable(match.offers):
                raise Refused("There is nothing that a paddle can choose.")
            self._draft = Draft(match.id, entry.typable(match.offers))
        self._draft.typed += key
        return self._draft.match, *entry.read(self._draft.offers, self._draft.typed)

    def _show(self, light: Light, now: int) -> None:
        self._notice = (light, now + NOTICE_MS[light])


def _match_for_digits(frame: Frame) -> MatchFrame | None:
    def claim(match: MatchFrame) -> tuple[bool, ...]:
        # A score sheet or a dice cup is always open, and must not take keys meant for a game.
        sealed, awaited = _is_sealed(match), frame.you in match.waiting_for
        return awaited and (sealed or match.kind == "game"), sealed, awaited

    # A sealed word cannot be typed, but keys meant for it must not be played in the open elsewhere.
    newest_first = [
        match
        for match in reversed(frame.matches)
        if entry.typable(match.offers) or (_is_sealed(match) and frame.you in match.waiting_for)
    ]
    if any(match.countdown_ms is not None and frame.you in match.seats for match in frame.matches):
        # Keys during a count are likely a change of mind that came too late, which no tool may play in the open.
        newest_first = [match for match in newest_first if any(claim(match)[:2])]
    return max(newest_first, key=claim, default=None)


def _is_sealed(match: MatchFrame) -> bool:
    return any(form.secret for offer in match.offers for form in offer.fields)


def _go(frame: Frame) -> tuple[str, OfferFrame] | None:
    """The player's own turn comes before a go that is open to all."""
    goes = [(match, offer) for match in reversed(frame.matches) for offer in match.offers if entry.is_go(offer)]
    goes.sort(key=lambda go: list(go[0].waiting_for) != [frame.you])
    return next(((match.id, offer) for match, offer in goes), None)
