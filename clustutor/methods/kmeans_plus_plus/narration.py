"""K-means++ in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.narration.blocks import (
    MOST_WORKED_ROWS,
    named_point,
    numbered,
    paragraph,
    plot,
    remarks,
)
from clustutor.authoring.narration.centres import named_centroids
from clustutor.authoring.narration.distances import metric_formula, metric_name, with_metric
from clustutor.authoring.narration.lines import equation
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.seeding import GivenPick
from clustutor.authoring.steps.space import Space
from clustutor.data import Label
from clustutor.document.blocks import Block, Chosen, Lines, Table
from clustutor.document.inline import Inline, Listed
from clustutor.document.numbering import part_label
from clustutor.exact import total
from clustutor.methods.kmeans_plus_plus.algorithm import Drawn, Setup
from clustutor.steps import Note, Result, Trace, formula, joined_by
from clustutor.words import say

# A longer table keeps only the points around the pick.
MOST_TABLE_ROWS = 20
ROWS_AROUND_PICK = 2


def question(solved: Solved[Setup]) -> list[Block]:
    setup, part = solved.setup, solved.given.source_of("chosen")
    parts = [
        say("kmeans_plus_plus.question", k=setup.k),
        say("kmeans_plus_plus.question.chosen", points=Listed(setup.chosen), count=len(setup.chosen))
        if part is None
        else say("kmeans_plus_plus.question.from-part", part=part_label(part)),
    ]
    if setup.draws:
        parts.append(
            say("kmeans_plus_plus.question.draws", draws=joined_by(", ", setup.draws), count=len(setup.draws))
        )
    if len(setup.chosen) + len(setup.draws) < setup.k:
        parts.append(say("kmeans_plus_plus.question.likeliest"))
    return with_metric(parts, setup.space)


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace, space = solved.setup, solved.trace, solved.setup.space
    picks = trace["picks"].value
    first = "kmeans_plus_plus.first" if "chosen" in solved.given else "kmeans_plus_plus.first.default"
    blocks: list[Block] = [paragraph(first, point=picks[0])]
    if setup.k > 1:
        blocks.append(paragraph("kmeans_plus_plus.rule"))
    if setup.k > 1 and space.points and not space.metric.is_euclidean:
        metric, rule = metric_name(space), metric_formula(space)
        blocks.append(paragraph("kmeans_plus_plus.metric", metric=metric, formula=rule))
    for number, pick in enumerate(trace.each("pick")[1:], 2):
        body = _pick(space, pick, picks[: number - 1])
        blocks.append(numbered("pick", number, body))
    if not (centres := solved.outcome.centres):
        return [*blocks, paragraph("kmeans_plus_plus.result.matrix", points=Listed(picks))]
    blocks.append(
        paragraph("kmeans_plus_plus.result", points=Listed(picks), centroids=named_centroids(centres))
    )
    return blocks + plot(say("kmeans_plus_plus.plot"), space.points, (), centres)


def _pick(space: Space, pick: Trace, earlier: Sequence[Label]) -> list[Block]:
    squares, step, point = pick["squared_distances"], pick["point"].steps[()], pick["point"].value
    id = "kmeans_plus_plus.measure" if len(earlier) == 1 else "kmeans_plus_plus.measure.again"
    blocks: list[Block] = [paragraph(id, point=earlier[-1])]
    shown = space.labels
    worked = len(shown) <= MOST_WORKED_ROWS and space.data.dimensions <= 2 and not isinstance(step, Drawn)
    if not worked:
        blocks.append(Lines([[point, ": ", equation("D²", squares, point)]]))
    if len(shown) > MOST_TABLE_ROWS:
        at = shown.index(point)
        shown = shown[max(0, at - ROWS_AROUND_PICK) : at + ROWS_AROUND_PICK + 1]
        blocks.append(paragraph("kmeans_plus_plus.excerpt", count=len(space.labels)))
    blocks.append(_table(space, pick, shown, worked))
    chance = pick["probabilities"].result(point)
    if isinstance(step, Drawn):
        id = "drawn" if step.cumulative[point] > step.draw else "drawn.last"
        blocks.append(paragraph(f"kmeans_plus_plus.{id}", point=point, draw=step.draw))
    else:
        id = "given" if isinstance(step, GivenPick) else "likeliest"
        blocks.append(paragraph(f"kmeans_plus_plus.{id}", point=point, probability=chance))
    return blocks + remarks(pick.notes_on("point"))


def _table(space: Space, pick: Trace, labels: Sequence[Label], worked: bool) -> Table:
    squares, probabilities, step = pick["squared_distances"], pick["probabilities"], pick["point"].steps[()]

    def row(label: Label) -> list[Inline]:
        point, square = space.points.get(label), squares.values[label]
        cells: list[Inline] = [
            named_point(label, point) if point and len(point) <= 3 else label,
            squares.line(label) if worked else squares.result(label),
            probabilities.line(label) if square else square,
        ]
        if isinstance(step, Drawn):
            cells.append(Result(step.cumulative[label]))
        return [*cells[:-1], Chosen(cells[-1])] if label == pick["point"].value else cells

    header: list[Inline] = [say("solving.point"), formula("D²"), formula("P = D²/ΣD²")]
    header += [say("kmeans_plus_plus.cumulative")] if isinstance(step, Drawn) else []
    sums: list[Inline] = [
        say("kmeans_plus_plus.sum"),
        *(Result(total(each.values.values())) for each in (squares, probabilities)),
    ]
    return Table(header, [*map(row, labels), sums])


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    """The greedy variant matters wherever a pick has more than one candidate."""
    space = solved.setup.space
    if not space.points or not space.metric.is_euclidean:
        return
    for pick in solved.trace.each("pick")[1:]:
        if sum(map(bool, pick["probabilities"].values.values())) > 1:
            yield Note("library", pick["probabilities"].path, say("kmeans_plus_plus.library.greedy"))
            return
