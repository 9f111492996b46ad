"""K-means++: starting centroids drawn with probability proportional to D²."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from clustutor.authoring import Distances, Given, Method, Outcome, Settings, Solved, Space, optional
from clustutor.authoring.effort import distances
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.narration.passage import MOST_LINES
from clustutor.authoring.narration.task import state_task
from clustutor.authoring.sampling.data import Group, labelled, scatter, square
from clustutor.authoring.sampling.dice import until
from clustutor.authoring.sampling.like import Renewal
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie
from clustutor.authoring.sampling.text import decimal, listing
from clustutor.authoring.settings import K, Labels, Numbers
from clustutor.authoring.steps.centres import CENTROIDS
from clustutor.authoring.steps.metrics import POINT_MISTAKES, Distance, Square, SquaredDistance
from clustutor.authoring.steps.seeding import Farthest, GivenPick, Picks, nearest_squares
from clustutor.authoring.steps.space import Ruler
from clustutor.data import Label
from clustutor.document.blocks import Block
from clustutor.document.formula import formula, joined_by
from clustutor.document.inline import Formula
from clustutor.exact import Num, greatest, total
from clustutor.steps import Answer, Entry, Form, Note, Range, Result, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Sum, Term, WorkedOut, term
from clustutor.words import Refusal, say


class Weights:
    """Every point's D², and the sums that its probabilities share."""

    def __init__(self, squares: Mapping[Label, Num]) -> None:
        self.squares, self.sum = squares, total(squares.values())

    @cached_property
    def sum_of_roots(self) -> Num:
        return total(square.sqrt() for square in self.squares.values())


@step("kmeans_plus_plus.probability")
class Probability(Step[Num]):
    square: Num
    weights: Weights

    def formula(self) -> Term:
        return term(self.square) / WorkedOut(self.weights.sum)

    def lead_up(self) -> Iterator[tuple[str, Term]]:
        yield "ΣD²", Sum(self.weights.squares.values())

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmeans_plus_plus.not-normalised", self.square)
        yield Slip("kmeans_plus_plus.weights-not-squared", self.square.sqrt() / self.weights.sum_of_roots)


@step("kmeans_plus_plus.drawn", Form.LABEL)
class Drawn(Step[Label]):
    """The first point whose cumulative probability exceeds the draw."""

    probabilities: Mapping[Label, Num]
    draw: Num
    picks: Sequence[Label]

    @cached_property
    def cumulative(self) -> dict[Label, Num]:
        return dict(zip(self.probabilities, accumulate(self.probabilities.values()), strict=True))

    def result(self) -> Label:
        left = [label for label in self.probabilities if label not in self.picks]
        possible = [label for label in left if self.probabilities[label]] or left
        # Rounded probabilities may add up to less than the draw.
        return next((label for label in possible if self.cumulative[label] > self.draw), possible[-1])

    def working(self) -> Formula:
        sums = (formula("{}: {}", label, value) for label, value in self.cumulative.items())
        return formula("u = {};  {}", self.draw, joined_by(", ", sums, 12))

    def adopt(self, value: Label) -> Label | None:
        return None if value in self.picks else value

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("kmeans_plus_plus.ignored-draw", label) for label in greatest(self.probabilities))


class Setup(Settings):
    """`chosen` settles the first picks and `draws` the next; any others take the likeliest point."""

    space = Distances(complete=False, mistakes=[id for id in POINT_MISTAKES if id != "metrics.forgot-root"])
    k = K
    chosen = optional(Labels("chosen", ("c",)), ())
    draws = optional(Numbers("draws", ("u", "r")), ())

    def check(self, given: Given) -> None:
        self.chosen = self.chosen or self.space.labels[:1]
        left = self.k - len(self.chosen)
        if left < 0:
            raise given.refusal(
                "chosen", "kmeans_plus_plus.too-many-chosen", count=len(self.chosen), k=self.k
            )
        if not all(0 <= draw < 1 for draw in self.draws):
            raise given.refusal("draws", "kmeans_plus_plus.draw-range")
        if len(self.draws) > left:
            raise given.refusal("draws", "kmeans_plus_plus.too-many-draws", count=len(self.draws), left=left)


def kmeans_plus_plus(work: Work, setup: Setup) -> Outcome:
    space, between = setup.space, setup.space.ruler(work, setup.given)
    picks: tuple[Label, ...] = (work.at("pick_1").one("point", GivenPick(setup.chosen[0])),)
    squares: dict[Label, Num] = {}
    while len(picks) < setup.k:
        pick = work.at(f"pick_{len(picks) + 1}")
        to_newest = {x: square_to(space, between, x, picks[-1]) for x in space.labels}
        squares = nearest_squares(pick, squares, to_newest)
        weights = Weights(squares)
        if not weights.sum:
            raise Refusal(say("kmeans_plus_plus.nothing-left", count=len(picks), k=setup.k))
        probabilities = pick.each("probabilities", {x: Probability(squares[x], weights) for x in squares})
        picks += (pick.one("point", next_pick(setup, picks, squares, probabilities)),)
    picks = work.one("picks", Picks(picks))
    if not space.points:
        return Outcome(picks=picks)
    places = (Settled(space.points[x]).worded_as("kmeans_plus_plus.centroid", Form.POINT) for x in picks)
    return Outcome(centres=work.by_cluster("centroids", places), picks=picks)


