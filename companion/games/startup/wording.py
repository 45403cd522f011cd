"""Cards and their effects, in words and as faces."""

from collections.abc import Callable, Iterable
from functools import cache

from companion.games.startup.company import Company, Project
from companion.games.startup.components import (
    Area,
    Components,
    Contractor,
    Deal,
    Draw,
    Extension,
    Goal,
    Investor,
    Loan,
    Misc,
    Outcome,
    Perk,
    Redraw,
    Rest,
    Surprise,
    Swap,
    Use,
    Warehouse,
)
from companion.kit import Card, Option, Seat, counted, listed
from companion.kit.till import LAST_MONTH, money

USES: dict[Use, str] = {"goal": "Goal", "task": "Task", "third_party": "Third party", "misc": "Misc"}
"""In the order that they are resolved."""
HINTS: dict[Use, str] = {
    "goal": "Aim at a target",
    "task": "Work on a goal",
    "third_party": "Money or help",
    "misc": "Rest, draw or swap",
}

ICONS: dict[Area, str] = {
    "plan": "compass",
    "design": "light-bulb",
    "build": "factory",
    "market": "megaphone",
    "team": "meeple-group",
    "money": "coins",
}
INKS: dict[Area, str] = {
    "plan": "blue",
    "design": "purple",
    "build": "orange",
    "market": "pink",
    "team": "teal",
    "money": "gold",
}
EVENT_ICONS = {"sales": "receive-money", "surprise": "uncertainty"}


def icons_text(icons: Iterable[Area]) -> str:
    return " + ".join(icons).title()


def lacking(project: Project, name: Callable[[Seat], str]) -> str:
    icons = icons_text(project.missing)
    if not project.absent:
        return icons
    who = "each of you" if len(project.absent) > 1 else name(project.absent[0])
    if icons:
        return f"{icons}, with a task from {who}"
    return f"a {listed((icon.capitalize() for icon in dict.fromkeys(project.goal.needs)), 'or')} task from {who}"


def perk_text(parts: Components, perk: Perk, area: Area) -> str:
    each = parts.perks[perk].each
    return {
        "regulars": f"sales +{money(each)} a count",
        "thrift": f"goals {money(each)} cheaper",
        "stamina": f"rests +{each}",
        "contacts": f"hands +{each}",
        "knack": f"one {area.capitalize()} icon free",
    }[perk]


def goal_text(goal: Goal, price: int, needs: Iterable[Area]) -> str:
    who = " from both" if goal.both else ""
    return f"{money(price)}, {icons_text(needs)}{who} in {goal.months} months"


def reward_text(parts: Components, goal: Goal) -> str:
    return f"{goal.area.capitalize()} +{goal.points}, {perk_text(parts, goal.perk, goal.area)}"


@cache
def effect_text(effect: Deal | Misc) -> str:
    return _gain(effect) + (f", for {money(effect.cost)}" if effect.cost else "")


def _gain(effect: Deal | Misc) -> str:
    match effect:
        case Loan():
            return f"borrow {effect.chits} chits for {effect.months} months, {money(effect.interest)} interest"
        case Investor():
            return f"take {effect.chits} chits, pay {money(effect.dividend)} every count"
        case Warehouse():
            return f"next count +{money(effect.sales)}"
        case Contractor():
            return f"any {counted(effect.icons, 'icon')} for a goal"
        case Extension():
            return f"a goal gets {counted(effect.months, 'more month')}"
        case Rest():
            whose = "your" if not effect.partner else "partner's" if not effect.own else "both"
            return f"{whose} vitality +{effect.own or effect.partner}"
        case Draw():
            return f"draw {effect.cards} cards"
        case Redraw():
            return "discard your hand for a new one"
        case Swap():
            return "swap hands"


def outcome_text(outcome: Outcome) -> str:
    effects = [
        outcome.sales and f"sell {money(outcome.sales)}",
        outcome.chits and f"take {counted(outcome.chits, 'chit')}",
        outcome.cost and f"pay {money(outcome.cost)}",
        outcome.vitality and f"both vitality {outcome.vitality:+}",
    ]
    return ", ".join(effect for effect in effects if effect) or "no harm done"


def use_text(company: Company, seat: Seat, number: int, use: Use) -> str:
    """What it would do for this seat now, with the company's benefits counted in."""
    card = company.parts.card(number)
    if effect := company.parts.effect(number, use):
        return f"{effect.name}: {effect_text(effect)}"
    if use == "task":
        return f"{icons_text(card.task)} ({task_aim(company, seat, number)})"
    terms = goal_text(card.goal, company.price_of(card.goal), company.needs_of(card.goal))
    return f"{caution(company, number)}{terms}. Earns {reward_text(company.parts, card.goal)}"


def number_option(number: int) -> Option:
    """Whoever holds the printed card can read it there, and finds a bare number sooner."""
    return Option(str(number), str(number), key=str(number))


def caution(company: Company, number: int) -> str:
    """Why setting this card's goal now would be a mistake, if it plainly would."""
    goal = company.parts.card(number).goal
    if company.price_of(goal) >= company.till.funds:
        return "More than you have! "
    return "Due after the end! " if company.month + goal.months > LAST_MONTH else ""


def task_aim(company: Company, seat: Seat, number: int) -> str:
    project = company.project_for(seat, company.parts.card(number).task)
    return f"for {company.parts.card(project.card).name}" if project else "no goal needs it yet"


def card_option(company: Company, seat: Seat, use: Use, number: int) -> Option:
    if effect := company.parts.effect(number, use):
        detail = effect_text(effect)
    else:
        detail = task_aim(company, seat, number) if use == "task" else use_text(company, seat, number, use)
    return Option(str(number), f"{number} {play_name(company.parts, number, use)}", detail, key=str(number))


def card_face(company: Company, seat: Seat, number: int, *, marked: bool = False) -> Card:
    """The uses are numbered as a paddle's keys are. The caption is there to be read without picking it up."""
    card, area = company.parts.card(number), company.parts.card(number).goal.area
    lines = [f"{key}. {USES[use]}: {use_text(company, seat, number, use)}." for key, use in enumerate(USES, start=1)]
    caption = icons_text(card.task) + (" ♥" if isinstance(company.parts.miscs[card.misc], Rest) else "")
    return Card(card.name, str(number), ICONS[area], lines, INKS[area], caption, str(number), marked)


def play_name(parts: Components, number: int, use: Use) -> str:
    card, effect = parts.card(number), parts.effect(number, use)
    return effect.name if effect else card.name if use == "goal" else icons_text(card.task)


def play_face(parts: Components, number: int, use: Use, player: str) -> Card:
    """A card as it was used."""
    card = parts.card(number)
    area = card.task[0] if use == "task" else card.goal.area
    misc = "heart-battery" if isinstance(parts.miscs[card.misc], Rest) else "card-draw"
    icon = {"third_party": "briefcase", "misc": misc}.get(use, ICONS[area])
    return Card(play_name(parts, number, use), str(number), icon, [USES[use]], INKS[area], player)


def surprise_face(parts: Components, surprise: Surprise) -> Card:
    middle, top = parts.surprise_tiers
    tiers = f"0 to {middle - 1}", f"{middle} to {top - 1}", f"{top} or more"
    lines = [f"{tier} targets: {outcome_text(each)}." for tier, each in zip(tiers, surprise.outcomes, strict=True)]
    return Card(surprise.name, icon=EVENT_ICONS["surprise"], lines=lines, ink="orange")
