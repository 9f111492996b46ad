"""DIANA: in the widest cluster, the most remote point starts a splinter group, and others follow it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from clustutor.authoring.steps.linkage import cross_distances
from clustutor.data import Cluster, Label, Pair, PairTable, Partition, by_first_member
from clustutor.exact import ZERO, Num, greatest, mean, total
from clustutor.methods.divisive.steps import Halves, Stage, union
from clustutor.steps import (
    EXACT,
    Choice,
    Form,
    Formula,
    Goal,
    Result,
    Rounding,
    Slip,
    Step,
    Work,
    formula,
    joined_by,
)

Sequenced = tuple[Label, ...]
MOST_MEANS_SHOWN = 12


def brief(value: Num) -> Result:
    """A sum of several roots is easier to compare as a decimal."""
    return Result(value.brief())


class Weighing(NamedTuple):
    """Each remaining point's mean distance to the others that remain, and to the splinter group."""

    to_rest: Mapping[Label, Num]
    to_group: Mapping[Label, Num]
    gains: Mapping[Label, Num]


class Diana:
    def __init__(self, table: PairTable) -> None:
        self.table = table
        self._farthest: dict[Cluster, Pair] = {}

    def farthest_pair(self, members: Cluster) -> Pair:
        if members not in self._farthest:
            self._farthest[members] = greatest({pair: self.table[pair] for pair in combinations(members, 2)})[
                0
            ]
        return self._farthest[members]

    def halves(self, work: Work, stage: Stage) -> Partition:
        diameters = {members: self.table[self.farthest_pair(members)] for members in stage.splittable()}
        widest = work.unseen("splinter").one("cluster", Widest(stage, diameters))
        splinter = self.splinter(work.unseen("splinter"), stage, widest)

        def refit(written: dict[Any, Any]) -> dict[Any, Splinter]:
            """Tied points can move in too many orders to search, so the written order is tried."""
            order = tuple(written.get((), ()))
            if not order or order[0] not in widest:
                return {(): splinter}
            theirs = self.splinter(work.privately(), stage, widest, favoured=order)
            return {(): theirs if theirs.moved == order else splinter}

        halves = _halves_of(stage, work.each("splinter", {(): splinter}, refit=refit)[()])

        def slips() -> Iterator[Slip]:
            return (slip._replace(value=_halves_of(stage, slip.value)) for slip in splinter.slips())

        return Halves(stage, [halves], lambda written: written == halves, slips).settle(work)

    def splinter(self, work: Work, stage: Stage, members: Cluster, favoured: Sequenced = ()) -> Splinter:
        """At a tie, the point that `favoured` has in that place comes first."""
        moved: list[Label] = []
        weighings = []
        rest = {point: total(self.table[point, other] for other in members) for point in members}
        group = dict.fromkeys(members, ZERO)
        # Of two points, either may leave: that is no tie worth naming.
        while len(rest) > 1 and len(members) > 2:
            to_rest = {point: summed / (len(rest) - 1) for point, summed in rest.items()}
            to_group = {point: group[point] / max(1, len(moved)) for point in rest}
            gains = {point: to_rest[point] - to_group[point] for point in rest}
            weighings.append(Weighing(to_rest, to_group, gains))
            best = sorted(
                greatest(gains), key=lambda point: point not in favoured[len(moved) : len(moved) + 1]
            )
            if moved and gains[best[0]] <= 0:
                break
            mover = work.at(f"pick_{len(moved) + 1}").one("point", Mover(stage, members, tuple(moved), best))
            moved.append(mover)
            work.checkpoint((members, frozenset(moved)))
            rest = {
                point: summed - self.table[point, mover] for point, summed in rest.items() if point != mover
            }
            group = {point: group[point] + self.table[point, mover] for point in rest}
        return Splinter(stage, members, tuple(moved), weighings)

    def height(self, halves: Partition) -> Diameter:
        return Diameter(self.table, halves, self.farthest_pair(union(halves)))


