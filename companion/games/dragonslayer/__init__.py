from companion.games.dragonslayer.bot import careful
from companion.games.dragonslayer.paper import printables
from companion.games.dragonslayer.rules import Dragonslayer, set_up
from companion.games.dragonslayer.views import facts, glance, view
from companion.kit import DICE, Number, One, Option, Rulebook

MODES = [
    Option("co-op", "Solo or co-op", "Slay every monster. Two players fight side by side."),
    Option("competitive", "Competitive", "For two. Whoever slays more wins."),
]

RULEBOOK = Rulebook(
    id="dragonslayer",
    title="Pocket Dragonslayer",
    blurb="Twenty-one monsters, one die and fifty gold. Pick your fights, arm yourself and clear the realm.",
    icon="dragon-head",
    players=(1, 2),
    minutes=30,
    options={
        "mode": One(MODES, default="co-op"),
        "dice": DICE,
        "years": Number(2, 20, label="Years to do it in", default=4, advanced=True, when={"mode": ["co-op"]}),
    },
    state=Dragonslayer,
    set_up=set_up,
    view=view,
    glance=glance,
    facts=facts,
    careful=careful,
    printables=printables,
)
