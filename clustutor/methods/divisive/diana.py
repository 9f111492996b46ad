"""DIANA: in the widest cluster, the most remote point starts a splinter group, and others follow it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations

from clustutor.authoring.steps.linkage import Across, table_entry
from clustutor.authoring.steps.partitions import union
from clustutor.data import Cluster, Label, Pair, PairTable, Partition, by_first_member, without
from clustutor.exact import ZERO, Num, greatest, total
from clustutor.methods.divisive.grading import Halves, Stage
from clustutor.steps import (
    Choice,
    Form,
    Formula,
    Goal,
    Greatest,
    Result,
    Slip,
    Step,
    Work,
    formula,
    joined_by,
    step,
)
from clustutor.steps.terms import Term

Sequenced = tuple[Label, ...]
MOST_MEANS_SHOWN = 12


def brief(value: Num) -> Result:
    """A sum of several roots is easier to compare as a decimal."""
    return Result(value.brief())


class Diana:
    def __init__(self, table: PairTable) -> None:
        self.table, self.farthest_pair = table, cache(self._farthest_pair)

    def _farthest_pair(self, members: Cluster) -> Pair:
        return greatest({pair: self.table[pair] for pair in combinations(members, 2)})[0]

    def halves(self, work: Work, stage: Stage) -> Partition:
        diameters = {members: self.table[self.farthest_pair(members)] for members in stage.splittable()}
        widest = work.unseen("splinter").one("cluster", Widest(diameters, stage))
        splinter = self.splinter(work.unseen("splinter"), stage, widest)
        moved = work.one("splinter", splinter)
        return SplinterAndRest(stage, [_halves_of(stage, moved)], splinter).settle(work)

    def splinter(self, work: Work, stage: Stage, members: Cluster) -> Splinter:
        moved: Sequenced = ()
        weighings = []
        # Each remaining point's sum of distances to the others that remain, and to the splinter group.
        rest = {x: total(self.table[x, other] for other in members) for x in members}
        group = dict.fromkeys(members, ZERO)
        # Of two points, either may leave: that is no tie worth naming.
        while len(rest) > 1 and len(members) > 2:
            gains = {x: rest[x] / (len(rest) - 1) - group[x] / max(1, len(moved)) for x in rest}
            weighings.append(gains)
            if moved and max(gains.values()) <= 0:
                break
            mover = work.at(f"pick_{len(moved) + 1}").one("point", Mover(gains, stage, members, moved))
            moved += (mover,)
            work.checkpoint((members, frozenset(moved)))
            rest = {x: rest[x] - self.table[x, mover] for x in rest if x != mover}
            group = {x: group[x] + self.table[x, mover] for x in rest}
        return Splinter(stage, members, moved, weighings)

    def height(self, halves: Partition) -> Diameter:
        return Diameter(self.table, halves, self.farthest_pair(union(halves)))


def _halves_of(stage: Stage, splinter: Sequenced) -> Partition:
    whole = next(members for members in stage.clusters if splinter[0] in members)
    return by_first_member([splinter, without(whole, splinter)])


@step("divisive.widest", Form.SET)
class Widest(Greatest[Cluster]):
    """The cluster of largest diameter."""

    stage: Stage

    def slips(self) -> Iterator[Slip]:
        yield Slip("divisive.split-largest", max(self.scores, key=len))

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        return self.stage.spares(option, goal)


@step("divisive.mover", Form.LABEL)
class Mover(Greatest[Label]):
    """The point of largest gain, which is the next to join the splinter group."""

    stage: Stage
    members: Cluster
    moved: Sequenced

    def clashes(self, option: Label, goal: Goal) -> bool:
        return self.stage.parts(self.members, (*self.moved, option), goal)


@step("divisive.splinter", Form.SEQUENCE)
class Splinter(Choice[Sequenced]):
    """The splinter group, in the order in which its points moved."""

    is_tie = False
    stage: Stage
    members: Cluster
    moved: Sequenced
    weighings: Sequence[Mapping[Label, Num]]  # the gains before each move

    def options(self) -> Sequence[Sequenced]:
        return [self.moved] if self.moved else [(point,) for point in self.members]

    def working(self) -> Formula | None:
        """The mean distances, which pick the first point."""
        if not self.weighings:
            return None
        means = self.weighings[0].items()
        return joined_by(
            ", ", (formula("mean d({}, ·) = {}", point, brief(gap)) for point, gap in means), MOST_MEANS_SHOWN
        )

    def adopt(self, value: Sequenced) -> Sequenced | None:
        fits = value and any(set(value) < set(members) for members in self.stage.clusters)
        return tuple(dict.fromkeys(value)) if fits else None

    def slips(self) -> Iterator[Slip]:
        if not self.moved:
            return
        first, second, last = self.moved[:1], self.weighings[1], self.weighings[-1]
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