def _halves_of(stage: Stage, splinter: Sequenced) -> Partition:
    whole = next(members for members in stage.clusters if splinter[0] in members)
    return by_first_member([splinter, set(whole).difference(splinter)])


class Widest(Choice[Cluster]):
    """The cluster of largest diameter."""

    __slots__ = ("diameters", "stage")
    form = Form.SET
    topic = "divisive.widest"

    def __init__(self, stage: Stage, diameters: Mapping[Cluster, Num]) -> None:
        self.stage, self.diameters = stage, diameters

    def options(self) -> Sequence[Cluster]:
        return greatest(self.diameters)

    def slips(self) -> Iterator[Slip]:
        yield Slip("divisive.split-largest", max(self.diameters, key=len))

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        return self.stage.spares(option, goal)


class Mover(Choice[Label]):
    """The next point to join the splinter group."""

    __slots__ = ("best", "members", "moved", "stage")
    form = Form.LABEL
    topic = "divisive.mover"

    def __init__(self, stage: Stage, members: Cluster, moved: Sequenced, best: Sequence[Label]) -> None:
        self.stage, self.members, self.moved, self.best = stage, members, moved, best

    def options(self) -> Sequence[Label]:
        return self.best

    def clashes(self, option: Label, goal: Goal) -> bool:
        halves = self.stage.wanted_halves(self.members, goal)
        return halves is not None and not any({option, *self.moved} <= set(half) for half in halves)


class Splinter(Choice[Sequenced]):
    """The splinter group, in the order in which its points moved."""

    __slots__ = ("members", "moved", "stage", "weighings")
    form = Form.SEQUENCE
    topic = "divisive.splinter"
    is_tie = False

    def __init__(
        self, stage: Stage, members: Cluster, moved: Sequenced, weighings: Sequence[Weighing]
    ) -> None:
        self.stage, self.members, self.moved, self.weighings = stage, members, moved, weighings

    def options(self) -> Sequence[Sequenced]:
        return [self.moved] if self.moved else [(point,) for point in self.members]

    def working(self) -> Formula | None:
        """The mean distances, which pick the first point."""
        if not self.weighings:
            return None
        means = self.weighings[0].to_rest.items()
        return joined_by(
            ", ", (formula("mean d({}, ·) = {}", point, brief(gap)) for point, gap in means), MOST_MEANS_SHOWN
        )

    def adopt(self, value: Sequenced) -> Sequenced | None:
        fits = value and any(set(value) < set(members) for members in self.stage.clusters)
        return tuple(dict.fromkeys(value)) if fits else None

    def rules_out(self, value: Sequenced) -> bool:
        # The written order has been tried, and no tie comes before the first split.
        return len(self.stage.clusters) == 1 and tuple(value) not in self.options()

    def slips(self) -> Iterator[Slip]:
        if not self.moved:
            return
        first, second, last = self.moved[:1], self.weighings[1].gains, self.weighings[-1].gains
        yield Slip("divisive.stopped-after-one", first)
        keen = sorted((point for point in second if second[point] > 0), key=second.__getitem__, reverse=True)
        if len(keen) < len(second):
            yield Slip("divisive.moved-together", (*first, *keen))
        if self.moved[-1] not in last:
            yield from (Slip("divisive.moved-on-zero", (*self.moved, p)) for p in last if not last[p])


class Diameter(Step[Num]):
    """The largest distance inside the cluster that is split."""

    __slots__ = ("halves", "pair", "table")
    topic = "divisive.diameter"

    def __init__(self, table: PairTable, halves: Partition, pair: Pair) -> None:
        self.table, self.halves, self.pair = table, halves, pair

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.table[self.pair]

    def working(self) -> Formula:
        return formula("d({}, {})", *self.pair)

    def slips(self) -> Iterator[Slip]:
        across = cross_distances(self.table, *self.halves)
        yield from (
            Slip("divisive.gap-for-diameter", gap) for gap in (min(across), mean(across), max(across))
        )
