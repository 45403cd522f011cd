"""An on-screen paddle: the same protocol, with no serial port."""

import itertools
import threading
from collections.abc import Callable

from companion.device.paddles.protocol import KEYS, VERSION, Session, encode


class VirtualPaddle:
    def __init__(self, serial: str, on_key: Callable[[str], None]) -> None:
        self._session = Session(on_key)
        self._numbers = itertools.count(1)
        self._one_at_a_time = threading.Lock()
        self._session.receive(encode("PADDLE", self._session.name, VERSION, serial))

    def press(self, key: str) -> None:
        if key not in list(KEYS):
            raise ValueError(f"A paddle has no key {key!r}. Its keys are 0 to 9, * and #.")
        with self._one_at_a_time:
            self._session.receive(encode("KEY", self._session.name, str(next(self._numbers)), key))
