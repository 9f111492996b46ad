"""K-means in words: the question, and the working."""

from collections.abc import Callable, Collection, Sequence

from clustutor.authoring import Solved
from clustutor.authoring.narration.blocks import (
    MOST_FULL_TABLE_ROWS,
    MOST_WORKED_ROWS,
    named_point,
    paragraph,
    plot,
    remarks,
    sentences,
)
from clustutor.authoring.narration.centres import brief_clusters, named_centroids
from clustutor.authoring.narration.distances import metric_formula, metric_matrix, metric_name
from clustutor.authoring.narration.lines import equals, equation, in_full
from clustutor.authoring.settings import from_part
from clustutor.authoring.steps.centres import Nearest
from clustutor.data import Label, Point, membership
from clustutor.document import figures, values
from clustutor.document.blocks import Block, Chosen, Lines, Section, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.document.numbering import part_label
from clustutor.document.values import partition
from clustutor.exact.show import show
from clustutor.methods.kmeans.steps import Round, RoundCount, Setup
from clustutor.steps import Entry, Result, Trace, formula
from clustutor.words import say

MOST_PLOTTED_ROUNDS = 4
MOST_ROUNDS_LISTED = 6


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    if part := given.source_of("init"):
        start = say("kmeans.question.from-part", part=part_label(part))
    elif setup.init_clusters:
        clusters = from_part(given, "init_clusters") or partition(setup.init_clusters)
        start = say("kmeans.question.from-clusters", clusters=clusters)
    else:
        centroids = named_centroids(setup.init) if setup.init else Listed(setup.seeds)
        start = say("kmeans.question.from-centroids", centroids=centroids)
    if not setup.space.points:
        return [paragraph("kmeans.question.matrix", k=setup.k, start=start)]
    task = say("kmeans.question", k=setup.k, start=start, metric=metric_name(setup.space))
    return [sentences([task, *rules(setup)]), *metric_matrix(setup.space)]


def rules(setup: Setup) -> list[Inline]:
    """When to stop, how to update, and what becomes of an empty cluster."""
    found: list[Inline] = []
    if setup.tolerance is not None:
        found.append(say("kmeans.question.tolerance", tolerance=setup.tolerance))
    if setup.rounds is not None:
        found.append(say("kmeans.question.rounds", rounds=setup.rounds))
    elif setup.tolerance is None:
        found.append(say("kmeans.question.converge"))
    if setup.update == "median":
        found.append(say("kmeans.question.median"))
    if setup.empty is not None:
        found.append(say(f"kmeans.question.empty.{setup.empty}"))
    return found


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    if not setup.space.points:
        table = nearest_table(trace["round_1.clusters"], setup.seeds)
        return [paragraph("kmeans.assign.matrix"), table, *remarks(trace.notes)]
    asked = [answer for answer in ("distances", "squared_distances") if solved.asks(answer)]
    blocks = _start(setup, trace) + rounds_working(trace, asked, plots=True)
    if solved.asks("cluster_sse"):
        shares = trace["cluster_sse"]
        lines = [equation(formula("SSE({})", subscript("C", j)), shares, j) for j in shares.steps]
        blocks += [paragraph("kmeans.cluster-sse"), Lines(lines)]
    if solved.asks("converged"):
        blocks.append(paragraph(f"kmeans.converged.{'yes' if trace['converged'].value else 'no'}"))
    return blocks + _sse(solved) + palette(solved)


def _start(setup: Setup, trace: Trace) -> list[Block]:
    if setup.seeds:
        return [paragraph("kmeans.start.first-points", k=setup.k, centroids=named_centroids(setup.init))]
    return [] if setup.init else [paragraph("kmeans.start.clusters"), in_full(trace["initial_centroids"])]


