"""Points, graphs and curves in the terminal."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.document.figures import Curves, Position, Scatter
from clustutor.document.voice import Voice
from clustutor.output.drawing.legend import MOST_LABELLED_DOTS
from clustutor.output.drawing.scales import (
    Range,
    bounds,
    curve_bounds,
    in_plane,
    is_on_a_line,
    least_x_step,
    outline,
    round_step,
    ticks,
)
from clustutor.output.terminal.canvas import Canvas, Cell, colour, symbol
from clustutor.output.terminal.text import Line, length, shortened, width_of, wrapped

CENTRE, ORIGIN, HIGHLIGHT = "+", "∘", "◉"
LONGEST_LABEL = 14
MOST_COLUMNS = 60
CELL_STEPS = (1, 1.25, 2, 2.5, 4, 5)


class Axis(NamedTuple):
    """Values to cells. With a round `step` to the cell, whole coordinates come evenly spaced."""

    span: Range
    step: float

    def at(self, value: float) -> float:
        return value / self.step - math.floor(self.span[0] / self.step + 0.5)

    def cell(self, value: float) -> int:
        return math.floor(self.at(value) + 0.5)

    @property
    def last(self) -> int:
        return self.cell(self.span[1])

    def ticks(self, gap: int, least_step: float = 0.0) -> list[tuple[int, str]]:
        found = ticks(self.span, self.last / gap, least_step)
        found = found if len(found) > 2 else ticks(self.span, 5, least_step)
        return [(self.cell(value), text) for value, text in found]


class Plane:
    """A canvas with a y axis at the left and an x axis below."""

    def __init__(self, x: Axis, y: Axis, width: int, left: int) -> None:
        self.x, self.y, self.left = x, y, left
        self.canvas = Canvas(width)

    def at(self, position: Position) -> tuple[float, float]:
        x, y = in_plane(position)
        return self.left + self.x.at(x), -self.y.at(y)

    def cell(self, position: Position) -> Cell:
        x, y = in_plane(position)
        return self.left + self.x.cell(x), -self.y.cell(y)

    def draw_axes(self, x_ticks: Sequence[tuple[int, str]]) -> None:
        edge, named = self.left - 2, dict(self.y.ticks(2))
        for row in range(self.y.last + 1):
            text = f"{named[row]} ┤" if row in named else "│"
            self.canvas.put(edge + 1 - len(text), -row, [(text, "dim")])
        self.canvas.axis(1, edge, self.left + self.x.last + 1, [(self.left + x, t) for x, t in x_ticks])
        self.canvas.put(edge, 1, [("└", "dim")])


def _step(span: Range, cells: float) -> float:
    return round_step((span[1] - span[0]) / max(cells, 2), CELL_STEPS)


def _margin(y: Axis) -> int:
    return max((len(text) for _, text in y.ticks(2)), default=0) + 3


def _plane(scatter: Scatter, width: int) -> Plane:
    """A cell is twice as high as it is wide. Shapes keep their proportions where that is readable."""
    xs, ys = bounds(scatter)
    is_small = len(scatter.dots) <= 12 and not scatter.ellipses and not scatter.links
    rows, row_steps = (8, (1, 2, 2.5, 5)) if is_small else (14, CELL_STEPS)
    y = Axis(ys, round_step((ys[1] - ys[0]) / rows, row_steps))
    left = _margin(y) if scatter.axes else 6
    finest = _step(xs, min(MOST_COLUMNS, width - left - 6))
    x = Axis(xs, max(finest, y.step / (4 if is_small else 2)))
    if x.last < 10:
        x = Axis(xs, max(finest, _step(xs, 20)))
    flatter = Axis(ys, round_step(2 * x.step, row_steps))
    if flatter.step > y.step and flatter.last >= 4:
        y = flatter
    plane = Plane(x, y, width, _margin(y) if scatter.axes else left)
    if scatter.axes:
        plane.draw_axes(x.ticks(6))
    return plane


def scatter_lines(scatter: Scatter, voice: Voice, width: int) -> list[Line]:
    lines = (_number_line if is_on_a_line(scatter) else _plane_lines)(scatter, voice, width)
    if not scatter.axis_names:
        return lines
    across, *up = [wrapped(voice.spans(name), width, "dim") for name in scatter.axis_names]
    plot_width = max(map(length, lines))
    centred = [[(" " * ((plot_width - length(line)) // 2), ""), *line] for line in across]
    return [*(up[0] if up else []), *lines, *centred]


def _plane_lines(scatter: Scatter, voice: Voice, width: int) -> list[Line]:
    plane = _plane(scatter, width)
    canvas = plane.canvas
    for ellipse in scatter.ellipses:
        canvas.trace([plane.at(point) for point in outline(ellipse)], colour(ellipse.group) or "dim")
    for link in scatter.links:
        canvas.trace([plane.cell(link.start), plane.cell(link.end)], "dim", link.dashed)
    moves = [(plane.cell(c.origin or c.position), plane.cell(c.position)) for c in scatter.centres]
    labels = _put_symbols(canvas, scatter, voice, [plane.cell(dot.position) for dot in scatter.dots], moves)
    rows = range(-plane.y.last - 1, 1 if scatter.axes else 2)
    for cell, text in labels.items():
        canvas.label(text, cell, rows, plane.left if scatter.axes else 0)
    for link in scatter.links:
        if name := voice.plain(link.label):
            _name_link(canvas, name, plane.cell(link.start), plane.cell(link.end))
    return canvas.lines()


def _name_link(canvas: Canvas, name: str, start: Cell, end: Cell) -> None:
    """At its middle if there is room, else a little to one side."""
    (x, y), (end_x, end_y) = start, end
    for share in (0.5, 0.35, 0.65):
        column, row = round(x + (end_x - x) * share - (len(name) - 1) / 2), round(y + (end_y - y) * share)
        if canvas.is_free(column - 1, row, width_of(name) + 2):
            canvas.put(column, row, [(name, "cyan")])
            return


def _number_line(scatter: Scatter, voice: Voice, width: int) -> list[Line]:
    """Dots pile up over the axis, and the centres move along a row below it."""
    xs = bounds(scatter)[0]
    x, left, canvas = Axis(xs, _step(xs, min(MOST_COLUMNS, width - 8))), 2, Canvas(width)

    def column(position: Position) -> int:
        return left + x.cell(in_plane(position)[0])

    canvas.axis(1, 0, x.last + 2 * left, [(left + cell, text) for cell, text in x.ticks(6)])
    cells: list[Cell] = []
    for dot in scatter.dots:
        place = column(dot.position)
        cells.append((place, -min(3, sum(other == place for other, _ in cells))))
    moves = [((column(c.origin or c.position), 3), (column(c.position), 3)) for c in scatter.centres]
    for ellipse in scatter.ellipses:
        reach = [column(point) for point in outline(ellipse)]
        canvas.trace([(min(reach), 0), (max(reach), 0)], colour(ellipse.group) or "dim")
    for (place, row), text in _put_symbols(canvas, scatter, voice, cells, moves).items():
        rows = range(3, 6) if row > 0 else range(-5, 1)
        further = (place, row + 1 if row > 0 else row - 1)
        if not canvas.label(text, (place, row), rows, above=True):
            canvas.label(text, further, rows, above=True)
    return canvas.lines()


def _put_symbols(
    canvas: Canvas, scatter: Scatter, voice: Voice, cells: list[Cell], moves: list[tuple[Cell, Cell]]
) -> dict[Cell, Line]:
    """Returns the labels still to be placed. Things that share a cell share a label."""
    labels: dict[Cell, Line] = {}

    def name(cell: Cell, text: str, style: str) -> None:
        if text:
            earlier = labels.get(cell, [])
            labels[cell] = [*earlier, ("," * bool(earlier) + shortened(text, LONGEST_LABEL), style)]

    for centre, (origin, cell) in zip(scatter.centres, moves, strict=True):
        if origin != cell:
            canvas.trace([origin, cell], colour(centre.group))
            canvas.put(*origin, [(ORIGIN, colour(centre.group))])
    for centre, (_, cell) in zip(scatter.centres, moves, strict=True):
        canvas.put(*cell, [(CENTRE, f"bold {colour(centre.group)}")])
        name(cell, voice.plain(centre.label), f"bold {colour(centre.group)}")
    ungrouped = "×" if any(dot.group is not None for dot in scatter.dots) else "•"
    few = len(scatter.dots) <= MOST_LABELLED_DOTS
    for dot, cell in zip(scatter.dots, cells, strict=True):
        if few or canvas.cells.get(cell, " ")[0] != CENTRE:
            canvas.put(*cell, [symbol(dot.group, dot.hollow, ungrouped)])
        if few:
            name(cell, voice.plain(dot.label), "")
    return labels


def curve_lines(curves: Curves, voice: Voice, width: int) -> list[Line]:
    xs, ys = curve_bounds(curves)
    ys = (0.0, ys[1]) if 0 < ys[0] < ys[1] / 2 else ys
    y = Axis(ys, _step(ys, 10))
    x = Axis(xs, _step(xs, min(MOST_COLUMNS, width - _margin(y) - 3)))
    plane = Plane(x, y, width, _margin(y))
    canvas = plane.canvas
    named = [(x.cell(value), shortened(voice.plain(text), LONGEST_LABEL)) for value, text in curves.ticks]
    plane.draw_axes(named or x.ticks(6, least_x_step(curves)))
    canvas.put(0, -y.last - 1, [(voice.plain(curves.y_name), "dim")])
    x_name = voice.plain(curves.x_name)
    if plane.left + x.last + 3 + width_of(x_name) <= width:
        canvas.put(plane.left + x.last + 3, 1, [(x_name, "dim")])
    else:
        canvas.put(max(0, plane.left + x.last - width_of(x_name)), 3, [(x_name, "dim")])
    for series in curves.series:
        place = plane.cell if series.marked else plane.at
        canvas.trace([place(point) for point in series.points], colour(series.group), series.dashed)
        # One symbol at its peak tells a smooth curve from the others where there is no colour.
        peak = sorted(series.points, key=lambda point: point[1])[-1:] if series.group is not None else []
        for point in series.points if series.marked else peak:
            canvas.put(*plane.cell(point), [symbol(series.group, ungrouped="•")])
    for dot in curves.highlights:
        mark = (HIGHLIGHT, "bold") if dot.group is None else symbol(dot.group, dot.hollow)
        canvas.put(*plane.cell(dot.position), [mark])
    for dot in curves.highlights:
        text = [(voice.plain(dot.label), "bold")]
        canvas.label(text, plane.cell(dot.position), range(-y.last - 1, 1), plane.left, above=True)
    return canvas.lines()
