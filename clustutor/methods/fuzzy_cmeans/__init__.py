"""Fuzzy c-means: each point belongs to every cluster in part, and more to the nearer ones."""

from collections.abc import Iterable
from typing import Any

from clustutor.authoring import Given, Method, Outcome, Settings, Solved, optional, unless
from clustutor.authoring.alternating.question import shares_table
from clustutor.authoring.alternating.sampling import renew_shares, tenths
from clustutor.authoring.alternating.settings import ShareRows
from clustutor.authoring.alternating.shares import LargestShare, Rows, by_cluster
from clustutor.authoring.effort import FRACTIONAL_POWER, IRRATIONAL, Effort, kept
from clustutor.authoring.narration.blocks import paragraph, sentences
from clustutor.authoring.narration.centres import named_centroids
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.sampling.data import lettered, loose_cloud, scatter
from clustutor.authoring.sampling.dice import Dice, until
from clustutor.authoring.sampling.sampler import ON_A_LINE, Draft, Sampler, Wish, cluster_sizes
from clustutor.authoring.sampling.text import places
from clustutor.authoring.settings import ROUNDS, TOLERANCE, Centres, Number, from_part
from clustutor.authoring.setup import COORDINATES
from clustutor.authoring.steps.centres import FixedPoint
from clustutor.authoring.steps.metrics import POINT_MISTAKES, Root, SquaredDistance, squared_distance
from clustutor.authoring.steps.space import DISTANCES
from clustutor.data import Point
from clustutor.document.blocks import Block
from clustutor.exact import Num, num
from clustutor.methods.fuzzy_cmeans.steps import (
    Centroids,
    FuzzyCentroid,
    Membership,
    Objective,
    Pulls,
    carried_on,
)
from clustutor.steps import Answer, Range, Slot, Step, Work
from clustutor.steps.terms import SquaredLength, term
from clustutor.steps.work import by_row
from clustutor.words import say

LEAST_M, MOST_M = num("1.01"), 100
USUAL_ROUNDS = 20


class Setup(Settings):
    points = COORDINATES
    init = unless("memberships", Centres("init", ("c", "v", "μ")))
    memberships = optional(ShareRows("memberships", ("u", "U", "w", "γ")), {})
    m = optional(Number("m", ("m", "p", "b")), num(2))
    rounds = optional(ROUNDS)
    tolerance = optional(TOLERANCE)

    def check(self, given: Given) -> None:
        if not LEAST_M <= self.m <= MOST_M:
            raise given.refusal("m", "fuzzy_cmeans.m-range", least=LEAST_M, most=MOST_M)
        columns = list(zip(*self.memberships.values(), strict=True))
        if not all(map(any, columns)):
            raise given.refusal("memberships", "fuzzy_cmeans.empty-column")
        self.rounds = self.rounds or (1 if self.tolerance is None else None)
        self.k = given.at_most_points("init" if self.init else "memberships", len(self.init or columns))


def fuzzy_cmeans(work: Work, setup: Setup) -> Outcome:
    shares = by_cluster(setup.points, setup.memberships, setup.k) if setup.memberships else []
    steps = [*map(FixedPoint, setup.init or ()), *(FuzzyCentroid(each, setup.m) for each in shares)]
    centroids = work.by_cluster("initial_centroids", steps)
    for this_round in work.rounds(setup.rounds):
        memberships = share_out(this_round, setup, centroids)
        before, centroids = centroids, refit(this_round, setup, memberships, centroids)
        if setup.tolerance is not None and largest_move(before, centroids) <= setup.tolerance:
            break
    work.repeat("memberships")
    work.repeat("centroids")
    strongest = {x: LargestShare(row).worded_as("fuzzy_cmeans.strongest") for x, row in memberships.items()}
    return Outcome(work.assign("clusters", strongest, setup.k), centroids)


def share_out(work: Work, setup: Setup, centroids: Centroids) -> Rows:
    """A student may reach each squared distance through the distance."""
    centres = list(enumerate(carried_on(centroids)))
    steps = {(x, Slot(j)): SquaredDistance(point, c) for x, point in setup.points.items() for j, c in centres}
    squares = work.each("squared_distances", steps)
    roots = work.alternative("distances", lambda: {at: Root(squares[at], steps[at]) for at in steps})
    rows = by_row({at: term(roots[at]) ** 2 if roots else SquaredLength(term(squares[at])) for at in steps})
    pulls = {x: Pulls(row, setup.m) for x, row in rows.items()}
    return work.table("memberships", {x: [Membership(pulls[x], j) for j in range(setup.k)] for x in pulls})


def refit(work: Work, setup: Setup, memberships: Rows, old: Centroids) -> Centroids:
    shares = by_cluster(setup.points, memberships, setup.k)
    steps: list[Step[Point]] = [FuzzyCentroid(each, setup.m) for each in shares]
    for j in (j for j, each in enumerate(shares) if not any(each.values)):
        steps[j] = FixedPoint(old[j])
        work.note("degenerate", "centroids", say("fuzzy_cmeans.no-members", number=j + 1))
    centroids = work.by_cluster("centroids", steps)
    work.on_demand("objective", lambda: {(): Objective(shares, setup.m, centroids, old)})
    return centroids


