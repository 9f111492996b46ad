"""DBSCAN in words."""

from collections.abc import Mapping

from clustutor.authoring import Solved
from clustutor.authoring.narration.blocks import (
    MOST_MATRIX_SIZE,
    MOST_MEMBERS_SHOWN,
    paragraph,
    remarks,
    sections,
    sentences,
)
from clustutor.authoring.narration.distances import distance_working, pair_matrix
from clustutor.authoring.narration.task import own_words, state_task
from clustutor.data import Cluster, Label, Pair
from clustutor.document import figures, values
from clustutor.document.blocks import Block, Bullets, Paragraph, Table
from clustutor.document.inline import Inline, Listed
from clustutor.exact import Num
from clustutor.methods.dbscan.algorithm import Setup
from clustutor.methods.dbscan.graph import Neighbours, chain, common_origin, linked_groups, reached_from
from clustutor.steps import Formula, Trace, formula, joined_by
from clustutor.words import Message, say

MOST_NEIGHBOURS_SHOWN = 8
MOST_GROWTH_STEPS = 6
# More circles than this hide the points.
MOST_CIRCLES = 40
LARGEST_PLOTTED = 1e100


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    more = [say("dbscan.question.self" if setup.counts_self else "dbscan.question.not-self")]
    if setup.reach is not None:
        more.append(say("dbscan.question.reach", start=setup.reach[0], end=setup.reach[1]))
    return state_task(solved, *more, without=["reach"])


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    growth = _growth(trace) if solved.needs("clusters") else []
    bodies = {"kinds": _kinds(solved), "growth": growth + neighbourhoods(setup, trace)}
    if setup.reach:
        bodies["reach"] = [Bullets(_reach(trace, setup.reach))]
    if solved.needs("k_distances") and not setup.by_similarity:
        bodies["k-distances"] = _k_distances(solved)
    return _distances(solved) + sections("dbscan.section", bodies)


