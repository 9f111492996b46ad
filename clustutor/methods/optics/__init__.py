"""OPTICS: an order of the points whose reachability plot shows the clusters of every radius."""

from collections.abc import Iterator
from typing import Any

from clustutor.authoring import Distances, Given, Method, Outcome, Settings, Solved, optional
from clustutor.authoring.effort import all_pairs
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.lines import in_full
from clustutor.authoring.narration.narrator import Narrator, nothing
from clustutor.authoring.narration.passage import MOST_LINES
from clustutor.authoring.sampling.data import labelled, moved, scatter
from clustutor.authoring.sampling.like import renew_number
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, cluster_sizes
from clustutor.authoring.settings import Count, Labels, Number
from clustutor.data import Cluster, Label, membership, without
from clustutor.document.blocks import Block, Table
from clustutor.document.figures import Bar, Bars
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.exact import INFINITY, Num, least
from clustutor.methods.optics.grading import TheirOrder, refile
from clustutor.methods.optics.ordering import (
    ByPoint,
    CoreDistance,
    Order,
    Ordering,
    Reach,
    Reachability,
    Valleys,
)
from clustutor.notation.undefined import is_undefined
from clustutor.steps import Answer, Entry, Form, Note, Range, Settled, Work, formula
from clustutor.words import say

MOST_SEEDS_SHOWN = 5


class Radius(Number):
    def read(self, given: Given) -> Num:
        return INFINITY if is_undefined(given[self.name]) else super().read(given)


class Setup(Settings):
    space = Distances()
    min_pts = Count("min_pts", ("MinPts", "minPts", "min_samples"))
    eps = optional(Radius("eps", ("ε", "ϵ", "Eps", "max_eps"), least=0), INFINITY)
    firsts = optional(Labels("first"), ())
    cut = optional(Number("cut", ("ε′", "ε'"), least=0))

    def check(self, given: Given) -> None:
        if self.cut is not None and self.cut > self.eps:
            raise given.refusal("cut", "optics.cut-above-eps", eps=self.eps)
        self.first = self.firsts[0] if self.firsts else None
        if len(self.firsts) > 1:
            raise given.refusal("first", "optics.one-first")


def optics(work: Work, setup: Setup) -> Outcome:
    labels, table, eps, cut = setup.space.labels, setup.space.distances(work), setup.eps, setup.cut
    steps = {x: CoreDistance(labels, table, x, setup.min_pts, True, eps) for x in labels}
    reach = Reach(table, work.each("core_distances", steps), eps)
    walk = TheirOrder(work, reach, setup.first, cut)
    walk.order = walk.one("order", lambda order: Ordering(reach, setup.first, order))
    heights = walk.each("reachability", lambda order: {x: Reachability(reach, order, x) for x in labels})
    if cut is None:
        return Outcome()
    taken = walk.order

    def cut_plot(order: Order) -> Valleys:
        return Valleys(order, heights if order == taken else reach.heights(order), reach.core, cut)

    clusters = walk.one("clusters", cut_plot)
    cut_from = walk.order

    def left_over(order: Order) -> Settled[Cluster]:
        noise = without(labels, *(clusters if order == cut_from else cut_plot(order).compute()))
        return Settled(noise).worded_as("optics.noise", Form.SET)

    walk.one("noise", left_over)
    return Outcome(clusters)


def _visits(solved: Solved[Setup]) -> Iterator[tuple[Label, ByPoint]]:
    trace = solved.trace
    reach = Reach(trace["distances"].pair_table(), trace["core_distances"].values, solved.setup.eps)
    return reach.along(trace["order"].value)


def walk(solved: Solved[Setup], order: Entry) -> list[Block]:
    core, reachability = solved.trace["core_distances"], solved.trace["reachability"]
    afterwards: list[ByPoint] = [*(waiting for _, waiting in _visits(solved)), {}][1:]
    rows: list[list[Inline]] = [
        [point, core.result(point), reachability.result(point), _seeds(waiting)]
        for point, waiting in zip(order.value, afterwards, strict=True)
    ]
    header: list[Inline] = [
        say("optics.column.point"),
        formula("cd"),
        formula("rd"),
        say("optics.column.seeds"),
    ]
    return [paragraph("optics.walk"), Table(header, rows)]


