"""Server-sent events. A stream holds no thread and no backlog: it wakes, and sends the newest frame."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from companion.kit import Refused
from companion.server.identity import Caller
from companion.table.table import Table

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

MOST_STREAMS = 1000
HEARTBEAT_SECONDS = 5
"""A phone that vanished is only found out by writing to it."""
HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store")]


@dataclass(eq=False)
class _Stream:
    caller: Caller
    viewer: str | None
    pending: bytes | None
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    last: bytes = b""
    open: bool = True


class Streams:
    """Everything here runs on the event loop."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._streams: set[_Stream] = set()
        self._unsubscribe: Callable[[], None] | None = None

    def __len__(self) -> int:
        return len(self._streams)

    def start(self) -> None:
        loop, home = asyncio.get_running_loop(), threading.get_ident()

        def changed(only: str | None) -> None:
            schedule = loop.call_soon if threading.get_ident() == home else loop.call_soon_threadsafe
            schedule(self._refresh, only)

        def heartbeat() -> None:
            for stream in self._streams:
                stream.stirred.set()
            loop.call_later(HEARTBEAT_SECONDS, heartbeat)

        self._unsubscribe = self.table.subscribe(changed)
        heartbeat()

    def stop(self) -> None:
        if self._unsubscribe:
            self._unsubscribe()
        for stream in self._streams:
            self._close(stream)

    async def serve(self, caller: Caller, receive: Receive, send: Send) -> None:
        viewer = caller.viewer(self.table.people)
        if len(self._streams) >= MOST_STREAMS:
            raise Refused("Too many pages are watching this table. Close one and try again.", "too-many")
        stream = _Stream(caller, viewer, self._event(viewer))
        self._streams.add(stream)
        hang_up = asyncio.ensure_future(self._await_hang_up(stream, receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            while stream.open:
                event, stream.pending = stream.pending, None
                stream.last = event or stream.last
                stream.stirred.clear()
                await send({"type": "http.response.body", "body": event or b":\n\n", "more_body": True})
                await stream.stirred.wait()
            await send({"type": "http.response.body", "body": b""})
        finally:
            hang_up.cancel()
            self._streams.discard(stream)

    async def caught_up(self) -> None:
        """Let what has just changed go out first: one turn of the loop to make the frames, and one to send them."""
        for _ in range(2):
            await asyncio.sleep(0)

    def _refresh(self, only: str | None) -> None:
        events: dict[str | None, bytes] = {}  # all spectators share one
        for stream in self._streams:
            if only is not None and only != stream.viewer:
                continue
            # Asked afresh, because a seat may just have moved to this phone or away from it.
            stream.viewer = viewer = stream.caller.current(self.table.people)
            if viewer not in events:
                events[viewer] = self._event(viewer)
            stream.pending = events[viewer] if events[viewer] != stream.last else None
            if stream.pending:
                stream.stirred.set()

    def _event(self, viewer: str | None) -> bytes:
        return b"data: %b\n\n" % msgspec.json.encode(self.table.frame(viewer))

    async def _await_hang_up(self, stream: _Stream, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._close(stream)

    @staticmethod
    def _close(stream: _Stream) -> None:
        stream.open = False
        stream.stirred.set()
