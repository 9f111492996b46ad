"""Find the core distances, walk through the points, and cut the reachability plot."""

from __future__ import annotations

from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.space import Space
from clustutor.data import Label, without
from clustutor.exact import Num
from clustutor.methods.optics.grading import TheirOrder
from clustutor.methods.optics.ordering import (
    CoreDistance,
    Noise,
    Order,
    Ordering,
    Reach,
    Reachability,
    Valleys,
)
from clustutor.steps import Work


class Setup(NamedTuple):
    space: Space
    min_pts: int
    eps: Num
    first: Label | None
    cut: Num | None


def optics(work: Work, setup: Setup) -> Outcome:
    space, min_pts, eps, first, cut = setup
    labels, table = space.labels, space.distances(work)
    core = work.each(
        "core_distances", {x: CoreDistance(labels, table, x, min_pts, True, eps) for x in labels}
    )
    reach = Reach(table, core, eps)
    walk = TheirOrder(work, reach, first, cut)
    walk.order = walk.one("order", lambda order: Ordering(reach, first, order))
    heights = walk.each("reachability", lambda order: {x: Reachability(reach, order, x) for x in labels})
    if cut is None:
        return Outcome()
    taken = walk.order

    def cut_plot(order: Order) -> Valleys:
        return Valleys(order, heights if order == taken else reach.heights(order), core, cut)

    clusters = walk.one("clusters", cut_plot)
    cut_from = walk.order

    def left_over(order: Order) -> Noise:
        return Noise(without(labels, *(clusters if order == cut_from else cut_plot(order).compute())))

    walk.one("noise", left_over)
    return Outcome(clusters)
