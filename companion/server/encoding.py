"""Answers and frames as JSON."""

import msgspec
from msgspec.structs import replace

from companion.table.frames import Frame
from companion.table.writer import log

MOST_KEPT = 100


def _left_out(thing: object) -> None:
    """One game's bug must not take the frame from everyone."""
    log.error("A %s cannot be sent as JSON.", type(thing).__name__)


encoded = msgspec.json.Encoder(enc_hook=_left_out).encode


class Encoder:
    """The board and the log are most of a frame, and are the very same objects in everyone's. Each is encoded once."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, msgspec.Raw]] = {}

    def encode(self, frame: Frame) -> bytes:
        if len(self._kept) > MOST_KEPT:
            self._kept.clear()
        matches = [
            replace(match, widgets=[self._once(widget) for widget in match.widgets], log=self._once(match.log))
            for match in frame.matches
        ]
        return encoded(replace(frame, matches=matches))

    def _once(self, part: object) -> msgspec.Raw:
        if id(part) not in self._kept:
            # The part is kept too, or another could be given its id.
            self._kept[id(part)] = part, msgspec.Raw(encoded(part))
        return self._kept[id(part)][1]
