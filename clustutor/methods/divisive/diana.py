"""DIANA: in the widest cluster, the most remote point starts a splinter group, and others follow it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from clustutor.authoring.steps.linkage import Across, table_entry
from clustutor.authoring.steps.partitions import union
from clustutor.data import Cluster, Label, Pair, PairTable, Partition, by_first_member
from clustutor.exact import ZERO, Num, greatest, total
from clustutor.methods.divisive.grading import Stage
from clustutor.methods.divisive.steps import Halves, Splitter
from clustutor.steps import Choice, Form, Formula, Goal, Result, Slip, Step, Work, formula, joined_by, step
from clustutor.steps.terms import Term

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


class Diana(Splitter):
    def __init__(self, table: PairTable) -> None:
        super().__init__(table)
        self._farthest: dict[Cluster, Pair] = {}

    def farthest_pair(self, members: Cluster) -> Pair:
        if members not in self._farthest:
            inside = {pair: self.table[pair] for pair in combinations(members, 2)}
            self._farthest[members] = greatest(inside)[0]
        return self._farthest[members]

    def halves(self, work: Work, stage: Stage) -> Partition:
        diameters = {members: self.table[self.farthest_pair(members)] for members in stage.splittable()}
        widest = work.unseen("splinter").one("cluster", Widest(stage, diameters))
        splinter = self.splinter(work.unseen("splinter"), stage, widest)

        def if_valid(order: Sequenced) -> Splinter | None:
            theirs = self.splinter(work.privately(), stage, widest, favoured=tuple(order))
            return theirs if theirs.moved == tuple(order) else None

        moved = work.one("splinter", splinter, refit=if_valid)
        return SplinterAndRest(stage, [_halves_of(stage, moved)], splinter).settle(work)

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


@step("divisive.widest", Form.SET)
class Widest(Choice[Cluster]):
    """The cluster of largest diameter."""

    stage: Stage
    diameters: Mapping[Cluster, Num]

    def options(self) -> Sequence[Cluster]:
        return greatest(self.diameters)

    def slips(self) -> Iterator[Slip]:
        yield Slip("divisive.split-largest", max(self.diameters, key=len))

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        return self.stage.spares(option, goal)


@step("divisive.mover", Form.LABEL)
class Mover(Choice[Label]):
    """The next point to join the splinter group."""

    stage: Stage
    members: Cluster
    moved: Sequenced
    best: Sequence[Label]

    def options(self) -> Sequence[Label]:
        return self.best

    def clashes(self, option: Label, goal: Goal) -> bool:
        return self.stage.parts(self.members, (*self.moved, option), goal)


@step("divisive.splinter", Form.SEQUENCE)
class Splinter(Choice[Sequenced]):
    """The splinter group, in the order in which its points moved."""

    is_tie = False
    stage: Stage
    members: Cluster
    moved: Sequenced
    weighings: Sequence[Weighing]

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


@step("divisive.halves")
class SplinterAndRest(Halves):
    splinter: Splinter

    def slips(self) -> Iterator[Slip]:
        return (slip._replace(value=_halves_of(self.stage, slip.value)) for slip in self.splinter.slips())


@step("divisive.diameter")
class Diameter(Step[Num]):
    """The largest distance inside the cluster that is split."""

    table: PairTable
    halves: Partition
    pair: Pair

    def formula(self) -> Term:
        return table_entry(self.table, *self.pair)

    def slips(self) -> Iterator[Slip]:
        for link in Across(self.table, self.halves[0], self.halves[1]).links().values():
            yield Slip("divisive.gap-for-diameter", link.value())
