"""What people enter and correct by hand in the startup preset. Money is entered in thousands of dollars."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from companion.kit import Number, Offer, One, Option, Seat, counted
from companion.kit.game import Cue
from companion.kit.till import CHIT, FURTHEST, money
from companion.tools.dial.ledger import Ledger

if TYPE_CHECKING:
    from companion.tools.dial.rules import Dial

THOUSAND = 1000
MOST = 9999
"""The most chits, or thousands of dollars, that a correction offers unless the books already hold more."""
_CUES: dict[str, Cue] = {"good": "good", "bad": "alarm", "warning": "warning"}


def entries(game: "Dial") -> Iterator[Offer]:
    partner = One(range(2), lambda place: Option("ab"[place], game.partners[place]))
    yield Offer(rest, "Move vitality", partner=partner, months=Number(-FURTHEST, FURTHEST, default=4))
    yield Offer(spend, "Pay a cost", amount=Number(1, 500, unit="$k", default=10))
    yield Offer(sell, "Count sales", chits=Number(1, 100, label="$10k chits", default=2))
    yield Offer(fund, "Raise chits", detail="A loan or an investor. Below 0 repays.", chits=Number(-50, 50, default=3))


def corrections(game: "Dial", ledger: Ledger) -> Iterator[Offer]:
    till, correction = ledger.till, partial(Offer, kind="table")
    cost = _thousands("Cost", ledger.monthly_cost, 100)
    yield correction(set_cost, "Monthly cost", cost=cost)
    first, second = (
        Number(0, FURTHEST, label=name, default=min(left, FURTHEST))
        for name, left in zip(game.partners, ledger.months_left(game.rounds.step), strict=True)
    )
    yield correction(correct_vitality, "Fix vitality", a=first, b=second)
    cash, chits = _thousands("Cash", till.cash, 10), Number(0, max(MOST, till.chits), default=till.chits)
    yield correction(correct_till, "Fix the till", cash=cash, chits=chits)
    sales, expenses = _thousands("Sales", till.sales, step=10), _thousands("Expenses", till.expenses, step=10)
    yield correction(correct_totals, "Fix totals", sales=sales, expenses=expenses)


def _thousands(label: str, dollars: int, most: int = MOST, step: int = 1) -> Number:
    now = dollars // THOUSAND
    return Number(min(0, now), max(most, now), label=label, unit="$k", step=step, default=now)


def _ledger(game: "Dial") -> Ledger:
    assert game.ledger is not None
    return game.ledger


def rest(game: "Dial", seat: Seat, partner: int, months: int) -> None:
    ledger, month = _ledger(game), game.rounds.step
    left = max(0, min(ledger.months_left(month)[partner] + months, FURTHEST))
    ledger.vitality[partner] = month + left
    game.say(f"{game.partners[partner]}'s vitality is {left}.")
    balance(game)


def spend(game: "Dial", seat: Seat, amount: int) -> None:
    game.say(f"Paid: {money(amount * THOUSAND)}.")
    balance(game, amount * THOUSAND)


def sell(game: "Dial", seat: Seat, chits: int) -> None:
    till = _ledger(game).till
    till.sell(chits * CHIT)
    game.say(f"Sales count: {money(chits * CHIT)}, making {money(till.sales)} in all.")
    balance(game)


def fund(game: "Dial", seat: Seat, chits: int) -> None:
    """Chits that cannot be handed back are owed out of the cash, which raises the alarm."""
    till = _ledger(game).till
    till.cash += min(0, till.chits + chits) * CHIT
    till.chits = max(0, till.chits + chits)
    game.say(f"{'Raised' if chits >= 0 else 'Repaid'}: {counted(abs(chits), 'chit')}.")
    balance(game)


def set_cost(game: "Dial", seat: Seat, cost: int) -> None:
    _ledger(game).monthly_cost = cost * THOUSAND
    game.say(f"The monthly cost is now {money(cost * THOUSAND)}.")
    balance(game)


def correct_vitality(game: "Dial", seat: Seat, a: int, b: int) -> None:
    _ledger(game).vitality = [game.rounds.step + a, game.rounds.step + b]
    game.say(f"Vitality is corrected: {game.partners[0]} {a}, {game.partners[1]} {b}.")
    balance(game)


def correct_till(game: "Dial", seat: Seat, cash: int, chits: int) -> None:
    till = _ledger(game).till
    till.cash, till.chits = cash * THOUSAND, chits
    game.say(f"The till is corrected: {money(till.cash)} and {counted(chits, 'chit')}.")
    balance(game)


def correct_totals(game: "Dial", seat: Seat, sales: int, expenses: int) -> None:
    till = _ledger(game).till
    till.sales, till.expenses = sales * THOUSAND, expenses * THOUSAND
    game.say(f"The totals are corrected: sales {money(till.sales)}, expenses {money(till.expenses)}.")
    balance(game)


def balance(game: "Dial", bill: int = 0) -> None:
    """Pay the bill and any shortfall, write up the month, and sound whichever alarms are new."""
    ledger, month = _ledger(game), game.rounds.step
    if played := ledger.till.pay(bill):
        game.say(f"Play {counted(played, 'chit')}: {ledger.till.chits} left.")
    ledger.record(month)
    alarms = list(ledger.alarms(month, game.partners))
    if fresh := [alarm for alarm in alarms if alarm.text not in ledger.sounded]:
        game.say(" ".join(alarm.text for alarm in fresh))
        game.cue(_CUES[fresh[0].tone])
    ledger.sounded = [alarm.text for alarm in alarms]
