"""The only place that builds things and connects them."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from socket import socket

from companion import data_folder, network
from companion.installed import catalogue, printed
from companion.server.catalogue import catalogue_routes
from companion.server.gate import Gate
from companion.server.pages import page_routes
from companion.server.people import people_routes
from companion.server.play import play_routes
from companion.server.serving import Server, listen
from companion.server.site import make_site
from companion.server.streams import Streams
from companion.table.journal import Journal
from companion.table.table import Table


@dataclass(frozen=True)
class App:
    table: Table
    server: Server
    listener: socket
    address: Callable[[], str]
    """Asked each time, because the network may come up after the box does."""

    def serve(self) -> None:
        self.server.run([self.listener])


@contextmanager
def assembled(host: str, port: int, data: Path, when_ready: Callable[[App], None]) -> Iterator[App]:
    with ExitStack() as stack:
        folder = stack.enter_context(data_folder.held(data))
        listener = stack.enter_context(listen(host, port))
        journal = stack.enter_context(closing(Journal(folder / data_folder.DATABASE)))
        table = Table(journal, catalogue())
        stack.enter_context(table.running())
        address = partial(network.site_address, host, listener.getsockname()[1])
        routes = [
            page_routes(),
            people_routes(table),
            play_routes(table),
            catalogue_routes(table.catalogue, partial(printed, table.catalogue)),
        ]
        streams = Streams(table)
        server = Server(Gate(make_site(routes), streams), streams, lambda: when_ready(app))
        app = App(table, server, listener, address)
        yield app
