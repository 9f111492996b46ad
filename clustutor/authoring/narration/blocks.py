"""Blocks that many solutions share."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice

from clustutor.authoring.given import Given
from clustutor.authoring.steps.space import Space
from clustutor.data import Cluster, Label, Pair, PairTable, Point, Points
from clustutor.document import figures
from clustutor.document.blocks import Block, Chosen, Lines, Paragraph, Remark, Table
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline
from clustutor.document.numbering import part_label
from clustutor.document.values import partition
from clustutor.steps import Entry, Formula, Note, Result, formula
from clustutor.words import Message, say

# Past these sizes a solution shows the arithmetic once, and then only results.
MOST_WORKED_ROWS = 8
MOST_FULL_TABLE_ROWS = 15
MOST_MATRIX_SIZE = 12
MOST_MEMBERS_SHOWN = 12


def paragraph(id: str, /, **arguments: Inline) -> Paragraph:
    return Paragraph(say(id, **arguments))


def sentences(parts: Sequence[Inline]) -> Paragraph:
    """Several sentences as one paragraph."""
    return Paragraph([piece for part in parts for piece in (say("solving.space"), part)][1:])


def remarks(notes: Iterable[Note]) -> list[Block]:
    """Notes at their place in the working. Those that a narration does not place come at its end."""
    return [Remark(say(f"solving.note.{note.id}"), note.text) for note in notes]


def named_point(label: Label, point: Point) -> Inline:
    """`A (0, 1)`, or just the value where that is the point's name."""
    if label.shown != label and len(point) == 1 and not label.shown.startswith('"'):
        return label
    return [label, " ", formula("({})", point[0]) if len(point) == 1 else coordinates(point)]


def equation(name: Inline, entry: Entry, key: object = ()) -> Formula:
    """`name = numbers put in = result`"""
    return formula("{} = {}", name, entry.line(key))


def metric_name(space: Space) -> Message:
    return space.metric.title()


def metric_formula(space: Space) -> Message:
    return space.metric.general_formula(space.data.dimensions)


def metric_matrix(space: Space) -> list[Block]:
    """The matrix of a Mahalanobis or quadratic distance; nothing for another metric."""
    matrix = space.metric.form.matrix
    return [paragraph(f"metrics.{space.metric.name}.matrix"), Table((), matrix)] if matrix else []


def with_metric(parts: Sequence[Inline], space: Space) -> list[Block]:
    """A question's sentences, with the one that names the metric at their end."""
    naming = [say("metrics.use", metric=metric_name(space))] if space.points else []
    return [sentences([*parts, *naming]), *metric_matrix(space)]


def given_clusters(given: Given, clusters: Sequence[Cluster], key: str = "clusters") -> Inline:
    """How a question names its clusters, without giving an earlier part's answer away."""
    part = given.source_of(key)
    return partition(clusters) if part is None else say("solving.clusters-from", part=part_label(part))


def triangle(names: Sequence[Inline], cell: Callable[[int, int], Inline]) -> Table:
    """A symmetric matrix as its lower triangle. `cell(row, column)` has column < row."""
    rows = [[names[row], *(cell(row, column) for column in range(row))] for row in range(1, len(names))]
    return Table(["", *names[:-1]], rows)


def pair_matrix(labels: Cluster, table: PairTable, chosen: Collection[Pair] = ()) -> Table:
    def cell(row: int, column: int) -> Inline:
        pair = labels[column], labels[row]
        value = table.get(pair, "")
        return Chosen(value) if pair in chosen else value

    return triangle(labels, cell)


def distance_working(space: Space, entry: Entry, matrix: bool = True) -> list[Block]:
    """How the table `distances` comes from the points: the formula, the first sums, then the matrix."""
    blocks: list[Block] = []
    if space.points and entry.steps:
        count = len(entry.steps) if len(entry.steps) <= 6 else 2
        lines = [equation(formula("d({}, {})", *pair), entry, pair) for pair in islice(entry.steps, count)]
        introduction = "metrics.all-pairs" if count == len(entry.steps) else "metrics.all-pairs-like"
        blocks += [
            paragraph(introduction, metric=metric_name(space), formula=metric_formula(space)),
            Lines(lines),
        ]
    if matrix and 1 < len(space.labels) <= MOST_MATRIX_SIZE:
        blocks.append(pair_matrix(space.labels, entry.pair_table()))
    return blocks


def plot(
    caption: Inline, points: Points, clusters: Sequence[Cluster], centres: Sequence[Point] = ()
) -> list[Block]:
    """The clusters as a picture, where the points have one or two dimensions."""
    if not figures.can_plot(points):
        return []
    return [figures.Scatter(caption, figures.dots(points, clusters), figures.centres(centres))]


def is_at(name: Inline, point: Point) -> Formula:
    """`c₁ = (0, 1)`"""
    return formula("{} = {}", name, Result(point))
