from companion.kit import Number, One, Option, Rulebook, Text
from companion.tools.score.counting import LIMIT, LONGEST_NAME, OWNERS
from companion.tools.score.rules import Score, set_up
from companion.tools.score.views import facts, glance, view

MODES = [Option("counters", "Counters", "Life, gold, points: tap up and down."), Option("pad", "A pad, by round")]
COUNTERS = {"mode": ["counters"]}

RULEBOOK = Rulebook(
    id="score",
    title="Score",
    blurb="Counters with limits and alarms, or a score pad that adds itself up.",
    icon="abacus",
    kind="tool",
    players=(0, 16),
    anyone=True,
    options={
        "mode": One(MODES, label="Keep", default="counters"),
        "name": Text(LONGEST_NAME, label="Counter's name", default="Points", when=COUNTERS),
        "start": Number(-LIMIT, LIMIT, label="Starts at", default=0, when=COUNTERS),
        "best": One(["highest", "lowest"], label="Winning score", default="highest"),
        "owners": One(OWNERS, label="For", default="each", when=COUNTERS, advanced=True),
        "min": Number(-LIMIT, LIMIT, label="Lower limit", default=-LIMIT, when=COUNTERS, advanced=True),
        "max": Number(-LIMIT, LIMIT, label="Upper limit", default=LIMIT, when=COUNTERS, advanced=True),
    },
    state=Score,
    set_up=set_up,
    view=view,
    glance=glance,
    facts=facts,
)
