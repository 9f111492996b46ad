"""Fuzzy c-means: each point belongs to every cluster in part, and more to the nearer ones."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from clustutor.authoring.alternating.loop import alternate, manageable
from clustutor.authoring.alternating.question import shares_table
from clustutor.authoring.alternating.settings import ShareRows
from clustutor.authoring.alternating.shares import (
    MOST_PRODUCTS_SHOWN,
    LargestShare,
    Rows,
    Shares,
    WeightedCentre,
    by_cluster,
)
from clustutor.authoring.effort import FRACTIONAL_POWER, IRRATIONAL, Effort, kept
from clustutor.authoring.given import Given, Outcome
from clustutor.authoring.method import Method
from clustutor.authoring.narration.blocks import paragraph, sentences
from clustutor.authoring.narration.centres import named_centroids
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.settings import ROUNDS, TOLERANCE, Centres, Number, from_part
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.centres import FixedPoint
from clustutor.authoring.steps.metrics import (
    DISTANCE_MISTAKES,
    Root,
    SquaredDistance,
    SquaredGaps,
    squared_distance,
)
from clustutor.authoring.steps.space import DISTANCES
from clustutor.data import Label, Point, Points
from clustutor.document.blocks import Block
from clustutor.exact import ONE, Num, num, total
from clustutor.steps import EXACT, Answer, Form, Range, Rounding, Slip, Slot, Step, Work, step
from clustutor.steps.terms import Dotted, Power, SquaredLength, Sum, Term, Vector, WorkedOut, term
from clustutor.steps.work import by_row
from clustutor.words import Message, first_message, say

Centroids = tuple[Point, ...]
LEAST_M, MOST_M = num("1.01"), 100
USUAL_ROUNDS = 20

INIT = Centres("init", ("c", "v", "μ"), excludes=("memberships",))
MEMBERSHIPS = ShareRows("memberships", ("u", "U", "w", "γ"))
FUZZIFIER = Number("m", ("m", "p", "b"))
ANSWERS = (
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
)


@dataclass(frozen=True)
class Setup:
    """The start is `init`, or else `memberships`."""

    points: Points
    k: int
    init: Centroids
    memberships: Rows
    m: Num
    rounds: int | None
    tolerance: Num | None

    def share_out(self, work: Work, centroids: Centroids) -> Rows:
        squares = measure(work, self.points, centroids)
        pulls = {x: Pulls(squares[x], self.m) for x in self.points}
        steps = {x: [Membership(pulls[x], j) for j in range(self.k)] for x in self.points}
        return work.table("memberships", steps)

    def refit(self, work: Work, memberships: Rows, old: Centroids) -> Centroids:
        shares = by_cluster(self.points, memberships, self.k)
        steps: list[Step[Point]] = [FuzzyCentroid(each, self.m) for each in shares]
        for j in (j for j, each in enumerate(shares) if not any(each.values)):
            steps[j] = FixedPoint(old[j])
            work.note("degenerate", "centroids", say("fuzzy_cmeans.no-members", number=j + 1))
        centroids = work.by_cluster("centroids", steps)
        work.on_demand("objective", lambda: {(): Objective(shares, self.m, centroids, old)})
        return centroids

    def has_settled(self, before: Centroids, after: Centroids) -> bool:
        moves = map(squared_distance, before, after)
        return self.tolerance is not None and max(moves) <= self.tolerance**2


def prepare(given: Given) -> Setup:
    points, start = given.points(), given.either("init", "memberships")
    m, tolerance = FUZZIFIER.read(given) if "m" in given else num(2), TOLERANCE.get(given)
    if not LEAST_M <= m <= MOST_M:
        raise given.refusal("m", "fuzzy_cmeans.m-range", least=LEAST_M, most=MOST_M)
    init, memberships = INIT.get(given) or (), MEMBERSHIPS.get(given) or {}
    columns = list(zip(*memberships.values(), strict=True))
    if not all(map(any, columns)):
        raise given.refusal("memberships", "fuzzy_cmeans.empty-column")
    rounds = ROUNDS.get(given) or (1 if tolerance is None else None)
    k = given.at_most_points(start, len(init or columns))
    return Setup(points, k, init, memberships, m, rounds, tolerance)


def fuzzy_cmeans(work: Work, setup: Setup) -> Outcome:
    shares = by_cluster(setup.points, setup.memberships, setup.k) if setup.memberships else []
    steps = [*map(FixedPoint, setup.init), *(FuzzyCentroid(each, setup.m) for each in shares)]
    start = work.by_cluster("initial_centroids", steps)
    memberships, centroids = alternate(
        work, setup.rounds, start, setup.share_out, setup.refit, setup.has_settled
    )
    work.repeat("memberships")
    work.repeat("centroids")
    clusters = work.assign("clusters", {x: Strongest(row) for x, row in memberships.items()}, setup.k)
    return Outcome(clusters, centroids)


def _manageable(centroids: Centroids) -> Centroids:
    return tuple(tuple(map(manageable, centroid)) for centroid in centroids)


def measure(work: Work, points: Points, centroids: Centroids) -> Mapping[Label, Sequence[Term]]:
    """Each point's squared distance to each centroid, which a student may reach through the distance."""
    centres = _manageable(centroids)
    steps = {(x, Slot(j)): SquaredDistance(points[x], c) for x in points for j, c in enumerate(centres)}
    squares = work.each("squared_distances", steps)
    roots = work.alternative("distances", lambda: {at: Root(squares[at], steps[at]) for at in steps})
    return by_row({at: term(roots[at]) ** 2 if roots else SquaredLength(term(squares[at])) for at in steps})


