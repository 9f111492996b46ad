"""Cluster features: the summaries with which BIRCH and BFR cluster data that are too large to keep."""

from collections.abc import Sequence

from clustutor.authoring import Given, Method, Solved
from clustutor.authoring.effort import FRACTION, Effort, kept
from clustutor.authoring.narration.blocks import (
    MOST_MEMBERS_SHOWN,
    MOST_WORKED_ROWS,
    paragraph,
    plot,
    sentences,
)
from clustutor.authoring.narration.centres import named_clusters
from clustutor.authoring.narration.lines import cell_line
from clustutor.authoring.narration.narrator import Narrator, nothing
from clustutor.authoring.sampling.data import Spot, blobs, labelled
from clustutor.authoring.sampling.like import Renewal, in_units, nudged, places_of, renew_centres
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import decimal, listing, place
from clustutor.authoring.settings import from_part
from clustutor.authoring.steps.centres import CENTROIDS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.data import make_labels
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline
from clustutor.document.values import cluster, partition
from clustutor.methods.cluster_features import algorithm
from clustutor.methods.cluster_features.steps import Sums
from clustutor.steps import Answer, Entry, Range, formula
from clustutor.words import say

SPREADS = ("variances", "radii", "diameters")
# The counts can be read off the question, so they earn no marks.
SUMMARY = ("sums", "square sums")


def _feature_table(rows: Sequence[Sequence[Inline]]) -> Table:
    return Table([say("solving.cluster"), *map(formula, ("N", "LS", "SS"))], rows)


