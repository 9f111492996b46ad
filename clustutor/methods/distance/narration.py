"""Distances and similarities in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from clustutor.authoring.narration import blocks as shared
from clustutor.authoring.narration.blocks import equation, paragraph
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import centred
from clustutor.authoring.steps.space import Space, sample_covariance
from clustutor.data import Pair, Points
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline
from clustutor.exact import mean
from clustutor.methods.distance.algorithm import Setup
from clustutor.steps import Entry, Formula, Note, Result, formula
from clustutor.words import say

MOST_WORKED_PAIRS = 10
MOST_MATRIX_SIZE = 20
ROOTED = ("euclidean", "mahalanobis")


def question(solved: Solved[Setup]) -> list[Block]:
    setup, space = solved.setup, solved.setup.space
    if setup.is_similarity:
        measure = say("distance.question.similarity", measure=say(f"distance.{space.metric.name}"))
        return [shared.sentences([measure, *[say("distance.complement")] * solved.given.asks("distances")])]
    if setup.estimated:
        return [paragraph("distance.question.estimated")]
    return shared.with_metric([], space)


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, space, trace = solved.setup, solved.setup.space, solved.trace
    entry = trace["similarities" if setup.is_similarity else "distances"]
    pairs = list(islice(entry.steps, MOST_WORKED_PAIRS if len(entry.steps) <= MOST_WORKED_PAIRS else 3))
    if setup.is_similarity:
        blocks = [paragraph(f"distance.{space.metric.name}.rule"), *_preparation(space, pairs)]
        blocks.append(Lines([equation(formula("s({}, {})", *pair), entry, pair) for pair in pairs]))
    else:
        rule = paragraph(
            "distance.rule", metric=shared.metric_name(space), formula=shared.metric_formula(space)
        )
        blocks = [rule, *_covariance(setup), Lines([_distance_line(space, entry, pair) for pair in pairs])]
    blocks += _matrix(space, entry)
    if setup.is_similarity and solved.given.asks("distances"):
        lines = [equation(formula("d({}, {})", *pair), trace["distances"], pair) for pair in pairs]
        blocks += [paragraph("distance.complement"), Lines(lines), *_matrix(space, trace["distances"])]
    return blocks


def _distance_line(space: Space, entry: Entry, pair: Pair) -> Formula:
    """A root shows its sum on the way: √(3² + 6²) = √45 = 3√5."""
    name, step, metric = formula("d({}, {})", *pair), entry.steps[pair], space.metric
    if metric.name in ROOTED and space.data.dimensions > 1:
        middle = formula("√{}", step.compute() ** 2)
    elif metric.name == "minkowski" and metric.p.is_integer and metric.p > 1:
        middle = formula("{}^(1/{})", (step.compute() ** metric.p).simplified(), metric.p)
    else:
        return equation(name, entry, pair)
    return formula("{} = {} = {}{}", name, step.working() or "", middle, entry.result(pair))


def _preparation(space: Space, pairs: Sequence[Pair]) -> list[Block]:
    points = space.points
    if space.metric.name == "correlation":
        labels = dict.fromkeys(label for pair in pairs for label in pair)
        lines = [
            formula("{} − {} = {}", label, mean(points[label]), coordinates(centred(points[label])))
            for label in labels
        ]
        return [Lines(lines), paragraph("distance.correlation.then")]
    is_binary = all(value in (0, 1) for point in points.values() for value in point)
    return [_match_counts(points, pairs)] if is_binary and space.metric.name != "cosine" else []


def _match_counts(points: Points, pairs: Sequence[Pair]) -> Table:
    kinds = {"f₁₁": (1, 1), "f₁₀": (1, 0), "f₀₁": (0, 1), "f₀₀": (0, 0)}
    rows: list[list[Inline]] = []
    for a, b in pairs:
        columns = [(int(x), int(y)) for x, y in zip(points[a], points[b], strict=True)]
        rows.append([[a, ", ", b], *map(columns.count, kinds.values())])
    return Table([say("distance.pair"), *map(formula, kinds)], rows)


def _covariance(setup: Setup) -> list[Block]:
    blocks: list[Block] = []
    if setup.estimated:
        blocks += [
            paragraph("distance.covariance"),
            Table((), sample_covariance(tuple(setup.space.points.values()))),
        ]
    return blocks + shared.inverse_covariance(setup.space)


def _matrix(space: Space, entry: Entry) -> list[Block]:
    if len(space.labels) > MOST_MATRIX_SIZE:
        return [paragraph("distance.too-many", count=len(entry.steps))]
    if len(space.labels) < 3:
        return []
    id = "distance.matrix" if len(entry.steps) <= MOST_WORKED_PAIRS else "distance.matrix.likewise"
    return [paragraph(id), shared.pair_matrix(space.labels, entry.pair_table())]


def special_cases(solved: Solved[Setup]) -> Iterator[Note]:
    space, name = solved.setup.space, solved.setup.space.metric.name
    if name == "hamming" and space.data.dimensions > 1:
        pair, count = next(iter(solved.trace["distances"].values.items()))
        share = formula("d({}, {}) = {}", *pair, Result(count / space.data.dimensions))
        if count:
            yield Note("library", "distances", say("distance.library.hamming", share=share))
    if name == "jaccard" and sum(not any(point) for point in space.points.values()) > 1:
        yield Note("convention", "similarities", say("distance.all-zero"))
