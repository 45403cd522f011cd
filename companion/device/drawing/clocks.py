"""Time as it is shown."""

from companion.device.drawing.canvas import Canvas
from companion.kit.widgets import Clock
from companion.kit.words import clock_text


def reading(clock: Clock, elapsed: int = 0) -> str:
    return clock_text(clock.ms + clock.rate * elapsed, round_up=clock.rate <= 0)


def ticking(canvas: Canvas, clock: Clock, elapsed: int | None) -> str:
    """The reading, with the canvas told when it will next change. With `elapsed` None, time stands still."""
    if elapsed is None:
        return reading(clock)
    ms = clock.ms + clock.rate * elapsed
    if clock.rate > 0:
        canvas.again_in(1000 - ms % 1000)
    elif clock.rate < 0 < ms:
        canvas.again_in(ms % 1000 or 1000)
    return reading(clock, elapsed)