def _sse(solved: Solved[Setup]) -> list[Block]:
    trace, rounds = solved.trace, solved.trace.each("round")
    if solved.asks("sse") and len(rounds) > 1:
        lines: list[Inline] = [
            [say("answers.round", number=number), ": ", equation("SSE", now["sse"])]
            for number, now in enumerate(rounds, 1)
        ]
        return [paragraph("kmeans.sse.rounds"), Lines(lines)]
    is_cut_short = trace["rounds"].step(RoundCount).reason == "rounds"
    is_shown = solved.asks("sse") if is_cut_short else solved.shows("sse")
    return [paragraph("kmeans.sse"), in_full(trace["sse"])] if is_shown else []


def rounds_working(trace: Trace, asked: Collection[str] = (), plots: bool = False) -> list[Block]:
    """Every round of one run. Tables of distances that are `asked` are never cut short."""
    history, blocks = trace["rounds"].step(RoundCount).history, list[Block]()
    for work, before, now in zip(trace.each("round"), history, history[1:], strict=False):
        was = membership(before.clusters)
        movers = [x for x, j in work["clusters"].values.items() if was.get(x, j) != j]
        body = _assignment(work, before, movers, asked) + _update(work, before, now, movers)
        is_early_or_late = now.number <= MOST_PLOTTED_ROUNDS or now in history[-2:]
        if plots and is_early_or_late and (movers or now.number == 1):
            caption, moved_from = say("kmeans.plot", number=now.number), dict(enumerate(now.previous))
            body += plot(caption, now.setup.space.points, now.clusters, now.centroids, before=moved_from)
        if now is history[-1]:
            body += _stop(trace, now)
        title = say("answers.round", number=now.number) if len(history) > 2 else ""
        blocks.append(Section(title, body, foldable=True))
    return blocks


def _assignment(work: Trace, before: Round, movers: Sequence[Label], asked: Collection[str]) -> list[Block]:
    space, centroids = before.setup.space, before.centroids
    measure, other = "distances", "squared_distances"
    if space.metric.is_euclidean and (measure not in asked or other in asked):
        measure, other = other, measure
    names = [equals(subscript("c", j), centroid) for j, centroid in enumerate(centroids)]
    # Long coordinates would push the columns apart, so they stand above the table instead.
    is_short = len(centroids[0]) <= 3 and all(show(x).rounded is None for each in centroids for x in each)
    header = names if is_short else [formula(subscript("c", j)) for j in range(len(names))]
    is_whole = bool(asked) or len(space.labels) <= MOST_FULL_TABLE_ROWS
    blocks: list[Block] = []
    if before.number == 0:
        blocks += [Lines(names)] if before.setup.init and not is_short else []
        blocks += _first_assignment(before.setup, work[measure], work["clusters"], header)
    elif movers or asked:
        id = "kmeans.assign.again" if is_whole else "kmeans.assign.movers"
        blocks.append(paragraph(id, squared=say(f"answers.{measure}")))
        rows = space.labels if is_whole else movers
        blocks.append(nearest_table(work["clusters"], header, work[measure].result, rows))
    if other in asked:
        blocks.append(paragraph("kmeans.assign.also", squared=say(f"answers.{other}")))
        blocks.append(nearest_table(work["clusters"], header, work[other].result))
    if movers and is_whole:
        blocks.append(paragraph("kmeans.moved", points=Listed(movers), count=len(movers)))
    if before.number and not movers:
        blocks.append(paragraph("kmeans.assign.unchanged"))
    return blocks + remarks(work.notes_on("clusters"))


def _first_assignment(
    setup: Setup, distances: Entry, clusters: Entry, header: Sequence[Inline]
) -> list[Block]:
    space, is_squared = setup.space, distances.path.endswith("squared_distances")
    if is_squared:
        dimensions = min(space.data.dimensions, 3)
        introduction = paragraph("kmeans.assign.squared", formula=say(f"kmeans.squared-formula.{dimensions}"))
    else:
        introduction = paragraph("kmeans.assign", metric=metric_name(space), formula=metric_formula(space))
    is_small = len(space.labels) <= MOST_WORKED_ROWS and setup.k * space.data.dimensions <= 4
    if is_small and space.metric.is_euclidean:
        return [introduction, nearest_table(clusters, header, distances.line)]
    name, first = "d²({}, {})" if is_squared else "d({}, {})", space.labels[0]
    lines = [equation(formula(name, first, subscript("c", j)), distances, (first, j)) for j in range(setup.k)]
    table = nearest_table(clusters, header, distances.result)
    return [introduction, Lines(lines[:MOST_WORKED_ROWS]), paragraph("kmeans.assign.likewise"), table]