def largest_move(before: Iterable[Point], after: Iterable[Point]) -> Num:
    return max(map(squared_distance, before, after)).sqrt()


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    if setup.memberships:
        task = [say("fuzzy_cmeans.question.memberships", m=setup.m)]
    else:
        init = from_part(given, "init") or named_centroids(setup.init or ())
        task = [say("fuzzy_cmeans.question.init", m=setup.m, init=init)]
    if setup.rounds:
        id = (
            "fuzzy_cmeans.question.rounds" if setup.tolerance is None else "fuzzy_cmeans.question.most-rounds"
        )
        task.append(say(id, rounds=setup.rounds))
    task.append(say("fuzzy_cmeans.question.round"))
    if setup.tolerance is not None:
        task.append(say("kmeans.question.tolerance", tolerance=setup.tolerance))
    if solved.asks("objective"):
        task.append(say("fuzzy_cmeans.question.objective"))
    return [sentences(task), *([shares_table("u", setup.memberships)] if setup.memberships else [])]


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, rounds = solved.setup, solved.trace.each("round")
    blocks = [*question(solved), *Narrator()(solved)]
    if setup.tolerance is None:
        return blocks
    *_, before, after = solved.trace["initial_centroids"], *(each["centroids"] for each in rounds)
    move = largest_move(before.values.values(), after.values.values()).brief()
    id = "fuzzy_cmeans.settled" if move <= setup.tolerance else "fuzzy_cmeans.unsettled"
    return [*blocks, paragraph(id, round=len(rounds), move=move, tolerance=setup.tolerance)]


def effort(setup: Setup) -> Effort:
    size = len(next(iter(setup.points.values())))
    each = size * IRRATIONAL + setup.k * (IRRATIONAL if setup.m == 2 else FRACTIONAL_POWER)
    return kept(3 * len(setup.points) * setup.k, each / 3) * (setup.rounds or USUAL_ROUNDS)


METHOD = Method(
    name="fuzzy-cmeans",
    setup=Setup,
    answers=(
        Answer("initial_centroids", ("c", "v")),
        Answer("squared_distances", ("d²", "D²"), Range.DISTANCE, keeps_numbers=True),
        DISTANCES._replace(keeps_numbers=True),
        Answer(
            "memberships",
            ("u", "w", "μ", "γ"),
            Range.PROBABILITY,
            asked=True,
            same_as="round_last.memberships",
            keeps_numbers=True,
        ),
        Answer("centroids", ("c", "v", "V"), asked=True, same_as="round_last.centroids"),
        Answer("objective", ("J", "SSE"), Range.NOT_NEGATIVE),
        Answer("clusters", ("C",)),
    ),
    results=("clusters",),
    run=fuzzy_cmeans,
    effort=effort,
    question=question,
    narrate=narrate,
    borrowed_mistakes=POINT_MISTAKES,
)


def propose(wish: Wish) -> Draft:
    """Memberships that need no calculator at level 1, and a whole round above it."""
    if wish.level == 1:
        return _clean_memberships(wish.dice)
    dice = wish.dice
    kind, count, start = wish.pick(
        [], [("line", 4, "init"), ("plane", 3, "init")], [("plane", 4, "init"), ("line", 4, "memberships")]
    )
    cloud = loose_cloud(dice, kind, count)
    ask = ["memberships", "centroids", *["round 1.objective"] * (wish.level == 3)]
    if start == "memberships":
        firsts = zip(cloud.left_to_right, [*dice.several(2, 6, 9), *dice.several(2, 1, 4)], strict=True)
        return cloud.draft(
            memberships={x: tenths((u, 10 - u)) for x, u in sorted(firsts)}, decimals=3, ask=ask
        )
    spots = list(cloud.points.values())
    high = max(map(max, spots)) + 2  # Two places are always free.
    init = sorted(until(lambda: scatter(dice, 2, len(spots[0]), high), lambda new: not set(new) & set(spots)))
    return cloud.draft(init=places(init) if kind == "plane" else init, decimals=3, ask=ask)


def _clean_memberships(dice: Dice) -> Draft:
    gap = dice.choice((4, 6, 7, 8, 12, 14))

    def is_clean(x: int) -> bool:
        first, second = x**2, (x - gap) ** 2
        return 0 < first != second > 0 and 100 * first % (first + second) == 0

    offsets = dice.sample(filter(is_clean, range(-gap, 2 * gap + 1)), 3)
    low = dice.between(0, 9) - min(0, *offsets)
    points = lettered((low + x,) for x in offsets)
    excused = *ON_A_LINE, "fuzzy_cmeans.not-raised", "fuzzy_cmeans.wrong-divisor"
    return Draft.of(*excused, points=points, init=[low, low + gap], ask=["memberships"])


def is_worthwhile(solved: Solved[Any]) -> bool:
    """Each cluster has a point of its own, and the centroids start well apart."""
    first, second = solved.trace["initial_centroids"].values.values()
    return min(cluster_sizes(solved)) > 0 and squared_distance(first, second) > 8


SAMPLER = Sampler(propose, is_worthwhile, renewers={"memberships": renew_shares})
