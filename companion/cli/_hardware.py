"""The options of the commands that use the box's hardware."""

from pathlib import Path

import click

config_option = click.option(
    "--config",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A TOML file that says which board and pins the box has.",
)
hardware_option = click.option(
    "--hardware",
    type=click.Choice(["auto", "pi", "virtual"]),
    default="auto",
    show_default=True,
    help="Real pins and a real screen, or a box on a web page. auto is pi on a Raspberry Pi.",
)


def is_real(hardware: str) -> bool:
    from companion.device.pi import is_pi

    return is_pi() if hardware == "auto" else hardware == "pi"
