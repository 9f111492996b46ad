"""Farthest-first traversal, or max-min distance clustering."""

from collections.abc import Iterator

from clustutor.authoring import Distances, Given, Method, Outcome, Settings, Solved, optional, unless
from clustutor.authoring.effort import distances
from clustutor.authoring.sampling.data import grouped_cloud, loose_cloud
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, cluster_sizes, has_tie
from clustutor.authoring.settings import K, Labels, Number
from clustutor.authoring.steps.centres import Nearest
from clustutor.authoring.steps.seeding import Farthest, GivenPick, ToNearestPick
from clustutor.authoring.steps.space import Ruler
from clustutor.data import Label
from clustutor.exact import Num, least
from clustutor.steps import Answer, Calculated, Form, Formula, Range, Settled, Slip, Step, Work, formula, step
from clustutor.steps.terms import term
from clustutor.words import say


class Setup(Settings):
    space = Distances(complete=False)
    k = unless("theta", K)
    theta = optional(Number("theta", ("θ",), above=0, most=1))
    first = optional(Labels("first", ("z₁", "c₁")), ())

    def check(self, given: Given) -> None:
        self.first, self.most_picks = self.first or self.space.labels[:1], self.k or len(self.space.labels)
        if len(self.first) > 1:
            raise given.refusal("first", "farthest_first.one-first")


@step("farthest_first.distance")
class NearestDistance(ToNearestPick):
    def own_slips(self) -> Iterator[Slip]:
        if self.so_far is not None:
            yield Slip("farthest_first.last-pick-only", self.to_newest.compute())
            yield Slip("farthest_first.greatest-for-least", max(self.so_far, self.to_newest.compute()))


@step("farthest_first.far-enough", Form.YES_NO)
class FarEnough(Step[bool]):
    farthest: Num
    limit: Num

    def result(self) -> bool:
        return self.farthest > self.limit

    def working(self) -> Formula:
        return formula("max D = {} {} {}", self.farthest, ">" if self.result() else "≤", self.limit)


@step("farthest_first.point")
class NextPick(Farthest):
    def slips(self) -> Iterator[Slip]:
        yield Slip("farthest_first.nearest-for-farthest", least(self.scores)[0])


@step("farthest_first.picks", Form.SEQUENCE)
class AllPicks(Settled[tuple[Label, ...]]):
    def adopt(self, value: tuple[Label, ...]) -> tuple[Label, ...] | None:
        """With θ, a student may have stopped at another number of picks."""
        return value if 0 < len(value) == len(set(value)) else None


def pick_centres(work: Work, setup: Setup, between: Ruler) -> tuple[Label, ...]:
    picks = [work.at("pick_1").one("point", GivenPick(setup.first[0]))]
    nearest: dict[Label, Num] = {}
    limit = None
    while len(picks) < setup.most_picks:
        pick = work.at(f"pick_{len(picks) + 1}")
        steps = {x: NearestDistance(nearest.get(x), between(x, picks[-1])) for x in setup.space.labels}
        nearest = pick.each("distances", steps)
        left = {x: distance for x, distance in nearest.items() if x not in picks}
        if not any(left.values()):
            stop = "theta" if setup.theta else "k"
            pick.note("degenerate", "distances", say(f"farthest_first.all-covered.{stop}"))
            if setup.theta:
                break
        if limit is not None and not pick.one("far_enough", FarEnough(max(left.values()), limit)):
            break
        picks.append(pick.one("point", NextPick(left, len(picks))))
        if setup.theta and limit is None:
            limit = work.one(
                "limit", Calculated("farthest_first.limit", term(setup.theta) * nearest[picks[1]])
            )
    return work.one("picks", AllPicks(tuple(picks)))


def farthest_first(work: Work, setup: Setup) -> Outcome:
    labels, points, between = setup.space.labels, setup.space.points, setup.space.ruler(work, setup.given)
    picks = pick_centres(work, setup, between)
    table = work.table("centre_distances", {x: [between(x, pick) for pick in picks] for x in labels})
    clusters = work.assign("clusters", {x: Nearest(table[x]) for x in labels}, len(picks))
    return Outcome(clusters, tuple(points[pick] for pick in picks) if points else None, picks)


def propose(wish: Wish) -> Draft:
    kind = wish.pick(["line"], ["manhattan", "matrix"], ["manhattan", "plane"])
    if wish.level == 3:
        cloud, k, theta = grouped_cloud(wish.dice, kind, (2, 3, 3)), None, wish.dice.choice(("0.4", "0.5"))
    else:
        cloud, k, theta = loose_cloud(wish.dice, kind, 5 + wish.level), 3, None
    first, ask = wish.dice.choice(list(cloud.points)), ["pick *.distances", "picks", "clusters"]
    # Squares come in the same order as their roots.
    excused = ["metrics.forgot-root"] if k else []
    return cloud.draft(
        *excused, k=k, theta=theta, first=first, ask=ask, decimals=2 if kind == "plane" else None
    )


def is_worthwhile(solved: Solved[Setup]) -> bool:
    sizes = cluster_sizes(solved)
    return 3 <= len(sizes) <= 4 and sizes[1] > 1


METHOD = Method(
    name="farthest-first",
    setup=Setup,
    answers=(
        Answer("pick.distances", ("D", "d"), Range.DISTANCE),
        Answer("far_enough"),
        Answer("point"),
        Answer("limit", ("T",), Range.DISTANCE),
        Answer("picks", asked=True),
        Answer("centre_distances", ("d",), Range.DISTANCE),
        Answer("clusters", ("C",), asked=True),
    ),
    run=farthest_first,
    effort=lambda setup: distances(setup.space, len(setup.space.labels) * setup.most_picks) * 2,
)
SAMPLER = Sampler(propose, is_worthwhile, traps={"tie": has_tie})
