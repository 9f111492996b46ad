"""One pass through the points: each joins a cluster that is near enough, or starts one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from clustutor.authoring import Distances, Method, Outcome, Settings, Solved
from clustutor.authoring.effort import all_pairs
from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS, named_point, paragraph
from clustutor.authoring.narration.lines import in_full
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.sampling.data import loose_cloud
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, cluster_sizes, has_tie
from clustutor.authoring.settings import Number, Option
from clustutor.authoring.steps.space import Ruler
from clustutor.data import Cluster, Label
from clustutor.document.blocks import Block
from clustutor.document.inline import Inline
from clustutor.document.values import cluster, partition
from clustutor.exact import Num, least
from clustutor.steps import Also, Answer, Choice, Entry, Form, Range, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Min, Term, WorkedOut
from clustutor.words import Refusal


class Setup(Settings):
    space = Distances(complete=False)
    threshold = Number("threshold", ("T", "t", "θ", "τ"), least=0)
    to = Option("to", ("leader", "nearest"))


@step("threshold.distance", by="to")
class ToCluster(Step[Num]):
    point: Label
    members: Cluster
    to: str
    between: Ruler

    def _to(self, members: Cluster) -> list[Step[Num]]:
        return [self.between(self.point, member) for member in members]

    def subjects(self) -> Sequence[Inline]:
        return self.point, self.members[0] if self.to == "leader" else cluster(self.members, MOST_WORKED_ROWS)

    def counted(self) -> list[Step[Num]]:
        return self._to(self.members[:1] if self.to == "leader" else self.members)

    def formula(self) -> Term:
        sums = [term for each in self.counted() if isinstance(term := each.formula(), Term)]
        return sums[0] if len(sums) == 1 else Min(map(WorkedOut, sums))

    def slips(self) -> Iterator[Slip]:
        yield from min(self.counted(), key=lambda each: each.compute()).slips()
        # A matrix may hold only the leaders' rows.
        with suppress(Refusal):
            to_all = [each.compute() for each in self._to(self.members)]
            if len(to_all) > 1 and self.to == "leader":
                yield Slip("threshold.nearest-for-leader", min(to_all))
            elif len(to_all) > 1:
                yield Slip("threshold.leader-for-nearest", to_all[0])


@step("threshold.assignment", Form.COUNT)
class Assignment(Choice[int]):
    """The cluster's number, from 1. One past the last starts a new cluster."""

    point: Label
    distances: Sequence[Num]
    threshold: Num

    def __post_init__(self) -> None:
        self.is_spare = not self.distances  # the first point has no choice

    def within(self) -> dict[int, Num]:
        return {number: each for number, each in enumerate(self.distances, 1) if each <= self.threshold}

    def options(self) -> Sequence[int]:
        return least(near) if (near := self.within()) else [len(self.distances) + 1]

    def formula(self) -> Term | None:
        return Min(self.distances) if self.distances else None

    def adopt(self, value: int) -> int | None:
        return value if 1 <= value <= len(self.distances) + 1 else None

    def slips(self) -> Iterator[Slip]:
        near = self.within()
        if near and min(near.values()) == self.threshold:
            yield Slip("threshold.strict", len(self.distances) + 1)
        if near and min(near) not in self.options():
            yield Slip("threshold.first-for-nearest", min(near))


def one_pass(work: Work, setup: Setup) -> Outcome:
    between = setup.space.ruler(work, setup.given)
    clusters: list[Cluster] = []
    for count, x in enumerate(setup.space.labels, 1):
        turn = work.at(f"step_{count}")
        to_clusters = [ToCluster(x, each, setup.to, between) for each in clusters]
        gaps = turn.row("distances", to_clusters) if clusters else ()
        number = turn.one("assignment", Assignment(x, gaps, setup.threshold), Also("assignments", x))
        if number > len(clusters):
            clusters.append(())
        clusters[number - 1] += (x,)
    gathered = Settled(tuple(clusters)).worded_as("threshold.clusters", Form.PARTITION)
    return Outcome(work.one("clusters", gathered))


def verdict(solved: Solved[Setup], entry: Entry) -> list[Block]:
    step, number = entry.step(Assignment), entry.value
    if not step.distances:
        return [paragraph("threshold.first", point=step.point)]
    id, gap = "threshold.starts" if number > len(step.distances) else "threshold.joins", min(step.distances)
    return [paragraph(id, point=step.point, gap=gap, threshold=step.threshold, number=number)]


def in_view(solved: Solved[Setup], entry: Entry) -> list[Block]:
    turn = [each for each in entry.steps.values() if isinstance(each, ToCluster)]
    if not turn:
        return []
    so_far, x, points = partition([each.members for each in turn]), turn[0].point, solved.setup.space.points
    return [paragraph("threshold.next", point=named_point(x, points[x]) if points else x, clusters=so_far)]


def propose(wish: Wish) -> Draft:
    kind, to = wish.pick(
        [("line", "leader")],
        [("manhattan", "leader"), ("matrix", "nearest")],
        [("plane", "nearest"), ("plane", "leader")],
    )
    cloud = loose_cloud(wish.dice, kind, 5 + wish.level)
    threshold = wish.dice.between(5, 9) if kind != "plane" else wish.dice.between(4, 6)
    return cloud.draft(threshold=threshold, to=to)


def is_worthwhile(solved: Solved[Setup]) -> bool:
    sizes = cluster_sizes(solved)
    return 3 <= len(sizes) <= 4 and sizes[-2] > 1


METHOD = Method(
    name="threshold",
    setup=Setup,
    answers=(
        Answer("step.distances", ("d",), Range.DISTANCE),
        Answer("assignment", possible=Range.POINTS),
        Answer("assignments", possible=Range.POINTS),
        Answer("clusters", ("C",), asked=True),
    ),
    run=one_pass,
    narrate=Narrator({"step.distances": lambda solved, entry: [in_full(entry)], "assignment": verdict}),
    in_view=in_view,
    effort=lambda setup: all_pairs(setup.space, 1),
)
SAMPLER = Sampler(propose, is_worthwhile, traps={"tie": has_tie})
