"""The river on the OLED: a few rows, at seven pixels a cell, flowing up the screen."""

from collections.abc import Iterator
from functools import lru_cache

from companion.games.raft.course import Route
from companion.games.raft.river import QUICK, RAPIDS, ROCK, Cell, River
from companion.kit.picture import Box, Disc, Path, Picture, Point, Shape, through
from companion.kit.widgets import ART_HEIGHT


def _side(river: River) -> int:
    return 7 if river.width <= 7 else 5


def _middle(river: River, raft: Cell, cell: Cell) -> Point:
    side = _side(river)
    return 2 + cell[0] * side + side // 2, ART_HEIGHT - 1 - side // 2 - (cell[1] - raft[1]) * side


@lru_cache(maxsize=4)
def river_sketch(river: River, raft: Cell, *over: Shape) -> Picture:
    side = _side(river)
    width, (x, y), half = river.width * side + 4, _middle(river, raft, raft), side // 2
    shapes = [
        Box(0, 0, 1, ART_HEIGHT, "soft"),
        Box(width - 1, 0, 1, ART_HEIGHT, "soft"),
        *_water(river, raft),
        *over,
        Box(x - half, y - half, side, side, "paper", "ink"),
        Box(x, y - half, 1, side, "ink"),
    ]
    return Picture(width, ART_HEIGHT, shapes)


def route_sketch(river: River, route: Route) -> Picture:
    start = route.cells[0]
    points = [_middle(river, start, cell) for cell in route.cells]
    line, (x, y) = through((x + 0.5, y + 0.5) for x, y in points), points[-1]
    trail = Path(line, stroke="paper", weight=3), Path(line, stroke="ink")
    return river_sketch(river, start, *trail, Disc(x + 0.5, y + 0.5, 2.5, "paper", "ink"))


def _water(river: River, raft: Cell) -> Iterator[Shape]:
    side = _side(river)
    for row in range(raft[1], min(raft[1] + ART_HEIGHT // side, river.length + 1)):
        for column in range(river.width):
            (x, y), water = _middle(river, raft, (column, row)), river.at((column, row))
            if row == river.length:
                yield Box(x - side // 2, y - 1, side, 4, "soft")
            elif water == ROCK:
                yield Box(x - side // 2 + 1, y - side // 2 + 1, side - 2, side - 2, "ink", corner=1)
            else:
                length = {QUICK: 2, RAPIDS: 4}.get(water, 1)  # the faster the water, the longer its streak
                yield Box(x, y - length // 2, 1, length, "ink")
