"""Blocks that many solutions share."""

from collections.abc import Iterable, Mapping, Sequence

from clustutor.data import Cluster, Label, Point, Points
from clustutor.document import figures
from clustutor.document.blocks import Block, Paragraph, Remark, Section
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline
from clustutor.steps import Note, formula
from clustutor.words import say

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


def sections(prefix: str, bodies: Mapping[str, Sequence[Block]]) -> list[Block]:
    """Each under the title `PREFIX.NAME`. Empty ones are left out."""
    return [Section(say(f"{prefix}.{name}"), body, foldable=True) for name, body in bodies.items() if body]


def numbered(stem: str, number: int, body: Sequence[Block]) -> Section:
    """`Round 2`, with its working."""
    return Section(say(f"answers.{stem}", number=number), body, foldable=True)


def remarks(notes: Iterable[Note]) -> list[Block]:
    """Notes at their place in the working. Those that a narration does not place come at its end."""
    return [Remark(say(f"solving.note.{note.id}"), note.text) for note in notes]


def named_point(label: Label, point: Point) -> Inline:
    """`A (0, 1)`, or just the value where that is the point's name."""
    if label.shown != label and len(point) == 1 and not label.shown.startswith('"'):
        return label
    return [label, " ", formula("({})", point[0]) if len(point) == 1 else coordinates(point)]


def plot(
    caption: Inline,
    points: Points,
    clusters: Sequence[Cluster] | None,
    centres: Sequence[Point] | None,
    symbol: str = "c",
    before: Mapping[int, Point] | None = None,
) -> list[Block]:
    """The clusters as a picture, where the points have one or two dimensions."""
    if not figures.can_plot(points):
        return []
    marks = figures.centres(centres or (), before, symbol)
    return [figures.Scatter(caption, figures.dots(points, clusters or ()), marks)]
