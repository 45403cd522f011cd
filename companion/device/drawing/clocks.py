"""Time as it is shown."""

from companion.device.drawing.canvas import Canvas
from companion.kit.widgets import Clock


def as_time(seconds: int) -> str:
    minutes, rest = divmod(abs(seconds), 60)
    sign = "-" if seconds < 0 else ""
    return f"{sign}{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{sign}{minutes}:{rest:02}"


def reading(clock: Clock, elapsed: int = 0) -> str:
    """Time left rounds up, so that 0:00 means that it has run out. Time used rounds down."""
    ms = max(0, clock.ms + clock.rate * elapsed)
    return as_time(ms // 1000 if clock.rate > 0 else -(-ms // 1000))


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
