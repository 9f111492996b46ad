"""Ties give OPTICS too many valid orders to try them all, so the one that a sheet took is looked for."""

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from heapq import heappop, heappush
from typing import Any, TypeVar

from clustutor.authoring import Solved
from clustutor.authoring.method import Texts
from clustutor.data import Cluster, Label, Partition, membership
from clustutor.exact import INFINITY, Num, least
from clustutor.methods.optics.ordering import ByPoint, Order, Reach
from clustutor.notation.lists import listed
from clustutor.notation.names import Names
from clustutor.notation.numbers import read_number
from clustutor.notation.undefined import is_undefined, with_signs
from clustutor.steps import Step, Work
from clustutor.words import Refusal

K = TypeVar("K")
T = TypeVar("T")
# Whether a sheet disagrees with taking this point, at this reachability, after those points.
Misfit = Callable[[Order, Label, Num], bool]
ANSWERS = ("order", "reachability", "clusters", "noise")
MOST_UPDATES = 100_000
# What rounding to two significant digits can change, as a share of the value.
SLACK = 0.05


class TheirOrder:
    """`order` is the conventional one, until the first answer on a sheet shows another valid one."""

    def __init__(self, work: Work, reach: Reach, first: Label | None, cut: Num | None) -> None:
        self.work, self.reach, self.first, self.cut = work, reach, first, cut
        self.order = reach.walk(first)

    def one(self, name: str, step: Callable[[Order], Step[T]]) -> T:
        return self.each(name, lambda order: {(): step(order)})[()]

    def each(self, name: str, steps: Callable[[Order], Mapping[K, Step[T]]]) -> dict[K, T]:
        """As `work.each`, for steps that depend on the order."""

        def refit(written: dict[Any, Any]) -> Mapping[K, Step[T]]:
            self.order = self._fitted(name, written)
            return steps(self.order)

        is_settled = self.work.is_written(*ANSWERS[: ANSWERS.index(name)])
        return self.work.each(name, steps(self.order), refit=None if is_settled else refit)

    def _fitted(self, name: str, written: dict[Any, Any]) -> Order:
        if name == "order":
            return self.reach.walk(self.first, favoured=written[()])
        if name == "reachability":
            return self._best(lambda _, point, value: point in written and _differ(written[point], value))
        return self._best(
            self._in_clusters(written[()]) if name == "clusters" else self._in_noise(written[()])
        )

    def _is_below(self, value: Num) -> bool:
        return self.cut is not None and value <= self.cut

    def _in_noise(self, noise: Cluster) -> Misfit:
        return lambda _, x, value: (x in noise) == self._is_below(min(value, self.reach.core[x]))

    def _in_clusters(self, clusters: Partition) -> Misfit:
        own = membership(clusters)
        in_noise = self._in_noise(tuple(x for x in self.reach.core if x not in own))

        def misfit(order: Order, point: Label, value: Num) -> bool:
            if not self._is_below(value):
                return in_noise(order, point, value)
            latest = next((x for x in reversed(order) if self._is_below(self.reach.core[x])), point)
            return own.get(point) != own.get(latest)

        return misfit

    def _best(self, misfit: Misfit) -> Order:
        """The valid order with fewest misfits. What can follow depends only on which points are visited."""
        # By misfits, then the longest first, then the conventional first.
        paths: list[tuple[int, int, list[int], Order, ByPoint]] = [(0, 0, [], (), self.reach.at_start())]
        seen: set[frozenset[Label]] = set()
        while paths and len(seen) * len(self.order) < MOST_UPDATES:
            misfits, depth, places, order, waiting = heappop(paths)
            if len(order) == len(self.order):
                return order
            if frozenset(order) in seen:
                continue
            seen.add(frozenset(order))
            waiting = self.reach.after(order[-1], waiting) if order else waiting
            for point in [self.first] if self.first and not order else least(waiting):
                cost = misfits + misfit(order, point, waiting[point])
                heappush(paths, (cost, depth - 1, [*places, point.order], (*order, point), waiting))
        return self.order


def refile(solved: Solved[Any], texts: Texts, asked: Collection[str]) -> None:
    """A bare list of reachabilities may follow the order of visiting, as the plot does, and not the file."""
    trace, labels = solved.trace, solved.scope.data.labels
    lines = texts.get("reachability", [])
    if len(lines) != 1 or lines[0][0] or re.search("[:=]", (text := lines[0][1]).text):
        return
    reach = Reach(trace["distances"].pair_table(), trace["core_distances"].values, solved.setup.eps)
    with suppress(Refusal):
        items = listed(with_signs(text))
        values = [INFINITY if is_undefined(item) else read_number(item) for item in items]
        order = (
            Names(solved.scope.data).sequence(texts["order"][0][1])
            if "order" in texts
            else trace["order"].value
        )
        if len(values) != len(labels) or sorted(order) != sorted(labels):
            return
        right = reach.heights(tuple(order))
        by_visit, by_file = (
            sum(map(_differ, values, map(right.__getitem__, each))) for each in (order, labels)
        )
        if by_visit < by_file:
            texts["reachability"] = [(str(point), item) for point, item in zip(order, items, strict=True)]


def _differ(written: Num, value: Num) -> bool:
    if written.is_infinite or value.is_infinite:
        return written != value
    return written != value and (
        value.is_integer or abs(written.approx - value.approx) > SLACK * value.approx
    )
