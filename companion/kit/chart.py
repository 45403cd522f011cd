"""A line chart, for the page and for the OLED."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from companion.kit.picture import Box, Disc, Label, Path, Picture, Point, Shape, through

WIDTH, HEIGHT = 340, 220
LEFT, TOP, RIGHT, BOTTOM = 48, 36, WIDTH - 12, HEIGHT - 24


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[int]
    """One a step, from step 0. None is negative."""
    ink: str
    dashed: bool = False


@dataclass(frozen=True)
class Chart:
    series: Sequence[Series]
    steps: int
    """The horizontal axis reaches at least this far."""
    aim: int
    """A value to rule across the chart. The vertical axis reaches at least this far."""
    step_names: Mapping[int, str]
    worded: Callable[[int], str] = str

    @property
    def scale(self) -> "_Scale":
        steps = max(self.steps, *(len(each.values) - 1 for each in self.series))
        return _Scale(steps, max(self.aim, *(max(each.values) for each in self.series)))


class _Scale(NamedTuple):
    """How far the two axes reach."""

    steps: int
    most: int

    def plotter(self, left: float, top: float, right: float, bottom: float) -> Callable[[float, float], Point]:
        steps, most = self
        return lambda step, value: (
            round(left + (right - left) * step / steps, 1),
            round(bottom - (bottom - top) * value / most, 1),
        )


def chart_picture(chart: Chart, alt: str) -> Picture:
    scale = chart.scale
    shapes = [*_legend(chart), *_grid(scale, chart.aim, tuple(chart.step_names.items()), chart.worded)]
    for series in chart.series:
        points = [_plotted(scale, step, value) for step, value in enumerate(series.values)]
        shapes += [_line(series, points), Disc(*points[-1], 4, series.ink)]
    return Picture(WIDTH, HEIGHT, shapes, alt)


@lru_cache(maxsize=128)  # a chart gains a point at a time
def _plotted(scale: _Scale, step: int, value: int) -> Point:
    return scale.plotter(LEFT, TOP, RIGHT, BOTTOM)(step, value)


@lru_cache(maxsize=2)
def _grid(
    scale: _Scale, aim: int, step_names: tuple[tuple[int, str], ...], worded: Callable[[int], str]
) -> Sequence[Shape]:
    shapes: list[Shape] = []
    for quarter in range(5):
        value = aim * quarter // 4
        y, ink = _plotted(scale, 0, value)[1], "gold" if value == aim else "faint"
        shapes.append(Path(through([(LEFT, y), (RIGHT, y)]), stroke=ink))
        shapes.append(Label(LEFT - 5, y, worded(value), 11, "soft", "end"))
    for step, name in step_names:
        x = _plotted(scale, step, 0)[0]
        shapes.append(Path(through([(x, TOP), (x, BOTTOM + 16)]), stroke="faint"))
        shapes.append(Label(x + 4, BOTTOM + 12, name, 11, "soft", "start"))
    return shapes


def _line(series: Series, points: Sequence[Point]) -> Path:
    return Path(through(points), stroke=series.ink, weight=2.5, dash=5 if series.dashed else 0)


def _legend(chart: Chart) -> Iterator[Shape]:
    for place, series in enumerate(chart.series):
        x = LEFT - 30 + place * (WIDTH - LEFT) / len(chart.series)
        yield _line(series, [(x, 14), (x + 25, 14)])
        yield Label(x + 31, 14, f"{series.name} {chart.worded(series.values[-1])}", 13, anchor="start", bold=True)


def chart_sketch(chart: Chart, side: int) -> Picture:
    plot = chart.scale.plotter(1.5, 0.5, side - 0.5, side - 1.5)
    shapes: list[Shape] = [
        Box(0, 0, 1, side, "ink"),
        Box(0, side - 1, side, 1, "ink"),
        Box(0, int(plot(0, chart.aim)[1]), side, 1, "soft"),
    ]
    for series in chart.series:
        points = through(plot(step, value) for step, value in enumerate(series.values))
        shapes.append(Path(points, stroke="ink", dash=2 if series.dashed else 0))
    return Picture(side, side, shapes)
