"""The startup on the OLED."""

from collections.abc import Iterator

from companion.games.startup.board import face_of
from companion.games.startup.outlook import Forecast, forecasts, warnings
from companion.games.startup.rules import Revealed, Startup
from companion.games.startup.wording import USES, play_name
from companion.kit import Glance
from companion.kit.dial import dial_sketch
from companion.kit.till import date_of, money
from companion.kit.till_views import closing_glance, month_ahead, till_lines


def glance(game: Startup) -> Glance:
    company, till = game.company, game.company.till
    if game.result:
        return closing_glance(game.result.ending.capitalize(), game.books)
    if isinstance(game.phase, Revealed):
        return Glance(date_of(company.month), lines=list(_plays(game)))
    return Glance(date_of(company.month), lines=[*till_lines(till), _outlook(game)], art=dial_sketch(face_of(game)))


def _plays(game: Startup) -> Iterator[str]:
    for play in game.played:
        yield f"{game.name(play.seat)}\t{USES[play.use]}"
        yield f" {play_name(game.company.parts, play.card, play.use)}"


def _outlook(game: Startup) -> str:
    """The worst danger, or else the next thing that the pointer will reach."""
    if dangers := warnings(game.company, game.name):
        return dangers[0].brief
    for ahead, coming in enumerate(forecasts(game.company), start=1):
        if what := ("Goal" if coming.projects else "Loan" if coming.debts else coming.event):
            return f"{'Event' if what == 'surprise' else what.capitalize()}\tin {ahead}"
    return ""


def ahead(game: Startup) -> list[Glance]:
    if game.result:
        return []
    face = face_of(game)
    return [
        month_ahead(face, each.month, list(_happenings(game, each)), each.funds) for each in forecasts(game.company)
    ]


def _happenings(game: Startup, coming: Forecast) -> Iterator[str]:
    for seat in coming.burnouts:
        yield f"{game.name(seat)}\tout!"
    if coming.event:
        yield f"Sales\t{money(coming.takings)}" if coming.event == "sales" else "Surprise"
    for debt in coming.debts:
        yield f"Repay\t{debt.loan.chits}"
    for project in coming.projects:
        yield f"{project.goal.area.capitalize()}\t{'met' if project.ready else 'due'}"
