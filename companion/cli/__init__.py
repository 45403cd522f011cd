"""The `companion` command. Each module here is the subcommand of its name, and is loaded only to run it."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in iter_modules(__path__) if not module.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"{__name__}.{cmd_name}")
        return next(each for each in vars(module).values() if isinstance(each, click.Command) and each.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        from companion.kit.refusal import Refused
        from companion.trouble import Trouble

        try:
            return super().invoke(ctx)
        except (Refused, Trouble) as fault:
            raise click.ClickException(str(fault)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="table-companion")
def main() -> None:
    """Table Companion keeps time, secrets and count at a board-game table."""
