"""How a card in the hand reads now: what each of its four uses would do, with the company's benefits counted in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.games.startup import wording
from companion.games.startup.company import PARTNERS, Company
from companion.games.startup.components import ActionCard, Area, Components, Deal, Goal, Misc, Rest, Use
from companion.kit import Card, Option, Seat
from companion.kit.till import LAST_MONTH, money


class Reading(Struct, frozen=True):
    face: Card
    options: dict[Use, Option]


class _Terms(Struct, frozen=True):
    """What the state of the company makes of a card."""

    caution: str
    price: int
    needs: tuple[Area, ...]
    reward: str
    aim: str


@dataclass(frozen=True)
class _Standing:
    """A company as a cache's key. Two are alike if all their figures are."""

    company: Company = field(compare=False)
    parts: Components = field(hash=False)
    figures: bytes


def read_hand(company: Company, seat: Seat, numbers: Iterable[int]) -> Mapping[int, Reading]:
    """A hand is read for its view, its offers and its move, and sealing changes none of it."""
    figures = msgspec.msgpack.encode(replace(company, parts=None))
    return _read_hand(_Standing(company, company.parts, figures), seat, tuple(numbers))


@lru_cache(maxsize=2 * PARTNERS)
def _read_hand(standing: _Standing, seat: Seat, numbers: tuple[int, ...]) -> Mapping[int, Reading]:
    return {number: _read(standing.company, seat, number) for number in numbers}


def _read(company: Company, seat: Seat, number: int) -> Reading:
    parts, card = company.parts, company.parts.card(number)
    price, project = company.price_of(card.goal), company.project_for(seat, card.task)
    terms = _Terms(
        _caution(company, card.goal, price),
        price,
        tuple(company.needs_of(card.goal)),
        wording.reward_text(parts, card.goal),
        f"for {parts.card(project.card).name}" if project else "no goal needs it yet",
    )
    return _worded(number, card, parts.deals[card.deal], parts.miscs[card.misc], terms)


def use_option(hand: Mapping[int, Reading], use: Use, number: int) -> Option:
    return hand[number].options[use]


def number_option(parts: Components, number: int) -> Option:
    """Whoever holds the printed card finds a bare number soonest, and needs only its title to be sure of it."""
    return Option(str(number), str(number), parts.card(number).name, key=str(number))


def _caution(company: Company, goal: Goal, price: int) -> str:
    """Why setting this goal now would be a mistake, if it plainly would."""
    if price >= company.till.funds:
        return "More than you have! "
    return "Due after the end! " if company.month + goal.months > LAST_MONTH else ""


@lru_cache(maxsize=32)
def _worded(number: int, card: ActionCard, deal: Deal, misc: Misc, terms: _Terms) -> Reading:
    """Most of two hands reads the same from one step to the next."""
    goal, task, value = card.goal, wording.icons_text(card.task), str(number)
    needs = wording.icons_text(terms.needs) + (" from both" if goal.both else "")
    aimed = f"{terms.caution}{money(terms.price)}, {needs} in {goal.months} months. Earns {terms.reward}"
    dealt, done = wording.effect_text(deal), wording.effect_text(misc)
    uses: dict[Use, tuple[str, str, str]] = {  # an option's name and detail, and a line on the face
        "goal": (card.name, aimed, aimed),
        "task": (task, terms.aim, f"{task} ({terms.aim})"),
        "third_party": (deal.name, dealt, f"{deal.name}: {dealt}"),
        "misc": (misc.name, done, f"{misc.name}: {done}"),
    }
    # The uses are numbered as a paddle's keys are. The caption is there to be read without picking the card up.
    lines = [f"{key}. {wording.USES[use]}: {line}." for key, (use, (*_, line)) in enumerate(uses.items(), start=1)]
    caption = task.replace(" + ", " ") + ("♥" if isinstance(misc, Rest) else "")
    return Reading(
        Card(card.name, value, wording.ICONS[goal.area], lines, wording.INKS[goal.area], caption, value),
        {use: Option(value, f"{number} {name}", detail, key=value) for use, (name, detail, _) in uses.items()},
    )