def _distances(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    entry, labels = trace["similarities" if setup.by_similarity else "distances"], setup.space.labels
    blocks = distance_working(setup.space, entry, matrix=False)
    if 1 < len(labels) <= MOST_MATRIX_SIZE:
        near = [(a, b) for a, b in entry.values if b in trace["neighbours"].values[a]]
        blocks += [Paragraph(own_words(solved, "marked") or "")] if near else []
        blocks.append(pair_matrix(labels, entry.pair_table(), near))
    return blocks


def _kinds(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    core, hosts = trace["core"].value, trace["clusters.border"].values
    most = None if solved.asks("neighbours") else MOST_NEIGHBOURS_SHOWN

    def kind(point: Label) -> Message:
        if point in hosts:
            return say("dbscan.kind.border", host=hosts[point])
        return say("dbscan.kind.core" if point in core else "dbscan.kind.noise")

    rule = [
        own_words(solved, "rule.self" if setup.counts_self else "rule.not-self") or "",
        say("dbscan.rule.kinds", min_pts=setup.min_pts),
    ]
    header = [say("solving.point"), *(say(f"dbscan.column.{name}") for name in ("near", "size", "kind"))]
    rows = [
        [point, values.cluster(near, most), len(near), kind(point)]
        for point, near in trace["neighbours"].values.items()
    ]
    notes = trace.notes_on("neighbours") + trace.notes_on("core")
    return [sentences(rule), Table(header, rows), *remarks(notes)]


def _growth(trace: Trace) -> list[Block]:
    neighbours, core = trace["neighbours"].values, trace["core"].value
    blocks: list[Block] = [paragraph("dbscan.growth")] if core else []
    for group in linked_groups(core, neighbours):
        members = next(each for each in trace["clusters"].value if group[0] in each)
        blocks.append(sentences(_one_cluster(group[0], members, neighbours, core)))
    return blocks + remarks(trace.notes_on("clusters"))


def _one_cluster(seed: Label, members: Cluster, neighbours: Neighbours, core: Cluster) -> list[Inline]:
    added: dict[Label, list[Label]] = {}
    for point, finder in reached_from(seed, neighbours, core).items():
        if point != seed and point in members:
            added.setdefault(finder, []).append(point)
    steps = [
        say("dbscan.growth.adds", point=finder, added=values.cluster(found, MOST_MEMBERS_SHOWN))
        for finder, found in added.items()
    ]
    if len(steps) > MOST_GROWTH_STEPS:
        steps = [*steps[: MOST_GROWTH_STEPS // 2], say("dbscan.growth.likewise")]
    return [
        say("dbscan.growth.start", point=seed),
        *steps,
        say("dbscan.growth.end", cluster=values.cluster(members)),
    ]


def _reach(trace: Trace, ends: Pair) -> list[Inline]:
    neighbours, core, (start, end) = trace["neighbours"].values, trace["core"].value, ends

    def arrows(origin: Label, target: Label) -> Formula:
        return joined_by(" → ", chain(origin, target, neighbours, core))

    def verdict(name: str, **arguments: Inline) -> Message:
        return say(f"dbscan.reach.{name}", start=start, end=end, **arguments)

    if start not in core:
        found = [verdict("not-core")]
    else:
        found = [
            verdict("direct" if trace["directly_reachable"].value else "not-direct"),
            verdict("chain", chain=arrows(start, end)) if trace["reachable"].value else verdict("no-chain"),
        ]
    origin = common_origin(start, end, neighbours, core)
    if origin is None:
        return [*found, verdict("not-connected")]
    chains = [arrows(origin, target) for target in dict.fromkeys(ends) if target != origin]
    return [*found, verdict("connected", origin=origin, chains=Listed(chains) if chains else origin)]


def _k_distances(solved: Solved[Setup]) -> list[Block]:
    setup, entry = solved.setup, solved.trace["k_distances"]
    is_asked = solved.asks("k_distances")
    if not entry.steps or not (is_asked or any(entry.values.values())):
        return []
    id = "dbscan.k-distances.self" if setup.counts_self else "dbscan.k-distances.not-self"
    blocks: list[Block] = [sentences([say(id, k=setup.min_pts), say("dbscan.k-distances.use")])]
    if is_asked:
        rows = [[point, formula("{}", entry.line(point))] for point in entry.steps]
        blocks.append(Table([say("solving.point"), say("dbscan.k-distance", k=setup.min_pts)], rows))
        blocks += [paragraph("dbscan.k-distances.open")] if setup.count_self is None else []
    return blocks + k_distance_plot(setup, entry.values)


def neighbourhoods(setup: Setup, trace: Trace) -> list[Block]:
    points, core, border = setup.space.points, trace["core"].value, trace["border"].value
    if not figures.can_plot(points):
        return []
    dots = [dot._replace(hollow=dot.label in border) for dot in figures.dots(points, trace["clusters"].value)]
    radius = _radius(setup)
    if radius is None or not 0 < len(core) <= MOST_CIRCLES:
        return [figures.Scatter(say("dbscan.figure"), dots)]
    circles = [
        figures.Ellipse(dot.position, (radius, radius), group=dot.group) for dot in dots if dot.label in core
    ]
    return [figures.Scatter(say("dbscan.figure.circles"), dots, ellipses=circles)]


def _radius(setup: Setup) -> float | None:
    """None where a neighbourhood is not a circle."""
    metric = setup.space.metric
    on_a_line = setup.space.data.dimensions == 1 and metric.name in ("manhattan", "chebyshev", "minkowski")
    if not (metric.is_euclidean or on_a_line) or float(setup.eps) > LARGEST_PLOTTED:
        return None
    return float(setup.eps.sqrt() if metric.name == "squared-euclidean" else setup.eps)


def k_distance_plot(setup: Setup, k_distances: Mapping[Label, Num]) -> list[Block]:
    ranked = sorted(k_distances, key=k_distances.__getitem__)
    curve = [(float(rank), float(k_distances[point])) for rank, point in enumerate(ranked, 1)]
    eps = float(setup.eps)
    if len(curve) < 3 or max(eps, curve[-1][1]) > LARGEST_PLOTTED:
        return []
    name = say("dbscan.k-distance", k=setup.min_pts)
    level = [(1.0, eps), (float(len(curve)), eps)]
    series = [
        figures.Series(name, curve, 0),
        figures.Series(formula("ε = {}", setup.eps), level, marked=False, dashed=True),
    ]
    ticks = [(float(rank), point) for rank, point in enumerate(ranked, 1) if len(ranked) <= MOST_MATRIX_SIZE]
    return [figures.Curves(say("dbscan.figure.k-distances"), say("dbscan.ranked"), name, series, ticks=ticks)]
