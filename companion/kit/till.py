"""A young company's money and calendar, as the startup game and the dial's startup preset both keep them."""

from collections.abc import Iterable, Sequence

from companion.kit.chart import Chart, Series
from companion.kit.dial import Face, Token, initials
from companion.kit.parts import Part

CHIT = 10_000
MILLION = 1_000_000
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
YEARS = 3
LAST_MONTH = YEARS * len(MONTHS)
FURTHEST = len(MONTHS) - 1
"""How far ahead a token can stand: twelve ahead would be the pointer's own section."""


class Till(Part):
    """In dollars, but for the chits."""

    cash: int
    chits: int
    sales: int = 0
    expenses: int = 0

    @property
    def funds(self) -> int:
        return self.cash + self.chits * CHIT

    @property
    def empty(self) -> bool:
        return self.cash <= 0

    @property
    def made_it(self) -> bool:
        return self.sales >= MILLION and self.sales > self.expenses

    def sell(self, dollars: int) -> None:
        self.sales += dollars
        self.chits += dollars // CHIT

    def pay(self, dollars: int) -> int:
        """Take it from the cash, playing chits while that is at or below zero. Returns how many were played."""
        self.cash -= dollars
        played = min(self.chits, max(0, -self.cash // CHIT + 1))
        self.chits -= played
        self.cash += played * CHIT
        self.expenses += played * CHIT
        return played


def money(dollars: int) -> str:
    """'$8k', '-$20k', '$1.04M'."""
    sign, size = "-" if dollars < 0 else "", abs(dollars)
    if size >= MILLION:
        return f"{sign}${round(size / MILLION, 2):g}M"
    return f"{sign}${size / 1000:g}k" if size else "$0"


def month_name(month: int) -> str:
    return MONTHS[month % len(MONTHS)]


def year_of(month: int) -> int:
    """From 1. The last step brings the pointer home, but starts no new year."""
    return min(month // len(MONTHS) + 1, YEARS)


def date_of(month: int) -> str:
    """'Mar Y2'."""
    return "The end" if month == LAST_MONTH else f"{month_name(month)} Y{month // len(MONTHS) + 1}"


def books_chart(history: Sequence[tuple[int, int]]) -> Chart:
    """From the sales and expenses of each month."""
    sales, expenses = zip(*history, strict=True)
    series = Series("Sales", sales, "green"), Series("Expenses", expenses, "red", dashed=True)
    years = {year * len(MONTHS): f"Year {year + 1}" for year in range(YEARS)}
    return Chart(series, LAST_MONTH, MILLION, years, money)


def month_face(
    month: int, till: Till, monthly_cost: int, vitality: Sequence[tuple[str, int]], others: Iterable[Token]
) -> Face:
    """`vitality` is each partner's name, and the month of their token."""
    letters = initials([name for name, _ in vitality])
    tokens = [
        Token(max(month, last), "section", letter, ink=ink)
        for (_, last), letter, ink in zip(vitality, letters, ("blue", "pink"), strict=True)
    ]
    if monthly_cost:
        months_of_cash = -(-max(0, till.cash) // monthly_cost)
        tokens.append(Token(month + months_of_cash, "disc", icon="coins", ink="gold"))
    name = "End" if month == LAST_MONTH else month_name(month)
    return Face(MONTHS, month, [*tokens, *others], (f"Year {year_of(month)}", name, f"{month}/{LAST_MONTH}"))


def till_lines(till: Till) -> list[str]:
    """For the OLED, beside the dial."""
    sales, expenses = (money(dollars).removeprefix("$") for dollars in (till.sales, till.expenses))
    return [f"Sales\t{sales}", f"Exp\t{expenses}", f"{money(till.cash)}\t{till.chits} ch"]
