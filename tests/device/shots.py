"""An enlarged contact sheet of one game's screens: python -m tests.device.shots GAME --out FILE.png"""

from pathlib import Path

import click
from PIL import Image, ImageOps

from companion.device.drawing.canvas import HEIGHT, WIDTH
from companion.installed import catalogue
from companion.table.frames import BOX
from tests.device.bench import Bench
from tests.suite import walk
from tests.suite.cases import Case

GAP = 5
SHOWN_ONCE = ("Pass the box to", "Menu")


def sheet(bitmaps, across=4, scale=3):
    size = (across * (WIDTH + GAP) + GAP, -(-len(bitmaps) // across) * (HEIGHT + GAP) + GAP)
    image = Image.new("RGB", size, "#3a3f48")
    for place, bitmap in enumerate(bitmaps):
        pixels = Image.frombytes("1", (WIDTH, HEIGHT), bitmap.packed()).convert("L")
        corner = (GAP + place % across * (WIDTH + GAP), GAP + place // across * (HEIGHT + GAP))
        image.paste(ImageOps.colorize(pixels, "black", "#dff4ff"), corner)
    return image.resize((size[0] * scale, size[1] * scale), Image.Resampling.NEAREST)


def first_sights(bench):
    firsts = {}
    for screen, output in bench.outputs:
        if output.canvas.placed:
            firsts.setdefault(screen, output.canvas)
    return list(firsts.values())


def screens_of(moment):
    """The match as it stands, then each screen on the way through the move."""
    bench = Bench(walk.evening_at(moment.before, moment.now))
    if moment.offer:
        player = [*moment.before.seats, BOX][moment.seat]
        bench.make(player, bench.evening.offers("m1", player)[moment.offer.id], moment.move.values)
    return first_sights(bench)


@click.command()
@click.argument("game")
@click.option("--out", type=click.Path(path_type=Path), required=True)
@click.option("--players", type=int)
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--skip", default=0, help="Start this many steps into the game.")
@click.option("--most", default=32, help="Screens on the sheet.")
@click.option("--awkward", is_flag=True, help="Use long and foreign names.")
def main(game, out, players, options, skip, most, awkward):
    rulebook = catalogue()[game]
    if not awkward:
        walk.AWKWARD_NAMES = walk.NAMES
    chosen = {name: int(value) if value.isdigit() else value for name, value in (o.split("=", 1) for o in options)}
    moments = walk.walk(Case(rulebook, players or min(rulebook.players[1], max(rulebook.players[0], 2)), chosen))
    firsts = {moment.kind: place for place, moment in reversed(list(enumerate(moments))[skip:])}
    shown = {}
    for place in sorted(firsts.values()):
        for canvas in screens_of(moments[place]):
            title = canvas.placed[0][1]
            shown.setdefault(title if title in SHOWN_ONCE else canvas.bitmap, canvas.bitmap)
    ending = Bench(walk.evening_at(moments[-1].after, moments[-1].now)).wait(3.1).output.canvas.bitmap
    sheet([*list(shown.values())[: most - 1], ending]).save(out)


if __name__ == "__main__":
    main()
