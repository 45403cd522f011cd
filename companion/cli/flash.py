"""companion flash: install the paddle firmware."""

import click

NO_PICO = """\
No Pico running MicroPython is plugged in.
A new Pico needs MicroPython first: hold its BOOTSEL button while you plug it in, and copy
the .uf2 file from https://micropython.org/download/RPI_PICO/ to the drive that appears."""


@click.command()
@click.option("--port", "ports", multiple=True, help="A Pico's serial port. By default, every Pico found.")
@click.option("--yes", is_flag=True, help="Do not ask before replacing a Pico's program.")
def flash(ports: tuple[str, ...], yes: bool) -> None:
    """Install the paddle firmware on Picos that run MicroPython."""
    from companion.bundled import folder
    from companion.device.paddles.cable import find_ports
    from companion.device.paddles.flashing import install

    targets = list(ports) or find_ports([])
    if not targets:
        raise click.ClickException(NO_PICO)
    if not yes:
        click.confirm(f"Replace the program on {', '.join(targets)}?", abort=True)
    failures = 0
    for port in targets:
        try:
            install(folder("firmware"), port)
        except OSError as error:
            failures += 1
            click.echo(f"Could not flash {port}: {error}", err=True)
        else:
            click.echo(f"{port} is now a paddle.")
    if failures:
        raise SystemExit(1)
