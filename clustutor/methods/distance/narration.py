"""Distances and similarities in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from clustutor.authoring.narration.blocks import named_point, paragraph, sentences
from clustutor.authoring.narration.cells import entry_value
from clustutor.authoring.narration.distances import (
    metric_formula,
    metric_matrix,
    metric_name,
    pair_matrix,
    with_metric,
)
from clustutor.authoring.narration.lines import equation, in_full
from clustutor.authoring.narration.titles import own_title
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metric_settings import sample_covariance
from clustutor.authoring.steps.metrics import centred
from clustutor.authoring.steps.space import Space
from clustutor.data import Pair, Points
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline
from clustutor.exact import mean
from clustutor.methods.distance.algorithm import MATCHES, MatchCount, Setup
from clustutor.steps import Entry, Formula, Note, Result, formula
from clustutor.words import say

MOST_WORKED_PAIRS = 10
MOST_MATRIX_SIZE = 20
ROOTED = ("euclidean", "mahalanobis", "quadratic")


def question(solved: Solved[Setup]) -> list[Block]:
    (space, estimated_from, query), blocks = solved.setup, list[Block]()
    if query is not None:
        blocks.append(paragraph("distance.question.to", point=named_point(query, space.points[query])))
    if solved.setup.is_similarity:
        measure = say("distance.question.similarity", measure=say(f"distance.{space.metric.name}"))
        return [
            *blocks,
            sentences([measure, say("distance.complement")] if solved.asks("distances") else [measure]),
        ]
    return (
        [*blocks, paragraph("distance.question.estimated")]
        if estimated_from
        else blocks + with_metric([], space)
    )


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, space, trace = solved.setup, solved.setup.space, solved.trace
    entry = trace["similarities" if setup.is_similarity else "distances"]
    pairs = list(islice(entry.steps, MOST_WORKED_PAIRS if len(entry.steps) <= MOST_WORKED_PAIRS else 3))
    if setup.is_similarity:
        blocks = [paragraph(f"distance.{space.metric.name}.rule"), *_preparation(setup, pairs)]
        blocks.append(in_full(entry, pairs))
    else:
        rule = paragraph("distance.rule", metric=metric_name(space), formula=metric_formula(space))
        blocks = [rule, *_covariance(setup), Lines([_distance_line(space, entry, pair) for pair in pairs])]
    blocks += _matrix(setup, entry)
    if setup.is_binary and not setup.is_similarity and solved.asks(*MATCHES):
        blocks.append(_match_counts(space.points, pairs))
    if setup.is_similarity and solved.asks("distances"):
        blocks += [
            paragraph("distance.complement"),
            in_full(trace["distances"], pairs),
            *_matrix(setup, trace["distances"]),
        ]
    if "ranking" in trace:
        order = "similar" if setup.is_similarity else "near"
        blocks += [paragraph(f"distance.ranked.{order}"), Lines([entry_value(trace["ranking"])])]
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


def _preparation(setup: Setup, pairs: Sequence[Pair]) -> list[Block]:
    space, points = setup.space, setup.space.points
    if space.metric.name == "correlation":
        labels = dict.fromkeys(label for pair in pairs for label in pair)
        lines = [
            formula("{} − {} = {}", label, mean(points[label]), coordinates(centred(points[label])))
            for label in labels
        ]
        return [Lines(lines), paragraph("distance.correlation.then")]
    return [_match_counts(points, pairs)] if setup.is_binary and space.metric.name != "cosine" else []


def _match_counts(points: Points, pairs: Sequence[Pair]) -> Table:
    rows: list[list[Inline]] = [
        [[a, ", ", b], *(MatchCount(points[a], points[b], bits).result() for bits in MATCHES.values())]
        for a, b in pairs
    ]
    return Table([say("distance.pair"), *(say(f"distance.answer.{name}") for name in MATCHES)], rows)


def _covariance(setup: Setup) -> list[Block]:
    blocks: list[Block] = []
    if setup.estimated_from:
        blocks += [
            paragraph("distance.covariance"),
            Table((), sample_covariance(tuple(setup.space.points.values())[: setup.estimated_from])),
        ]
    return blocks + metric_matrix(setup.space)


def _matrix(setup: Setup, entry: Entry) -> list[Block]:
    space = setup.space
    if setup.query is not None:
        rows: list[list[Inline]] = [[x, entry.result((query, x))] for query, x in entry.steps]
        table = Table([say("solving.point"), own_title(entry)], rows)
        return [paragraph("solving.every-point"), table] if len(rows) > MOST_WORKED_PAIRS else []
    if len(space.labels) > MOST_MATRIX_SIZE:
        return [paragraph("distance.too-many", count=len(entry.steps))]
    if len(space.labels) < 3:
        return []
    id = "distance.matrix" if len(entry.steps) <= MOST_WORKED_PAIRS else "distance.matrix.likewise"
    return [paragraph(id), pair_matrix(space.labels, entry.pair_table())]


def special_cases(solved: Solved[Setup]) -> Iterator[Note]:
    space, name = solved.setup.space, solved.setup.space.metric.name
    if name == "hamming" and space.data.dimensions > 1:
        pair, count = next(iter(solved.trace["distances"].values.items()))
        share = formula("d({}, {}) = {}", *pair, Result(count / space.data.dimensions))
        if count:
            yield Note("library", "distances", say("distance.library.hamming", share=share))
    if name == "jaccard" and sum(not any(point) for point in space.points.values()) > 1:
        yield Note("convention", "similarities", say("distance.all-zero"))