def question(solved: Solved[algorithm.Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    blocks: list[Block] = [paragraph("cluster_features.question")]
    if "clusters" in given:
        clusters = from_part(given, "clusters") or partition(setup.clusters)
        blocks.append(paragraph("cluster_features.question.clusters", clusters=clusters))
    elif setup.clusters:
        points = cluster(setup.clusters[0], MOST_MEMBERS_SHOWN)
        blocks.append(paragraph("cluster_features.question.one", points=points))
    if setup.features:
        known = enumerate(setup.features, len(setup.clusters) + 1)
        rows: list[list[Inline]] = [
            [j, each.size, coordinates(each.sums), coordinates(each.squares)] for j, each in known
        ]
        blocks += [paragraph("cluster_features.question.features"), _feature_table(rows)]
    rules = [say(f"cluster_features.question.{name}") for name in SPREADS if solved.asks(name)]
    rules += [say(f"cluster_features.question.{setup.assign}", x=coordinates(x)) for x in setup.add]
    return [*blocks, sentences(rules)] if rules else blocks


def features(solved: Solved[algorithm.Setup], sizes: Entry) -> list[Block]:
    """The sums of the clusters that have gained points, and then every feature."""
    trace = solved.trace.beside(sizes)
    sums, squares = trace["sums"], trace["square_sums"]
    grown = [j for j in sums.steps if sums.step(Sums, j).points][: MOST_WORKED_ROWS // 2]
    lines = [cell_line(entry.cells()[j]) for j in grown for entry in (sums, squares)]
    if sizes.path == "updated.counts":
        size = sizes.values[grown[0]]
        lines.insert(0, formula("{} = {} + 1 = {}", subscript("N", grown[0]), size - 1, size))
    rows = [[j + 1, size, sums.result(j), squares.result(j)] for j, size in sizes.values.items()]
    return [Lines(lines), _feature_table(rows)]


def opening(solved: Solved[algorithm.Setup]) -> list[Block]:
    clusters = solved.setup.clusters
    return [paragraph("cluster_features.summaries"), *([named_clusters(clusters)] if clusters else [])]


def picture(solved: Solved[algorithm.Setup]) -> list[Block]:
    setup, points = solved.setup, dict(solved.setup.points)
    if setup.add and setup.add[0] not in points.values() and "x" not in points:
        points[make_labels("x")[0]] = setup.add[0]
    return plot(say("cluster_features.plot"), points, setup.clusters, solved.outcome.centres)


NARRATOR = Narrator(
    {"counts": features, "sums": nothing, "square_sums": nothing},
    opening=opening,
    closing=picture,
    extras=["centroids", *SPREADS],
)


def effort(setup: algorithm.Setup) -> Effort:
    """A dozen answers for each cluster, and two sums over the points."""
    cells = sum(len(each.sums) for each in setup.features) + sum(len(each[0]) for each in setup.members)
    return kept(12 * cells, FRACTION) + Effort(operations=2 * FRACTION * sum(map(len, setup.points.values())))


METHOD = Method(
    name="cluster-features",
    setup=algorithm.Setup,
    answers=(
        Answer("counts", ("N", "n"), Range.POINTS, asked=True),
        Answer("sums", ("LS", "SUM"), asked=True),
        Answer("square_sums", ("SS", "SUMSQ"), Range.NOT_NEGATIVE, asked=True),
        CENTROIDS._replace(symbols=(*CENTROIDS.symbols, "x₀")),
        Answer("variances", ("σ²", "var"), Range.NOT_NEGATIVE),
        Answer("radii", ("R", "r"), Range.DISTANCE),
        Answer("diameters", ("D",), Range.DISTANCE),
        Answer("distances", ("d", "dist"), Range.DISTANCE),
        Answer("winner"),
    ),
    run=algorithm.cluster_features,
    effort=effort,
    asked=algorithm.Setup.usual_answers,
    question=question,
    narrate=NARRATOR,
    results=("winner",),
    borrowed_mistakes=DISTANCE_MISTAKES,
)


def feature_row(spots: Sequence[Spot]) -> list[int]:
    columns = list(zip(*spots, strict=True))
    return [len(spots), *map(sum, columns), *(sum(x * x for x in column) for column in columns)]


def propose(wish: Wish) -> Draft:
    """Small clusters to summarise; and at level 3, ready summaries and a point between them."""
    dice = wish.dice
    sizes = [
        dice.between(*bounds) for bounds in wish.by_level([(2, 4), (3, 5)], [(3, 4), (4, 5)], [(4, 8)] * 3)
    ]
    cloud = labelled(dice, blobs(dice, sizes, 2, reach=wish.by_level(2, 4, 3), gap=6))
    if wish.level == 1:
        return cloud.draft(clusters=sorted(cloud.groups), ask=[*SUMMARY, "centroids"])
    if wish.level == 2:
        ask = [*SUMMARY, "variances", "radii", "diameters"]
        return cloud.draft(clusters=sorted(cloud.groups), decimals=2, ask=ask)
    features = [feature_row([cloud.points[label] for label in group]) for group in cloud.groups]
    x = tuple(dice.between(min(column), max(column)) for column in zip(*cloud.points.values(), strict=True))
    ask = ["variances", "distances", "winner", *(f"updated.{name}" for name in SUMMARY)]
    return Draft.of(features=features, add=x, assign="normalised", decimals=2, ask=ask)


def is_worthwhile(solved: Solved[algorithm.Setup]) -> bool:
    """Every cluster spreads along every coordinate."""
    return all(all(variances) for variances in solved.trace["variances"].values.values())


def renew_features(given: Given, key: str, renewal: Renewal) -> str:
    """The same sizes, with centres and spreads near the old ones."""
    dice, rows = renewal.dice, []
    for size, sums, squares in algorithm.FEATURES.read(given):
        places = places_of(sums)
        new_sums, new_squares = [], []
        for total, square in zip(sums, squares, strict=True):
            error = square - total**2 / size
            moved = in_units(total, places) + dice.between(-size, size)
            new_sums.append(decimal(moved, places))
            spread = nudged(dice, error, 2 * places) if error else 0
            new_squares.append(decimal(-(-(moved**2) // size) + spread, 2 * places))
        rows.append([size, *new_sums, *new_squares])
    return listing(rows)


def renew_added(given: Given, key: str, renewal: Renewal) -> str:
    if given.data.points:
        return renew_centres(given, key, renewal)
    x = algorithm.ADD.read(given)[0]
    places = places_of(x)
    return place([decimal(in_units(each, places) + renewal.dice.between(-2, 2), places) for each in x])


SAMPLER = Sampler(propose, is_worthwhile, renewers={"features": renew_features, "add": renew_added})
