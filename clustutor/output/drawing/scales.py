"""Round numbers for axes, and short numbers for labels."""

from __future__ import annotations

import math
from collections.abc import Iterable

from clustutor.document.figures import Curves, Ellipse, Position, Scatter
from clustutor.exact import Num
from clustutor.exact.show import show

LARGEST, SMALLEST = 1e300, 1e-300
LONGEST_NUMBER = 10
Range = tuple[float, float]


def finite(value: Num | float) -> float:
    number = float(value)
    return 0.0 if math.isnan(number) else max(-LARGEST, min(LARGEST, number))


def extent(values: Iterable[float]) -> Range:
    """The least and the greatest, moved apart if floats can hardly tell them apart."""
    numbers = [finite(value) for value in values] or [0.0]
    low, high = min(numbers), max(numbers)
    if high - low > max(SMALLEST, 1e-12 * abs(high)):
        return low, high
    margin = max(1.0, 1e-9 * abs(high))
    return low - margin, high + margin


def round_step(least: float, leads: tuple[float, ...] = (1, 2, 5)) -> float:
    """The smallest of 1, 2, 5, 10, 20… or 0.1, 0.2, 0.5… that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(lead * power for lead in (*leads, 10) if lead * power >= least * (1 - 1e-9))


def ticks(span: Range, most: float, least_step: float = 0.0) -> list[tuple[float, str]]:
    """Round values within the span, with at most `most` gaps between them, and their texts."""
    low, high = span
    step = round_step(max((high - low) / max(most, 1), least_step))
    values = [i * step for i in range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)]
    power, top = math.floor(math.log10(step) + 1e-9), math.floor(math.log10(max(-low, high, step)))
    form = f".{max(0, -power)}f" if power > -6 and top < 7 else f".{top - power + 1}g"
    return [(value, format(value, form).replace("-", "−") if value else "0") for value in values]


def number_text(value: Num, places: int | None) -> str:
    text = show(value, places).decimal
    return text if len(text) <= LONGEST_NUMBER else f"{value.digits:.4g}".replace("-", "−")


def in_plane(position: Position) -> tuple[float, float]:
    return finite(position[0]), finite(position[1]) if len(position) > 1 else 0.0


def outline(ellipse: Ellipse, count: int = 48) -> list[tuple[float, float]]:
    """A closed path round the ellipse."""
    (x, y), (a, b) = in_plane(ellipse.centre), map(finite, ellipse.radii)
    cos, sin = math.cos(ellipse.angle), math.sin(ellipse.angle)
    turns = [2 * math.pi * i / count for i in range(count + 1)]
    offsets = [(a * math.cos(turn), b * math.sin(turn)) for turn in turns]
    return [(finite(x + u * cos - v * sin), finite(y + u * sin + v * cos)) for u, v in offsets]


def is_on_a_line(scatter: Scatter) -> bool:
    return all(len(dot.position) == 1 for dot in scatter.dots) and bool(scatter.dots)


def bounds(scatter: Scatter) -> tuple[Range, Range]:
    """The ranges of x and y that hold everything in the plot."""
    positions = [
        *(dot.position for dot in scatter.dots),
        *(place for centre in scatter.centres for place in (centre.position, centre.origin) if place),
        *(place for link in scatter.links for place in (link.start, link.end)),
        *(place for ellipse in scatter.ellipses for place in outline(ellipse)),
    ]
    points = [in_plane(position) for position in positions]
    return extent(x for x, _ in points), extent(y for _, y in points)


def curve_bounds(curves: Curves) -> tuple[Range, Range]:
    points = _points_of(curves)
    return extent(x for x, _ in [*points, *curves.ticks]), extent(y for _, y in points)


def least_x_step(curves: Curves) -> float:
    """An axis of whole numbers, such as k, gets no ticks between them."""
    return float(all(x.is_integer() for x, _ in _points_of(curves)))


def _points_of(curves: Curves) -> list[tuple[float, float]]:
    positions = [point for series in curves.series for point in series.points]
    return [in_plane(each) for each in (*positions, *(dot.position for dot in curves.highlights))]
