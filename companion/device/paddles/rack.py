"""All the paddles at a table, and whose each one is."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.device.paddles.cable import find_ports
from companion.device.paddles.hotplug import Hotplug
from companion.device.paddles.protocol import CLEAR, Light
from companion.device.paddles.typist import Typist
from companion.device.paddles.virtual import VirtualPaddle
from companion.kit import Refused
from companion.table.frames import Frame
from companion.table.table import Table

SETTING = "paddles"
PAIRING_MS = 60_000


@dataclass(frozen=True)
class PaddleStatus:
    serial: str
    port: str | None
    """None for a virtual paddle."""
    player: str | None
    light: Light
    """For the paddle's owner only."""


@dataclass
class _Paddle:
    port: str | None
    typist: Typist


class Paddles:
    """Any thread may call it."""

    def __init__(self, table: Table, ports: Sequence[str] = (), *, usb: bool = True, virtual: int = 0) -> None:
        self.on_change: Callable[[], object] = lambda: None
        self._table = table
        self._lock = threading.RLock()
        self._invitation: tuple[str | None, int] = (None, 0)
        self._frames: dict[str, Frame | None] = {}
        serials = [f"virtual-{number}" for number in range(1, virtual + 1)]
        self._virtual = {serial: VirtualPaddle(serial, partial(self.pressed, serial)) for serial in serials}
        self._connected = {serial: _Paddle(None, Typist(self._table.matches.move)) for serial in serials}
        self._hotplug = Hotplug(partial(find_ports, ports, usb=usb), self)
        self._unsubscribe = table.subscribe(self._drop_frames)

    def start(self) -> None:
        self._hotplug.start()

    def close(self) -> None:
        self._hotplug.close()
        self._unsubscribe()

    def status(self) -> list[PaddleStatus]:
        return [
            PaddleStatus(serial, paddle.port, self._owner(serial), self.light(serial))
            for serial, paddle in self._connected.copy().items()
        ]

    @property
    def pairing(self) -> str | None:
        """The player who has been asked to press a key."""
        player, lapses = self._invitation
        return player if self._table.now() < lapses else None

    def pair(self, player: str | None) -> None:
        """Give this player the next paddle that is pressed; None calls that off."""
        self._invitation = (player, self._table.now() + PAIRING_MS)

    def forget(self, player: str) -> None:
        self._assign(player, None)
        self.on_change()

    def press(self, serial: str, key: str) -> None:
        """Press a virtual paddle's key."""
        if serial not in self._virtual:
            raise ValueError(f"There is no virtual paddle called {serial!r}.")
        self._virtual[serial].press(key)

    # The next four are how `Hotplug` reports, each paddle from its own thread.

    def arrived(self, serial: str, port: str) -> None:
        paddle = _Paddle(port, Typist(self._table.matches.move))
        if self._connected.setdefault(serial, paddle) is not paddle:
            raise OSError(f"another paddle has the serial number {serial}")
        self.on_change()

    def left(self, serial: str) -> None:
        del self._connected[serial]
        self.on_change()

    def pressed(self, serial: str, key: str) -> None:
        frame, paddle = self._frame(serial), self._connected[serial]
        # A paddle in use changes hands only by its clear key, so that play can go on during pairing.
        if (frame is None or key == CLEAR) and self._accept_invitation(serial):
            paddle.typist.clear()
            self.on_change()
        elif frame:
            paddle.typist.press(key, frame, self._table.now())

    def light(self, serial: str) -> Light:
        frame, paddle = self._frame(serial), self._connected.get(serial)
        return paddle.typist.light(frame, self._table.now()) if frame and paddle else "unpaired"

    def _accept_invitation(self, serial: str) -> bool:
        with self._lock:
            if (player := self.pairing) is None:
                return False
            try:
                self._assign(player, serial)
            except Refused:
                return False  # it was not saved, so the box goes on asking
            self.pair(None)
            return True

    def _assign(self, player: str, serial: str | None) -> None:
        with self._lock:
            owners = {each: owner for each, owner in self._owners().items() if owner != player}
            self._table.remember(SETTING, owners | ({serial: player} if serial else {}))
            self._drop_frames()

    def _owners(self) -> dict[str, str]:
        return self._table.setting(SETTING, dict[str, str], {})

    def _owner(self, serial: str) -> str | None:
        frame = self._frame(serial)
        return frame.you if frame else None

    def _frame(self, serial: str) -> Frame | None:
        """Its owner's frame, if they are at the table. Lights ask many times a second, so it is kept."""
        frames = self._frames
        if serial not in frames:
            owner = self._owners().get(serial)
            frame = self._table.frame(owner)
            frames[serial] = frame if any(player.id == owner for player in frame.players) else None
        return frames[serial]

    def _drop_frames(self, _: str | None = None) -> None:
        # A new dict, so that a frame still being made from the old table is kept in the old one.
        self._frames = {}
