from companion.games.gaduva.bot import careful
from companion.games.gaduva.glances import glance
from companion.games.gaduva.paper import printables
from companion.games.gaduva.rules import Gaduva, set_up
from companion.games.gaduva.views import facts, view
from companion.kit import DICE, One, Option, Rulebook

KEYS = [
    Option("any", "Any Key", "Every Key opens every chest."),
    Option("team", "Team colours", "A Key opens only the chests of its own team."),
]

RULEBOOK = Rulebook(
    id="gaduva",
    title="Knights of Gaduva",
    blurb="Two against two: race to your treasure and home again, picking pockets for a Key on the way.",
    icon="locked-chest",
    players=(4, 4),
    minutes=15,
    options={"dice": DICE, "keys": One(KEYS, label="Keys", default="any")},
    state=Gaduva,
    set_up=set_up,
    view=view,
    glance=glance,
    facts=facts,
    careful=careful,
    printables=printables,
)
