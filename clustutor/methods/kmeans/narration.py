"""K-means in words."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.data import Label, Point, membership
from clustutor.document import figures, values
from clustutor.document.blocks import Block, Chosen, Lines, Section, Table
from clustutor.document.inline import Inline, Listed
from clustutor.methods.kmeans.algorithm import Setup
from clustutor.methods.kmeans.libraries import why_it_stopped
from clustutor.methods.method import Solved
from clustutor.methods.shared import narration as shared
from clustutor.methods.shared.metrics import squared_distance
from clustutor.methods.shared.narration import MOST_WORKED_ROWS, equation, is_at, paragraph, remarks
from clustutor.steps import Entry, Result, Trace, formula
from clustutor.steps.formula import subscript
from clustutor.words import say

# After the first round, a long problem lists only the points that change cluster.
MOST_FULL_TABLE_ROWS = 15
MOST_PLOTTED_ROUNDS = 4


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    if not setup.space.points:
        return [paragraph("kmeans.question.matrix", k=setup.k, seeds=Listed(setup.seeds))]
    if part := given.source_of("init"):
        start = say("kmeans.question.from-part", part=part)
    elif setup.init:
        start = say("kmeans.question.from-centroids", centroids=_listed(setup.init))
    else:
        start = say(
            "kmeans.question.from-clusters",
            clusters=shared.given_clusters(given, setup.init_clusters, "init_clusters"),
        )
    sentences = [say("kmeans.question", k=setup.k, start=start, metric=shared.metric_name(setup.space))]
    if setup.tolerance is not None:
        sentences.append(say("kmeans.question.tolerance", tolerance=setup.tolerance))
    if setup.rounds is not None:
        sentences.append(say("kmeans.question.rounds", rounds=setup.rounds))
    elif setup.tolerance is None:
        sentences.append(say("kmeans.question.converge"))
    if setup.update == "median":
        sentences.append(say("kmeans.question.median"))
    if setup.empty is not None:
        sentences.append(say(f"kmeans.question.empty.{setup.empty}"))
    return [shared.sentences(sentences)]


def _listed(centroids: Sequence[Point]) -> Inline:
    return Listed([is_at(subscript("c", j), centroid) for j, centroid in enumerate(centroids)])


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    if not setup.space.points:
        first = trace.at("round_1")
        header = [say("kmeans.to", centroid=seed) for seed in setup.seeds]
        table = _distance_table(
            setup, first["distances"], first["clusters"], header, setup.space.labels, worked=0
        )
        return [paragraph("kmeans.assign.matrix"), table, *remarks(trace.notes)]
    blocks = rounds_working(setup, trace)
    if why_it_stopped(trace) != "rounds" or solved.given.asks("sse"):
        blocks += [paragraph("kmeans.sse"), Lines([equation("SSE", trace["sse"])])]
    return blocks + _palette(solved)


def rounds_working(setup: Setup, trace: Trace, plots: bool = True) -> list[Block]:
    """Every round of one run. Methods that call K-means narrate it with this."""
    rounds, blocks = trace.each("round"), _start(setup, trace)
    before = trace["initial_centroids"]
    for number, now in enumerate(rounds, 1):
        previous = rounds[number - 2] if number > 1 else None
        body = _round(setup, now, previous, list(before.values.values()))
        is_early_or_late = number <= MOST_PLOTTED_ROUNDS or number >= len(rounds) - 1
        if plots and is_early_or_late and (previous is None or _movers(now, previous)):
            body += _plot(setup, now, before, number)
        if number == len(rounds):
            body += _stop(setup, trace, now, before, number)
        blocks.append(
            Section(say("answers.round", number=number) if len(rounds) > 1 else "", body, foldable=True)
        )
        before = now["centroids"]
    return blocks


def _start(setup: Setup, trace: Trace) -> list[Block]:
    if setup.seeds:
        return [paragraph("kmeans.start.first-points", k=setup.k, centroids=_listed(setup.init))]
    if setup.init:
        return []
    return [paragraph("kmeans.start.clusters"), _centroid_lines(trace["initial_centroids"])]


def _movers(now: Trace, previous: Trace) -> list[Label]:
    was = membership(filter(None, previous["clusters"].partition()))
    kept = membership(filter(None, now["clusters"].partition()))
    same_numbers = previous["clusters"].size == now["clusters"].size
    before, after = (previous["clusters"].values, now["clusters"].values) if same_numbers else (was, kept)
    return [label for label in after if after[label] != before[label]]


def _round(setup: Setup, now: Trace, previous: Trace | None, centroids: list[Point]) -> list[Block]:
    space, assignment = setup.space, now["clusters"]
    distances = now["squared_distances" if space.metric.is_euclidean else "distances"]
    header = [
        say("kmeans.to", centroid=is_at(subscript("c", j), centroid)) for j, centroid in enumerate(centroids)
    ]
    if previous is None:
        blocks = _first_assignment(setup, distances, assignment, header)
    else:
        movers = _movers(now, previous)
        if not movers and now["centroids"].values == previous["centroids"].values:
            return [paragraph("kmeans.assign.unchanged"), *remarks(now.notes_on())]
        shown = space.labels if len(space.labels) <= MOST_FULL_TABLE_ROWS else tuple(movers)
        id = "kmeans.assign.again" if shown is space.labels else "kmeans.assign.movers"
        blocks = [paragraph(id, squared=say(f"answers.{distances.path.rpartition('.')[2]}"))]
        blocks.append(_distance_table(setup, distances, assignment, header, shown, worked=0))
        if movers and shown is space.labels:
            blocks.append(paragraph("kmeans.moved", points=Listed(movers), count=len(movers)))
    blocks += remarks(now.notes_on("clusters"))
    clusters = values.partition(assignment.partition())
    blocks.append(paragraph(f"kmeans.update.{setup.update}{'' if previous else '.first'}", clusters=clusters))
    other_notes = [note for note in now.notes_on() if note not in now.notes_on("clusters")]
    return [*blocks, _centroid_lines(now["centroids"]), *remarks(other_notes)]


def _first_assignment(setup: Setup, distances: Entry, assignment: Entry, header: list[Inline]) -> list[Block]:
    space = setup.space
    if space.metric.is_euclidean:
        dimensions = min(space.data.dimensions, 3)
        introduction = paragraph("kmeans.assign.squared", formula=say(f"kmeans.squared-formula.{dimensions}"))
    else:
        introduction = paragraph(
            "kmeans.assign", metric=shared.metric_name(space), formula=shared.metric_formula(space)
        )
    fits = (
        len(space.labels) <= MOST_WORKED_ROWS
        and setup.k * space.data.dimensions <= 4
        and space.metric.is_euclidean
    )
    table = _distance_table(
        setup, distances, assignment, header, space.labels, worked=len(space.labels) * fits
    )
    if fits:
        return [introduction, table]
    name = "d²({}, {})" if space.metric.is_euclidean else "d({}, {})"
    first = space.labels[0]
    lines = [equation(formula(name, first, subscript("c", j)), distances, (first, j)) for j in range(setup.k)]
    return [introduction, Lines(lines), paragraph("kmeans.assign.likewise"), table]


def _distance_table(
    setup: Setup,
    distances: Entry,
    assignment: Entry,
    header: list[Inline],
    labels: Sequence[Label],
    worked: int,
) -> Table:
    def row(index: int, label: Label) -> list[Inline]:
        slot, point = assignment.values[label], setup.space.points.get(label)
        cells = [
            (distances.line if index < worked else distances.result)((label, j)) for j in range(len(header))
        ]
        name = shared.named_point(label, point) if point and len(point) <= 3 else label
        return [name, *(Chosen(cell) if j == slot else cell for j, cell in enumerate(cells)), slot + 1]

    rows = [row(index, label) for index, label in enumerate(labels)]
    return Table([say("solving.point"), *header, say("solving.cluster")], rows)


def _centroid_lines(centroids: Entry) -> Lines:
    return Lines([equation(subscript("c", j), centroids, j) for j in centroids.values])


def _plot(setup: Setup, now: Trace, before: Entry, number: int) -> list[Block]:
    points, centroids = setup.space.points, list(now["centroids"].values.values())
    if not figures.can_plot(points):
        return []
    dropped = len(centroids) < len(before.values)
    clusters = [cluster for cluster in now["clusters"].partition() if cluster or not dropped]
    centres = figures.centres(centroids, None if dropped else before.values)
    return [figures.Scatter(say("kmeans.plot", number=number), figures.dots(points, clusters), centres)]


def _stop(setup: Setup, trace: Trace, last: Trace, before: Entry, number: int) -> list[Block]:
    reason = why_it_stopped(trace)
    if reason == "tolerance":
        move = max(map(squared_distance, before.values.values(), last["centroids"].values.values())).sqrt()
        return [paragraph("kmeans.stop.tolerance", move=Result(move), tolerance=setup.tolerance)]
    if reason == "converged":
        return [paragraph("kmeans.stop.converged", rounds=number)]
    return remarks(trace.notes_on("rounds"))


def _palette(solved: Solved[Setup]) -> list[Block]:
    """Whole numbers up to 255 in three dimensions are shown as the colours that they would be."""
    points, (clusters, centroids, *_) = solved.setup.space.points, solved.outcome
    channels = [value for point in points.values() for value in point]
    is_rgb = solved.scope.data.dimensions == 3 and all(
        each.is_integer and 0 <= each <= 255 for each in channels
    )
    if not is_rgb or max(channels) < 200 or not clusters or not centroids:
        return []

    def colour(point: Point) -> tuple[int, int, int]:
        red, green, blue = (min(255, max(0, int(value.rounded(0)))) for value in point)
        return red, green, blue

    slots = membership(clusters)
    rows = [
        (say("kmeans.colours.palette"), [colour(centroid) for centroid in centroids]),
        (say("kmeans.colours.before"), [colour(point) for point in points.values()]),
        (say("kmeans.colours.after"), [colour(centroids[slots[label]]) for label in points]),
    ]
    return [figures.Swatches(say("kmeans.colours"), rows)]
