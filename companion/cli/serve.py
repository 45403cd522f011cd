import logging
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion.cli._options import data_option
from companion.network import EVERY_INTERFACE

if TYPE_CHECKING:
    from companion.app import App


@click.command()
@click.option("--host", default=EVERY_INTERFACE, help="The address to listen on. By default, every interface.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 is any free port.")
@data_option
def serve(host: str, port: int, data: Path) -> None:
    """Run the table."""
    from companion.app import assembled

    logging.basicConfig(format="%(levelname)s: %(message)s")
    # uvicorn stops on these and then raises them again; leaving by SystemExit lets everything close in order.
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: sys.exit(0))
    with assembled(host, port, data, _announce) as app:
        app.serve()


def _announce(app: "App") -> None:
    import segno

    join = f"{app.address()}/j/{app.table.code}"
    click.echo(f"Join at {join}")
    segno.make(join, error="L", micro=False).terminal(compact=True, border=2)
    sys.stdout.flush()
