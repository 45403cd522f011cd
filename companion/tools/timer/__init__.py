from companion.kit import Number, One, Option, Rulebook
from companion.tools.timer.rules import Timer, set_up
from companion.tools.timer.views import facts, glance, view

MODES = [
    Option("countdown", "Sand timer", "Runs once, then waits to be turned."),
    Option("per-turn", "Time a turn", "The same time afresh for every turn."),
    Option("count-up", "Stopwatch", "Adds up each player's time."),
    Option("sudden-death", "Sudden death", "One bank each for the whole game."),
    Option("fischer", "Fischer", "A bank, and extra time after each move."),
    Option("bronstein", "Bronstein", "A bank; the time used comes back, up to a limit."),
    Option("delay", "Delay", "A bank that waits a little each turn."),
    Option("hourglass", "Hourglass", "Two players: what one loses, the other gains."),
    Option("byo-yomi", "Byo-yomi", "A bank, then periods that a move renews."),
]
TWELVE_HOURS = 12 * 3600

RULEBOOK = Rulebook(
    id="timer",
    title="Timer",
    blurb="A sand timer, a turn timer, a stopwatch or a chess clock, for up to eight.",
    icon="hourglass",
    kind="tool",
    players=(0, 8),
    anyone=True,
    options={
        "mode": One(MODES, label="Kind", default="countdown"),
        "seconds": Number(
            1,
            TWELVE_HOURS,
            label="Time",
            unit="seconds",
            step=15,
            default=60,
            when={"mode": [mode.value for mode in MODES if mode.value != "count-up"]},
        ),
        "extra": Number(
            0,
            TWELVE_HOURS,
            label="Extra time",
            unit="seconds",
            default=5,
            when={"mode": ["fischer", "bronstein", "delay", "byo-yomi"]},
        ),
        "periods": Number(1, 30, default=3, when={"mode": ["byo-yomi"]}),
    },
    state=Timer,
    set_up=set_up,
    view=view,
    glance=glance,
    facts=facts,
)