class SharedPower(Power):
    """A fractional power is slow, and each stands in several places."""

    @cached_property
    def exact(self) -> Num:
        return super().value()

    def value(self, r: Rounding = EXACT) -> Num:
        return self.exact if r is EXACT else super().value(r)


class Pulls:
    """How strongly each centroid draws one point: (1/d²)^(1/(m−1))."""

    def __init__(self, squares: Sequence[Term], m: Num) -> None:
        self.squares, self.power = squares, 1 / (m - 1)
        self.terms = [SharedPower(1 / square, self.power) for square in squares]


@step("fuzzy_cmeans.membership")
class Membership(Step[Num]):
    pulls: Pulls
    j: int

    def formula(self) -> Term:
        squares, j = self.pulls.squares, self.j
        is_on = [not square.value() for square in squares]
        if any(is_on):
            return term(1) / sum(is_on) if is_on[j] and sum(is_on) > 1 else term(int(is_on[j]))
        if self.pulls.power != 1:
            return self.pulls.terms[j] / Sum(self.pulls.terms)
        if len(squares) == 2:
            return squares[1 - j] / Sum(squares)
        return 1 / Sum(squares[j] / square for square in squares)

    def other_route(self) -> Term | None:
        """By reciprocals. Nobody rounds 1/576 to two places, so they are scaled to keep their digits."""
        nearest = min(square.value() for square in self.pulls.squares)
        if not nearest or self.pulls.power != 1:
            return None
        scale = num(10) ** nearest.digits.adjusted()
        reciprocals = [term(scale) / square for square in self.pulls.squares]
        return reciprocals[self.j] / Sum(reciprocals)

    def message(self, id: str) -> Message | None:
        variant = "pair" if len(self.pulls.squares) == 2 else "two"
        return first_message(f"{id}.{variant}", id) if self.pulls.power == 1 else first_message(id)

    def slips(self) -> Iterator[Slip]:
        right = [pull.value() for pull in self.pulls.terms]
        yield Slip("fuzzy_cmeans.not-normalised", right[self.j])
        for mistake, pulls in (
            ("fuzzy_cmeans.inverted-ratio", [1 / pull for pull in right]),
            ("fuzzy_cmeans.wrong-power", [pull.sqrt() for pull in right]),
        ):
            yield Slip(mistake, pulls[self.j] / total(pulls))


@step("fuzzy_cmeans.centroid", Form.POINT)
class FuzzyCentroid(Step[Point]):
    shares: Shares
    m: Num

    @cached_property
    def weights(self) -> list[Term]:
        return [SharedPower(u, self.m) for u in self.shares.values]

    def formula(self) -> Vector:
        return WeightedCentre(self.weights, self.shares.points, Sum(self.weights, MOST_PRODUCTS_SHOWN))

    def slips(self) -> Iterator[Slip]:
        shares = self.shares
        yield Slip("fuzzy_cmeans.not-raised", FuzzyCentroid(shares, ONE).compute())
        for divisor, variant in ((total(shares.values), "by-memberships"), (len(shares.points), "by-points")):
            wrong = WeightedCentre(self.weights, shares.points, divisor).value()
            yield Slip("fuzzy_cmeans.wrong-divisor", wrong, f"fuzzy_cmeans.{variant}")


@step("fuzzy_cmeans.objective")
class Objective(Step[Num]):
    shares: Sequence[Shares]
    m: Num
    centroids: Centroids
    old: Centroids

    def formula(self) -> Term:
        errors = (
            Dotted(term(u) ** self.m, WorkedOut(SquaredGaps(x, centroid)))
            for each, centroid in zip(self.shares, _manageable(self.centroids), strict=True)
            for u, x in zip(each.values, each.points, strict=True)
        )
        return Sum(errors, 2 * MOST_PRODUCTS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("fuzzy_cmeans.not-raised", Objective(self.shares, ONE, self.centroids, ()).compute())
        yield Slip("fuzzy_cmeans.old-centroids", Objective(self.shares, self.m, self.old, ()).compute())


@step("fuzzy_cmeans.strongest")
class Strongest(LargestShare):
    pass


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    if setup.memberships:
        task = [say("fuzzy_cmeans.question.memberships", m=setup.m)]
    else:
        init = from_part(given, "init") or named_centroids(setup.init)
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
    move = max(map(squared_distance, before.values.values(), after.values.values())).sqrt().brief()
    id = "fuzzy_cmeans.settled" if move <= setup.tolerance else "fuzzy_cmeans.unsettled"
    return [*blocks, paragraph(id, round=len(rounds), move=move, tolerance=setup.tolerance)]


def effort(setup: Setup) -> Effort:
    size = len(next(iter(setup.points.values())))
    each = size * IRRATIONAL + setup.k * (IRRATIONAL if setup.m == 2 else FRACTIONAL_POWER)
    return kept(3 * len(setup.points) * setup.k, each / 3) * (setup.rounds or USUAL_ROUNDS)


METHOD = Method(
    name="fuzzy-cmeans",
    settings=(INIT, MEMBERSHIPS, FUZZIFIER, ROUNDS, TOLERANCE),
    answers=ANSWERS,
    results=("clusters",),
    needs=("points", "init"),
    prepare=prepare,
    run=fuzzy_cmeans,
    effort=effort,
    question=question,
    narrate=narrate,
    borrowed_mistakes=[id for id in DISTANCE_MISTAKES if id != "metrics.similarity-for-distance"],
)