def nearest_table(
    clusters: Entry,
    centres: Sequence[Inline],
    cell: Callable[[tuple[Label, int]], Inline] | None = None,
    only: Sequence[Label] = (),
) -> Table:
    """Each point's distances to the centres, as `cell` shows them, and the cluster that it joins."""

    def row(x: Label) -> list[Inline]:
        own, point = clusters.values[x], clusters.scope.data.points.get(x)
        gaps = [cell((x, j)) if cell else gap for j, gap in enumerate(clusters.step(Nearest, x).distances)]
        name = named_point(x, point) if point and len(point) <= 3 else x
        return [name, *(Chosen(gap) if j == own else gap for j, gap in enumerate(gaps)), own + 1]

    header = [say("solving.point"), *(say("kmeans.to", centroid=c) for c in centres), say("solving.cluster")]
    return Table(header, [row(x) for x in only or clusters.steps])


def _update(work: Trace, before: Round, now: Round, movers: Sequence[Label]) -> list[Block]:
    notes = remarks(note for note in work.notes_on() if note not in work.notes_on("clusters"))
    if before.number and not movers and now.centroids == before.centroids:
        return notes
    id = f"kmeans.update.{now.setup.update}{'' if before.number else '.first'}"
    lines = [equation(subscript("c", j), work["centroids"], j) for j in range(len(now.centroids))]
    return [paragraph(id, clusters=values.partition(work["clusters"].partition())), Lines(lines), *notes]


def _stop(trace: Trace, last: Round) -> list[Block]:
    reason, tolerance = trace["rounds"].step(RoundCount).reason, last.setup.tolerance
    if reason == "tolerance" and tolerance is not None:
        return [paragraph("kmeans.stop.tolerance", move=Result(last.largest_move()), tolerance=tolerance)]
    if reason == "converged" or (reason == "rounds" and last.number > 1):
        return [paragraph(f"kmeans.stop.{reason}", rounds=last.number)]
    return remarks(trace.notes_on("rounds"))


def run_working(trace: Trace, is_first: bool) -> list[Block]:
    """Of several runs, only a short first one is worked in full. Any other has a row for each round."""
    start, *rounds = trace["rounds"].step(RoundCount).history
    if is_first and len(start.setup.space.labels) <= MOST_FULL_TABLE_ROWS:
        return rounds_working(trace)
    rows: list[list[Inline]] = [
        [now.number, brief_clusters(now.clusters), spaced(list(map(coordinates, now.centroids)), ", ")]
        for now in rounds
    ]
    if len(rows) > 1 and rounds[-1].centroids == rounds[-2].centroids:
        rows[-1][1:] = [say("kmeans.summary.unchanged")]
    if len(rows) > MOST_ROUNDS_LISTED:
        rows[2:-2] = [["…"]]
    header = [say(f"kmeans.summary.{column}") for column in ("round", "clusters", "centroids")]
    return [paragraph("kmeans.summary.rounds"), Table(header, rows), *remarks(trace.notes_on())]


def palette(solved: Solved[Setup]) -> list[Block]:
    """Whole numbers up to 255 in three dimensions are shown as the colours that they would be."""
    points, (clusters, centroids, *_) = solved.setup.space.points, solved.outcome
    channels = [value for point in points.values() for value in point]
    is_rgb = solved.scope.data.dimensions == 3 and all(x.is_integer and 0 <= x <= 255 for x in channels)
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
