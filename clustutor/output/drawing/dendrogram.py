"""Dendrograms as shapes: upright as in a textbook if the leaves fit, else on their side."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.data import membership
from clustutor.document.figures import Dendrogram
from clustutor.document.voice import Voice
from clustutor.output.drawing import shapes as s
from clustutor.output.drawing.branches import Branches, branches
from clustutor.output.drawing.scales import number_text
from clustutor.output.drawing.sketch import Key, Scale, Sketch, margin_for
from clustutor.words import say

WIDEST = 600
ROW = 14
ROWS_TO_A_PAGE = 56
MOST_HEIGHTS = 30


def dendrogram_drawings(figure: Dendrogram, voice: Voice, paged: bool) -> list[s.Drawing]:
    """With `paged`, a tree that is longer than a page comes in several pieces."""
    tree, clusters = branches(figure, voice.places), membership(figure.clusters)
    names = [s.clipped(voice.plain(leaf), 150) for leaf in tree.leaves]
    groups = [clusters.get(leaf) for leaf in tree.leaves]
    places = [float(i) for i in range(len(names))]
    for node in tree.nodes[len(names) :]:
        places.append((places[node.children[0]] + places[node.children[-1]]) / 2)
        below = {groups[child] for child in node.children}
        groups.append(below.pop() if len(below) == 1 else None)
    pitch = max(34.0, min(56, 300 / len(names)), *(s.text_width(name) + 8 for name in names))
    if pitch * len(names) <= WIDEST - 50:
        sheets = [_upright(tree, names, groups, places, pitch)]
    else:
        most = ROWS_TO_A_PAGE if paged else len(names)
        pages = [range(start, min(start + most, len(names))) for start in range(0, len(names), most)]
        sheets = [_sideways(tree, names, groups, places, rows) for rows in pages]
    if figure.cut is not None:
        text = voice.plain(say("output.cut", height=number_text(figure.cut, voice.places)))
        key: Key = (lambda at: [_cut((at[0] - 9, at[1]), (at[0] + 9, at[1]))], text)
        sheets[-1].legend([key], WIDEST)
    return [sketch.drawing() for sketch in sheets]


def _cut(start: s.XY, end: s.XY) -> s.Stroke:
    return s.Stroke([start, end], s.ALERT, 1.3, dashed=True)


def _heights(tree: Branches, start: float, end: float) -> Scale:
    low, high = tree.span
    high += (high - low) * 0.04
    return Scale((low, high), start, end) if tree.sign > 0 else Scale((-high, -low), end, start)


def _brackets(
    tree: Branches, groups: list[int | None], places: list[float]
) -> Iterator[tuple[list[s.XY], str]]:
    """The line from each node up and across to its parent, as places among the leaves and heights."""
    for parent, node in enumerate(tree.nodes):
        colour = s.INK if groups[parent] is None else s.colour_of(groups[parent])
        for child in node.children:
            foot, top = tree.sign * tree.nodes[child].level, tree.sign * node.level
            yield [(places[child], foot), (places[child], top), (places[parent], top)], colour


def _upright(
    tree: Branches, names: list[str], groups: list[int | None], places: list[float], pitch: float
) -> Sketch:
    bottom = 190 if len(names) < 8 else 240
    y = _heights(tree, bottom, 14)
    left = margin_for(y.span)
    x = Scale((-0.6, len(names) - 0.4), left, left + pitch * (len(names) + 0.2))
    sketch = Sketch(x.end + 4, bottom + 26)
    sketch.within = (left, 0, sketch.width, bottom)
    if any(node.text for node in tree.nodes):
        sketch.y_axis(y, left, y.ticks(28), left)
    for corners, colour in _brackets(tree, groups, places):
        points = [(x(place), y(height)) for place, height in corners]
        sketch.shapes.append(s.Stroke(points, colour, 1.4))
        sketch.avoid(points)
    if tree.cut is not None:
        ends = [(left, y(tree.sign * tree.cut)), (x.end, y(tree.sign * tree.cut))]
        sketch.shapes.append(_cut(*ends))
        sketch.avoid(ends)
    for i, name in enumerate(names):
        sketch.shapes += [
            s.marker((x(i), bottom), groups[i], 3.6),
            s.beside(x(i), bottom + 15, name, "middle"),
        ]
        sketch.take((x(i), bottom), 4)
    for node, place in zip(tree.nodes, places, strict=True):
        sketch.label((x(place), y(tree.sign * node.level)), node.text, gap=6)
    return sketch


def _sideways(
    tree: Branches, names: list[str], groups: list[int | None], places: list[float], rows: range
) -> Sketch:
    left = max(map(s.text_width, names)) + 12
    has_heights = len(names) <= MOST_HEIGHTS
    bottom = (ROW + 6 * has_heights) * len(rows)
    x, y = _heights(tree, left, WIDEST - 70), Scale((rows.start - 0.5, rows.stop - 0.5), 0, bottom)
    sketch = Sketch(WIDEST - 30, bottom + 24)
    sketch.within = (left, 0, sketch.width, bottom)
    if any(node.text for node in tree.nodes):
        sketch.x_axis(x, bottom + 2, x.ticks(45), None if has_heights else 0)
    for corners, colour in _brackets(tree, groups, places):
        points = [(x(height), y(place)) for place, height in corners]
        ends = [point[1] for point in points]
        if max(ends) >= 0 and min(ends) <= bottom:
            shown = points if 0 <= ends[0] <= bottom else points[1:]
            shown = [(across, max(0, min(bottom, down))) for across, down in shown]
            sketch.shapes.append(s.Stroke(shown, colour, 1.2))
            sketch.avoid(shown if has_heights else [])
    if tree.cut is not None:
        sketch.shapes.append(_cut((x(tree.sign * tree.cut), 0), (x(tree.sign * tree.cut), bottom)))
    for i in rows:
        sketch.shapes += [s.marker((left, y(i)), groups[i], 3.0), s.beside(left - 8, y(i), names[i], "end")]
    if has_heights:
        for node, place in zip(tree.nodes, places, strict=True):
            sketch.label((x(tree.sign * node.level), y(place)), node.text, gap=5)
    return sketch
