from companion.kit import Rulebook, Text
from companion.tools.dice.rules import Dice, set_up
from companion.tools.dice.views import facts, glance, view

RULEBOOK = Rulebook(
    id="dice",
    title="Dice and Draws",
    blurb="Any dice, a coin, who goes first, teams, and a deck or a bag to draw from.",
    icon="rolling-dices",
    kind="tool",
    players=(0, 16),
    anyone=True,
    options={
        "dice": Text(30, label="Dice to start with", default="2d6"),
        "bag": Text(4000, min=0, multiline=True, label="In the bag (blank: 52 cards)", default="", advanced=True),
    },
    state=Dice,
    set_up=set_up,
    view=view,
    glance=glance,
    facts=facts,
)
