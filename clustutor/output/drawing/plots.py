"""Points, graphs and curves as shapes."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from clustutor.document.figures import Curves, Position, Scatter, Series
from clustutor.document.voice import Voice
from clustutor.output.drawing import shapes as s
from clustutor.output.drawing.legend import MOST_LABELLED_DOTS, named_groups
from clustutor.output.drawing.scales import (
    Range,
    bounds,
    curve_bounds,
    in_plane,
    is_on_a_line,
    least_x_step,
    outline,
)
from clustutor.output.drawing.sketch import Key, Scale, Sketch, margin_for, widened
from clustutor.words import say

Place = Callable[[Position], s.XY]
PADDING = 24  # between the outermost point and the frame, for its label
BELOW_AXIS = 22
AXIS_NAME = 18
# One axis may be this many times as long as the other before equal scales are given up.
MOST_LOPSIDED = 12


def scatter_drawing(scatter: Scatter, voice: Voice, width: float) -> s.Drawing:
    on_a_line = is_on_a_line(scatter)
    axis_names = [voice.plain(name) for name in scatter.axis_names]
    sketch, place = _line_frame(scatter, width) if on_a_line else _plane_frame(scatter, width)
    for ellipse in scatter.ellipses:
        points = [place(point) for point in outline(ellipse)]
        if on_a_line:
            (left, y), (right, _) = min(points), max(points)
            points = s.box(left, y - 8, right, y + 8)
        sketch.shapes.append(s.Patch(points, s.colour_of(ellipse.group), 0.06, 0.8))
        sketch.avoid(points)
    for link in scatter.links:
        ends = [place(link.start), place(link.end)]
        sketch.shapes.append(s.Stroke(ends, s.ALERT if link.dashed else s.SOFT, 1.0, link.dashed))
        sketch.avoid(ends)
    names = _draw_dots(sketch, scatter, voice, place)
    # On a line the centres have a lane of their own, below the axis.
    lane = 44 if on_a_line else 0
    centres = [(x, y + lane) for x, y in (place(centre.position) for centre in scatter.centres)]
    rings = list(centres)
    for centre, at in zip(scatter.centres, centres, strict=True):
        colour = s.colour_of(centre.group)
        if centre.has_moved:
            x, y = place(centre.origin or ())
            sketch.shapes += [*_origin((x, y + lane), colour), *s.arrow((x, y + lane), at, colour, 8)]
            sketch.avoid([(x, y + lane), at])
            rings.append((x, y + lane))
        sketch.shapes += s.target(at, colour)
    for at in rings:
        sketch.take(at, 7.5)
    for at, texts in names.items():
        is_ringed = any(math.dist(at, ring) < 5 for ring in rings)
        sketch.label(at, ", ".join(texts), gap=11 if is_ringed else 7, upwards=on_a_line)
    if on_a_line:
        sketch.within = (0, sketch.within[3] + BELOW_AXIS, sketch.width, sketch.height)
    for centre, at in zip(scatter.centres, centres, strict=True):
        sketch.label(at, voice.plain(centre.label), s.colour_of(centre.group), 11)
    for link in scatter.links:
        (x, y), (end_x, end_y) = place(link.start), place(link.end)
        sketch.label(((x + end_x) / 2, (y + end_y) / 2), voice.plain(link.label), s.SOFT, 3)
    _name_axes(sketch, axis_names, width)
    sketch.legend(_scatter_keys(scatter, voice), width)
    return sketch.drawing()


def _name_axes(sketch: Sketch, names: list[str], widest: float) -> None:
    """The first goes under the plot, and the second over its upright axis."""
    if not names:
        return
    across, *up = [s.clipped(name, widest) for name in names]
    sketch.width = max(sketch.width, *map(s.text_width, (across, *up)))
    sketch.shapes += [s.beside(sketch.width / 2, sketch.height + 7, across, "middle")]
    sketch.shapes += [s.beside(0, 8, name) for name in up]
    sketch.height += AXIS_NAME


def _origin(at: s.XY, colour: str) -> list[s.Shape]:
    return [s.Disc(at, 7, colour, 0.0, 0.6)]


def _marker(group: int | None, at: s.XY) -> list[s.Shape]:
    return [s.marker(at, group)]


def _draw_dots(sketch: Sketch, scatter: Scatter, voice: Voice, place: Place) -> dict[s.XY, list[str]]:
    """Returns the labels, by place: points that coincide share one."""
    few = len(scatter.dots) <= MOST_LABELLED_DOTS
    grouped = any(dot.group is not None for dot in scatter.dots)
    names: dict[s.XY, list[str]] = {}
    for dot in scatter.dots:
        at = place(dot.position)
        if grouped and dot.group is None and not dot.hollow:
            sketch.shapes += s.cross(at, s.INK)
        else:
            sketch.shapes.append(s.marker(at, dot.group, 4.2 if few else 3.0, dot.hollow))
        sketch.take(at, 5 if few else 2)
        if few and (text := voice.plain(dot.label)):
            names.setdefault(at, []).append(text)
    return names


def _scatter_keys(scatter: Scatter, voice: Voice) -> list[Key]:
    keys: list[Key] = [
        (partial(_marker, group), voice.plain(say("output.cluster", number=group + 1)))
        for group in named_groups(dot.group for dot in scatter.dots)
    ]
    if scatter.centres:
        keys.append((partial(s.target, colour=s.SOFT), voice.plain(say("output.centre"))))
    if any(centre.has_moved for centre in scatter.centres):
        keys.append((partial(_origin, colour=s.SOFT), voice.plain(say("output.origin"))))
    return keys


def _padded(span: Range, start: float, end: float) -> Scale:
    return Scale(widened(span, PADDING / (abs(end - start) - 2 * PADDING)), start, end)


def _line_frame(scatter: Scatter, width: float) -> tuple[Sketch, Place]:
    x = _padded(bounds(scatter)[0], 2, width - 2)
    places = sorted(x(in_plane(dot.position)[0]) for dot in scatter.dots)
    is_crowded = any(b - a < 26 for a, b in pairwise(places))
    level = 58 if is_crowded and len(places) <= MOST_LABELLED_DOTS else 26
    sketch = Sketch(width, level + 10 + BELOW_AXIS + (30 if scatter.centres else 0))
    sketch.x_axis(x, level + 10, x.ticks(36))
    sketch.within = (0, 0, width, level + 10)
    return sketch, lambda position: (x(in_plane(position)[0]), level)


def _plane_frame(scatter: Scatter, width: float) -> tuple[Sketch, Place]:
    """Both axes have one scale where they can, so that distances look as they are."""
    xs, ys = bounds(scatter)
    left = margin_for(ys) + 4 if scatter.axes else 0
    most_across, most_down = width - left - 6 - 2 * PADDING, min(210, width * 0.55)
    x_length, y_length = xs[1] - xs[0], ys[1] - ys[0]
    across, down = most_across, most_down * 0.7
    if 1 / MOST_LOPSIDED <= x_length / y_length <= MOST_LOPSIDED:
        unit = min(most_across / x_length, most_down / y_length)
        across, down = max(x_length * unit, 90), max(y_length * unit, 40)
        xs, ys = (
            widened(xs, (across / unit / x_length - 1) / 2),
            widened(ys, (down / unit / y_length - 1) / 2),
        )
    top = 6 + AXIS_NAME * bool(scatter.axis_names)
    x, y = _padded(xs, left, left + across + 2 * PADDING), _padded(ys, top + down + 2 * PADDING, top)
    sketch = Sketch(x.end + 6, y.start + (BELOW_AXIS if scatter.axes else 0))
    sketch.within = (left, top - 6, sketch.width, y.start)
    if scatter.axes:
        sketch.x_axis(x, y.start, x.ticks(27), y.end)
        sketch.y_axis(y, left, y.ticks(27), x.end)
    return sketch, lambda position: (x(in_plane(position)[0]), y(in_plane(position)[1]))


def curves_drawing(curves: Curves, voice: Voice, width: float) -> s.Drawing:
    xs, ys = curve_bounds(curves)
    ys = (0.0, ys[1] * 1.1) if 0 <= ys[0] < ys[1] / 2 else widened(ys, 0.1)
    left, bottom = margin_for(ys), 200
    x, y = Scale(widened(xs, 0.05), left, width - 6), Scale(ys, bottom, 24)
    sketch = Sketch(width, bottom + BELOW_AXIS + 16)
    sketch.within = (left, 16, width, bottom)
    named = [(value, s.clipped(voice.plain(text), 70)) for value, text in curves.ticks]
    sketch.x_axis(x, bottom, named or x.ticks(30, least_x_step(curves)))
    sketch.y_axis(y, left, y.ticks(28), x.end)
    sketch.shapes += [
        s.beside(2, 9, s.clipped(voice.plain(curves.y_name), width)),
        s.beside(
            (left + width) / 2, bottom + 29, s.clipped(voice.plain(curves.x_name), width - left), "middle"
        ),
    ]
    for series in curves.series:
        places = [(x(a), y(b)) for a, b in map(in_plane, series.points)]
        sketch.shapes += _series(series, places, max(places, key=lambda at: -at[1], default=None))
        sketch.avoid(places)
    spots = [(x(a), y(b)) for a, b in (in_plane(dot.position) for dot in curves.highlights)]
    for dot, at in zip(curves.highlights, spots, strict=True):
        is_ring = dot.group is None
        sketch.shapes.append(
            s.Disc(at, 6, s.ALERT, 0.15, 1.4) if is_ring else s.marker(at, dot.group, 4.2, dot.hollow)
        )
        sketch.take(at, 6)
    for dot, at in zip(curves.highlights, spots, strict=True):
        sketch.label(at, voice.plain(dot.label), gap=9)
    keys: list[Key] = [
        (partial(_sample, each), voice.plain(each.name)) for each in curves.series if each.name
    ]
    sketch.legend(keys if len(curves.series) > 1 else [], width)
    return sketch.drawing()


def _series(series: Series, places: list[s.XY], peak: s.XY | None) -> list[s.Shape]:
    """A smooth curve bears its cluster's shape once, at its peak."""
    marked = places if series.marked else [peak] if peak and series.group is not None else []
    line = [s.Stroke(places, s.colour_of(series.group), 1.5, series.dashed)] if len(places) > 1 else []
    return [*line, *(s.marker(at, series.group, 3.2 if len(marked) <= 40 else 1.8) for at in marked)]


def _sample(series: Series, at: s.XY) -> list[s.Shape]:
    line = _series(series._replace(marked=False), [(at[0] - 9, at[1]), (at[0] + 9, at[1])], at)
    return [*line, s.marker(at, None, 3.2)] if series.marked and series.group is None else line