def _seeds(waiting: ByPoint) -> Inline:
    seeds = sorted((x for x in waiting if not waiting[x].is_infinite), key=waiting.__getitem__)
    shown = [formula("{}: {}", x, waiting[x]) for x in seeds[:MOST_SEEDS_SHOWN]]
    return spaced([*shown, "…"][: len(seeds)], ", ") or say("optics.no-seeds")


def valleys(solved: Solved[Setup], entry: Entry) -> list[Block]:
    order, own = solved.trace["order"].value, membership(solved.outcome.clusters or ())
    bars = Bars(say("optics.plot"), [Bar(x, entry.values[x], own.get(x)) for x in order], solved.setup.cut)
    return [paragraph("optics.final"), in_full(entry, order[:MOST_LINES]), paragraph("optics.valleys"), bars]


NARRATOR = Narrator({"order": walk, "reachability": valleys}, closing=nothing, extras=["noise"])


def notes(solved: Solved[Setup]) -> Iterator[Note]:
    setup = solved.setup
    if all(value.is_infinite for value in solved.trace["core_distances"].values.values()):
        yield Note("degenerate", "order", say("optics.no-core", k=setup.min_pts))
    # From MinPts = 3 on, a point's two nearest neighbours always tie, so only the first tie is named.
    for point, waiting in _visits(solved):
        if not waiting[point].is_infinite and len(tied := least(waiting)) > 1:
            yield Note("tie", "order", say("optics.tie", points=Listed(tied[:MOST_SEEDS_SHOWN]), first=point))
            return


METHOD = Method(
    name="optics",
    setup=Setup,
    answers=(
        Answer("core_distances", ("cd", "core", "κ"), Range.DISTANCE, may_be_undefined=True),
        Answer("order", asked=True),
        Answer("reachability", ("rd", "r", "reach"), Range.DISTANCE, asked=True, may_be_undefined=True),
        Answer("clusters", ("C",), asked=True),
        Answer("noise"),
    ),
    run=optics,
    effort=lambda setup: all_pairs(setup.space, further_tables=2),
    narrate=NARRATOR,
    borrowed_mistakes=("dbscan.self-not-counted",),
    refile=refile,
    remarks=notes,
)


# How the data are given, and the sizes of the two groups.
FORMS = ([("line", (3, 3))], [("line", (3, 4)), ("matrix", (3, 3))], [("manhattan", (4, 4))])


def propose(wish: Wish) -> Draft:
    """Two groups and a stray point."""
    dice, (kind, sizes) = wish.dice, wish.pick(*FORMS)
    dimensions, width = (1, 10) if kind == "line" else (2, 6)
    shifts = (0, width + dice.between(5, 10), 3 * width + dice.between(18, 24))
    groups = [
        [moved(spot, (shift, 0)[:dimensions]) for spot in scatter(dice, size, dimensions, width)]
        for shift, size in zip(shifts, (*sizes, 1), strict=True)
    ]
    cloud, ask = labelled(dice, groups, kind), ["core distances", "order", "reachability"]
    if wish.level == 1:
        return cloud.draft(min_pts=3, first="A", ask=ask)
    eps, cut = dice.between(12, 16), dice.between(6, 9)
    return cloud.draft(min_pts=3, first="A", eps=eps, cut=cut, ask=[*ask, "clusters", "noise"])


def is_worthwhile(solved: Solved[Any]) -> bool:
    """The walk starts at a core point, and a cut finds more than one cluster."""
    starts_well = not solved.trace["core_distances"].values[solved.trace["order"].value[0]].is_infinite
    return starts_well and (solved.setup.cut is None or len(cluster_sizes(solved)) > 1)


SAMPLER = Sampler(
    propose, is_worthwhile, renewers={"eps": renew_number, "cut": renew_number}, usual_notes=("tie",)
)
