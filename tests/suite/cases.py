"""Every game and tool, at each player count and with each option.

A game can steer the suite with a `hints.py` in its own test folder, holding any of:

    EXTRA        [(players, options), ...]: more cases, for combinations and for options that are not choices
    MOST_STEPS   how long a random game may take before it counts as endless
    pools(game)  lists of `Hidden` whose items could be swapped with each other in some other deal. By default,
                 items of one type could be.
"""

import sys
from dataclasses import dataclass, field
from importlib import import_module
from types import SimpleNamespace

import pytest

from companion.installed import catalogue
from companion.kit import One, Rulebook
from companion.shelf import shelf
from docs import lone_wolf


@dataclass(frozen=True, eq=False)
class Case:
    rulebook: Rulebook
    players: int
    options: dict = field(default_factory=dict)
    skill: str = "random"
    thorough: bool = False
    """The game's main cases, of which more steps are examined closely."""

    def __str__(self):
        options = "".join(f"-{name}={str(value)[:12]}" for name, value in self.options.items())
        return f"{self.rulebook.id}-{self.players}-{self.skill}{options}"

    @property
    def hints(self):
        return hints_for(self.rulebook)


def hints_for(rulebook):
    package = sys.modules[rulebook.state.__module__].__package__
    try:
        return import_module(package.replace("companion.", "tests.") + ".hints")
    except ModuleNotFoundError:
        return SimpleNamespace()


def cases_of(rulebook):
    fewest, most = rulebook.players
    usual = min(most, max(fewest, 2))
    counts = range(fewest, most + 1) if most <= 8 else sorted({fewest, usual, max(fewest, 3), 5, most})
    for players in counts:
        yield Case(rulebook, players, thorough=players == usual)
    if rulebook.careful and not rulebook.rules_page:
        yield Case(rulebook, most, skill="careful", thorough=True)
    for name, option in rulebook.options.items():
        if isinstance(option, One):
            needed = {other: values[0] for other, values in (option.when or {}).items()}
            values = [each.value for each in option.form(name).options if each.value != option.default]
            yield from (Case(rulebook, usual, needed | {name: value}) for value in values)
    for players, options in getattr(hints_for(rulebook), "EXTRA", ()):
        yield Case(rulebook, players, options)


RULEBOOKS = [
    *catalogue(),
    lone_wolf.RULEBOOK,
    *(shelf.checked(shelf.example(name).encode()) for name in shelf.EXAMPLES),
]
CASES = [case for rulebook in RULEBOOKS for case in cases_of(rulebook)]

# A game's tests share one worker, so that each of its cases is played only once.
every_case = pytest.mark.parametrize(
    "case", [pytest.param(case, id=str(case), marks=pytest.mark.xdist_group(case.rulebook.id)) for case in CASES]
)
every_rulebook = pytest.mark.parametrize(
    "rulebook", [pytest.param(book, id=book.id, marks=pytest.mark.xdist_group(book.id)) for book in RULEBOOKS]
)
