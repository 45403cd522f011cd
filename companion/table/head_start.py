"""Makes a step's frames while the disk syncs it, so that people wait for the longer of the two and not for both."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from companion.table import framing
from companion.table.match import Match


class HeadStart:
    """The frames are only kept with the match. If its commit fails, nobody ever has either."""

    def __init__(self) -> None:
        self.audience: frozenset[str | None] = frozenset()
        """The viewers who will ask for a frame at once."""
        self._thread = ThreadPoolExecutor(1, "frames")

    def begin(self, match: Match, bots: frozenset[str], only: str | None, now: int) -> Callable[[], object]:
        """Call it last before the commit, which leaves Python free to draw. Returns the way to wait for the end."""
        viewers = self.audience if only is None else self.audience & {only}
        if not viewers:
            return lambda: None
        return self._thread.submit(_draw, match, viewers, bots, now).exception  # no fault may fail a committed move


def _draw(match: Match, viewers: Iterable[str | None], bots: frozenset[str], now: int) -> None:
    for viewer in viewers:
        framing.match_frame(match, viewer, bots, now)
