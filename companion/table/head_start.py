"""Makes a step's frames while the disk syncs it, so that people wait for the longer of the two and not for both."""

import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from queue import SimpleQueue

from companion.table import framing
from companion.table.match import Match

Jobs = SimpleQueue[Callable[[], None] | None]

NICENESS = 10


class HeadStart:
    """The frames are only kept with the match. If its commit fails, nobody ever has either."""

    def __init__(self) -> None:
        self.audience: frozenset[str | None] = frozenset()
        """The viewers who will ask for a frame at once."""

    def begin(self, match: Match, bots: frozenset[str], only: str | None, now: int) -> Callable[[], object]:
        """Call it last before the commit, which leaves Python free to draw. Returns the way to wait for the end."""
        viewers = self.audience if only is None else self.audience & {only}
        drawing = threading.Lock()
        if viewers:
            drawing.acquire()
            self._jobs.put(partial(_draw, match, viewers, bots, now, drawing.release))
        return drawing.acquire

    @cached_property
    def _jobs(self) -> Jobs:
        """Not an executor, whose futures would cost a twentieth of a move."""
        jobs = Jobs()
        threading.Thread(target=_work, args=[jobs], name="frames", daemon=True).start()
        weakref.finalize(self, jobs.put, None)
        return jobs


def _work(jobs: Jobs) -> None:
    # On a core that they share, the commit must go first whenever it can, or the two would only take turns.
    if sys.platform == "linux":  # elsewhere these would slow the whole process
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
            os.nice(NICENESS)
    for job in iter(jobs.get, None):
        job()


def _draw(match: Match, viewers: Iterable[str | None], bots: frozenset[str], now: int, end: Callable[[], None]) -> None:
    with suppress(Exception):  # no fault may fail a committed move, and whoever asks for the frame will meet it again
        for viewer in viewers:
            framing.match_frame(match, viewer, bots, now)
    end()
