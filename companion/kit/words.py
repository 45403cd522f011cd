"""Small pieces of English that every game needs."""

from collections.abc import Iterable


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """'Ana', 'Ana and Ben', 'Ana, Ben and Cy'."""
    *others, last = [str(thing) for thing in things] or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, one: str, many: str = "") -> str:
    """'1 rock', '2 rocks'."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def clock_text(ms: int, *, round_up: bool = True) -> str:
    """'1:05' or '2:00:00'. Time left rounds up, so that 0:00 means it has really gone."""
    seconds = max(0, -(-ms // 1000) if round_up else ms // 1000)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def shortened(text: str, most: int) -> str:
    """'Wilhelm…', where letters are all one width, as on the OLED."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