def square_to(space: Space, between: Ruler, x: Label, pick: Label) -> SquaredDistance | Square:
    """d(x, pick)², from the table of distances if that has been worked out."""
    gap = between(x, pick)
    if space.metric.name == "squared-euclidean" or (space.metric.is_euclidean and isinstance(gap, Distance)):
        return SquaredDistance(space.points[x], space.points[pick])
    return Square(gap.compute())


def next_pick(
    setup: Setup, picks: tuple[Label, ...], squares: dict[Label, Num], probabilities: dict[Label, Num]
) -> Step[Label]:
    drawn = len(picks) - len(setup.chosen)
    if drawn < 0:
        label = setup.chosen[len(picks)]
        if not squares[label]:
            raise Refusal(say("kmeans_plus_plus.impossible-pick", point=label))
        return GivenPick(label)
    if drawn < len(setup.draws):
        return Drawn(probabilities, setup.draws[drawn], picks)
    # Rounding can make two probabilities equal, and then D² still tells them apart.
    likeliest = greatest({x: each for x, each in probabilities.items() if x not in picks})
    return Farthest({x: squares[x] for x in likeliest}, len(picks))


def question(solved: Solved[Setup]) -> list[Block]:
    if len(solved.setup.chosen) + len(solved.setup.draws) == solved.setup.k:
        return state_task(solved)
    return state_task(solved, say("kmeans_plus_plus.question.likeliest"))


def pick(solved: Solved[Setup], entry: Entry) -> list[Block]:
    step, point = entry.steps[()], entry.value
    if entry.path == "pick_1.point":
        id = "first" if "chosen" in solved.given else "first.default"
        return [paragraph(f"kmeans_plus_plus.{id}", point=point)]
    if isinstance(step, Drawn):
        sums = [formula("{}: {}", x, Result(p)) for x, p in step.cumulative.items() if x.order <= point.order]
        id = "drawn" if step.cumulative[point] > step.draw else "drawn.last"
        return [
            paragraph("kmeans_plus_plus.cumulative", sums=joined_by(", ", sums, MOST_LINES)),
            paragraph(f"kmeans_plus_plus.{id}", point=point, draw=step.draw),
        ]
    chance = solved.trace.beside(entry)["probabilities"].result(point)
    id = "given" if step.is_given else "likeliest"
    return [paragraph(f"kmeans_plus_plus.{id}", point=point, probability=chance)]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    """The greedy variant matters wherever a pick has more than one candidate."""
    space, chances = solved.setup.space, [pick["probabilities"] for pick in solved.trace.each("pick")[1:]]
    open_picks = [each for each in chances if sum(map(bool, each.values.values())) > 1]
    if open_picks and space.points and space.metric.is_euclidean:
        yield Note("library", open_picks[0].path, say("kmeans_plus_plus.library.greedy"))


METHOD = Method(
    name="kmeans++",
    setup=Setup,
    answers=(
        Answer("squared_distances", ("D²", "d²"), Range.DISTANCE),
        Answer("probabilities", ("P", "p"), Range.PROBABILITY),
        Answer("point", ("c",)),
        Answer("picks"),
        CENTROIDS,
    ),
    run=kmeans_plus_plus,
    effort=lambda setup: distances(setup.space, len(setup.space.labels) * setup.k) * 2,
    asked=lambda setup: ("pick_*.probabilities",) if setup.k > 1 else ("picks",),
    question=question,
    narrate=Narrator({"point": pick}, extras=["point", "picks", "centroids"]),
    results=("picks",),
    remarks=library_notes,
)


def propose(wish: Wish) -> Draft:
    """At level 1 the squared distances add up to 50 or 100."""
    dice, (count, k) = wish.dice, wish.by_level((5, 2), (5, 3), (7, 4))
    if wish.level == 1:
        others = until(lambda: scatter(dice, count - 1, 2, 5, -5), _adds_up_cleanly)
        cloud = labelled(dice, [[(0, 0)], others])
    else:
        cloud = labelled(dice, [scatter(dice, count, 2, 8)], low=wish.by_level(0, 0, -5))
    # Three places, so that at level 1 no draw falls on the boundary between two points.
    draws = None if wish.trap else [decimal(10 * dice.between(2, 97) + 5, 3) for _ in range(k - 1)]
    excused = ["kmeans_plus_plus.not-nearest-centre"] if k == 2 else []
    ask, chosen = ["pick *.squared distances", "pick *.probabilities", "picks"], cloud.groups[0][:1]
    return cloud.draft(*excused, k=k, chosen=chosen, draws=draws, decimals=wish.by_level(None, 3, 3), ask=ask)


def _adds_up_cleanly(others: Group) -> bool:
    return (0, 0) not in others and sum([square(spot, (0, 0)) for spot in others]) in (50, 100)


def _renew_draws(given: Given, key: str, renewal: Renewal) -> str:
    return listing(decimal(renewal.dice.between(2, 97), 2) for _ in Numbers(key).read(given))


SAMPLER = Sampler(propose, traps={"tie": has_tie}, renewers={"draws": _renew_draws})
