"""Distances and similarities between points."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from clustutor.authoring import Method, Solved
from clustutor.authoring.narration.blocks import named_point, paragraph, sentences
from clustutor.authoring.narration.distances import metric_matrix, with_metric
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.narration.passage import MOST_LINES, lines_of, table_of
from clustutor.authoring.sampling.data import Spot, lettered, moved, scatter
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.steps.metrics import centred
from clustutor.authoring.steps.space import DISTANCES, SIMILARITIES, sample_covariance
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline
from clustutor.exact import mean
from clustutor.methods.distance.algorithm import MATCHES, MatchCount, Setup, measure
from clustutor.steps import Answer, Entry, Note, Range, Result, formula
from clustutor.words import say

WHOLE_METRICS = ("manhattan", "chebyshev", "squared-euclidean")


def question(solved: Solved[Setup]) -> list[Block]:
    setup, blocks = solved.setup, list[Block]()
    space, estimated_from, query = setup.space, setup.estimated_from, setup.query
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


def covariance(solved: Solved[Setup]) -> list[Block]:
    space, count = solved.setup.space, solved.setup.estimated_from
    if not count:
        return metric_matrix(space)
    table = Table((), sample_covariance(tuple(space.points.values())[:count]))
    return [paragraph("distance.covariance"), table, *metric_matrix(space)]


def similarities(solved: Solved[Setup], entry: Entry) -> list[Block]:
    """The centred points or the counts of matches come first."""
    points, name = solved.setup.space.points, solved.setup.space.metric.name
    pairs = list(islice(entry.steps, MOST_LINES))
    blocks: list[Block] = [paragraph(f"distance.{name}.rule")]
    if name == "correlation":
        labels = dict.fromkeys(label for pair in pairs for label in pair)
        lines = [formula("{} − {} = {}", x, mean(points[x]), coordinates(centred(points[x]))) for x in labels]
        blocks += [Lines(lines), paragraph("distance.correlation.then")]
    elif solved.setup.is_binary and name != "cosine":
        rows: list[list[Inline]] = [
            [[a, ", ", b], *(MatchCount(points[a], points[b], bits).result() for bits in MATCHES.values())]
            for a, b in pairs
        ]
        blocks.append(Table([say("distance.pair"), *(say(f"distance.answer.{f}") for f in MATCHES)], rows))
    return [*blocks, Lines(lines_of(solved, entry)), *table_of(solved, entry)]


NARRATOR = Narrator({"similarities": similarities}, opening=covariance)


def special_cases(solved: Solved[Setup]) -> Iterator[Note]:
    space, name = solved.setup.space, solved.setup.space.metric.name
    if name == "hamming" and space.data.dimensions > 1:
        pair, count = next(iter(solved.trace["distances"].values.items()))
        share = formula("d({}, {}) = {}", *pair, Result(count / space.data.dimensions))
        if count:
            yield Note("library", "distances", say("distance.library.hamming", share=share))
    if name == "jaccard" and sum(not any(point) for point in space.points.values()) > 1:
        yield Note("convention", "similarities", say("distance.all-zero"))


def asked(setup: Setup) -> Sequence[str]:
    """`metric: cosine distance` asks for 1 − similarity."""
    is_similarity = setup.is_similarity and "distance" not in setup.given["metric"].text.lower()
    return ("similarities" if is_similarity else "distances", "ranking")


METHOD = Method(
    name="distance",
    answers=(
        *(Answer(name, (name, f"M{name[1:]}"), Range.NOT_NEGATIVE) for name in MATCHES),
        SIMILARITIES._replace(possible=Range.SIGNED_SHARE),
        DISTANCES,
        Answer("ranking"),
    ),
    setup=Setup,
    run=measure,
    asked=asked,
    question=question,
    narrate=NARRATOR,
    remarks=special_cases,
)


METRICS = (
    ("euclidean", "manhattan", "chebyshev", "squared-euclidean"),
    ("euclidean", "manhattan", "cosine", "jaccard", "smc"),
    ("euclidean", "minkowski", "cosine", "correlation", "mahalanobis"),
)


def propose(wish: Wish) -> Draft:
    dice, metric = wish.dice, wish.pick(*METRICS)
    count, dimensions = wish.by_level((3, 2), (3, 3), (4, 4))
    decimals, covariance = None if wish.level == 1 or metric in WHOLE_METRICS else 2, None
    if metric in ("jaccard", "smc"):
        spots = scatter(dice, count, 8, high=1)
    elif metric == "euclidean" and wish.level == 1:
        spots = _whole_triangle(dice)
    elif metric == "mahalanobis":
        spots, shared = scatter(dice, count, 2, 5, -3), dice.between(1, 2)
        covariance = [[dice.between(3, 5), shared], [shared, dice.between(2, 4)]]
    else:
        spots = scatter(dice, count, dimensions, 7, -4)
    p = 3 if metric == "minkowski" else None
    return Draft.of(points=lettered(spots), metric=metric, decimals=decimals, covariance=covariance, p=p)


def _whole_triangle(dice: Dice) -> list[Spot]:
    """Three points whose distances are whole numbers."""
    x, y = dice.choice(((3, 4), (6, 8), (5, 12), (9, 12)))
    corners = [(0, 0), (x, y), dice.choice(((x, 0), (0, y), (2 * x, 0), (0, 2 * y), (-x, -y)))]
    signs, start = [dice.choice((-1, 1)) for _ in "xy"], dice.several(2, -6, 6)
    axes = dice.shuffled((0, 1))
    return [moved(start, tuple(signs[i] * corner[i] for i in axes)) for corner in dice.shuffled(corners)]


def is_worthwhile(solved: Solved[Any]) -> bool:
    """No two points are as good as equal, and not all pairs are alike."""
    distances = list(solved.trace["distances"].values.values())
    return all(distances) and (len(distances) == 1 or len(set(distances)) > 1)


SAMPLER = Sampler(propose, is_worthwhile)
