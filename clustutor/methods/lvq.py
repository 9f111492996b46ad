"""Learning vector quantisation: prototypes that move towards their own class and away from the others."""

from collections.abc import Iterator, Sequence

from clustutor.authoring import Distances, Given, Method, Outcome, Settings, Solved, optional
from clustutor.authoring.effort import distances
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.lines import equals, equation
from clustutor.authoring.narration.narrator import Narrator, cluster_plot, nothing
from clustutor.authoring.sampling.data import grouped_cloud, moved
from clustutor.authoring.sampling.like import renew_clusters
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie
from clustutor.authoring.sampling.text import places
from clustutor.authoring.settings import Centres, Labels, Number, Setting
from clustutor.authoring.steps.centres import Nearest
from clustutor.authoring.steps.metrics import SIMILARITY_METRICS, Distance
from clustutor.data import Label, Point
from clustutor.document.blocks import Block, Lines
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.document.values import cluster
from clustutor.exact import ONE, Num
from clustutor.notation.lists import listed
from clustutor.notation.names import Names
from clustutor.steps import Answer, Entry, Form, Least, Range, Settled, Slip, Step, Work, formula, step
from clustutor.steps.terms import Spaced, Vector, term
from clustutor.words import say


class Classes(Setting[dict[Label, str]]):
    """Each point's class, by name."""

    def read(self, given: Given) -> dict[Label, str]:
        partition, tags, _ = given.clusters(self.name)
        if not tags:
            raise given.refusal(self.name, "lvq.unnamed-classes")
        return {x: tag for tag, members in zip(tags, partition, strict=True) for x in members}

    def shown(self, given: Given) -> Inline:
        partition, tags, _ = given.clusters(self.name)
        classes = [
            say("lvq.class", name=tag, points=cluster(each))
            for tag, each in zip(tags, partition, strict=True)
        ]
        return spaced(classes, say("solving.comma"))


class Words(Setting[tuple[str, ...]]):
    def read(self, given: Given) -> tuple[str, ...]:
        node = given[self.name]
        are_signs = set(node.text) <= set("+-, ")
        return tuple(each.text for each in (node.split("[, ]+") if are_signs else listed(node)))

    def shown(self, given: Given) -> Inline:
        return Listed(self.read(given))


class Order(Labels):
    """A point may come more than once."""

    def read(self, given: Given) -> tuple[Label, ...]:
        if order := Names(given.data).sequence(given[self.name]):
            return order
        raise given.refusal(self.name, "reading.no-data", key=self.name)


class Setup(Settings):
    space = Distances(coordinates=True)
    classes = Classes("classes", ("y",))
    prototypes = Centres("init", ("p", "w"))
    own_classes = Words("init_classes", ("t",))
    rate = Number("rate", ("η", "α"), above=0, most=1)
    order = optional(Order("order"), ())

    def check(self, given: Given) -> None:
        own, self.order = self.own_classes, self.order or self.space.labels
        if len(own) != len(self.prototypes):
            raise given.refusal(
                "init_classes", "lvq.class-count", count=len(self.prototypes), classes=len(own)
            )
        # A class that no prototype has is nearly always one spelt in two ways.
        if stray := next((name for name in self.classes.values() if name not in own), None):
            raise given.refusal("init_classes", "lvq.no-prototype", name=stray)
        if self.space.metric.name in (*SIMILARITY_METRICS, "hamming"):
            raise given.refusal("metric", "lvq.no-similarity")


@step("lvq.winner", Form.COUNT)
class NearestPrototype(Least[int]):
    of_own_class: Sequence[int]

    def slips(self) -> Iterator[Slip]:
        yield Slip("lvq.own-class-only", min(self.of_own_class, key=self.scores.__getitem__))


@step("lvq.move", Form.POINT)
class Moved(Step[Point]):
    prototype: Point
    point: Point
    rate: Num
    is_same_class: bool

    def _moved(self, towards: bool, rate: Num) -> Vector:
        pulls = [
            (term(p), term(rate) * (term(x) - p)) for p, x in zip(self.prototype, self.point, strict=True)
        ]
        return Vector(p + pull if towards else Spaced(p - pull) for p, pull in pulls)

    def formula(self) -> Vector:
        return self._moved(self.is_same_class, self.rate)

    def slips(self) -> Iterator[Slip]:
        opposite = self._moved(not self.is_same_class, self.rate).value()
        if not self.is_same_class:
            yield Slip("lvq.always-towards", opposite)
            yield Slip("lvq.no-push", self.prototype)
        yield Slip("lvq.wrong-sign", opposite)
        yield Slip("lvq.no-rate", self._moved(self.is_same_class, ONE).value())


def lvq(work: Work, setup: Setup) -> Outcome:
    points, metric, prototypes = setup.space.points, setup.space.metric, list(setup.prototypes)
    for count, x in enumerate(setup.order, 1):
        turn = work.at(f"step_{count}")
        gaps = turn.row("distances", [Distance(metric, points[x], each) for each in prototypes])
        alike = [number for number, name in enumerate(setup.own_classes, 1) if name == setup.classes[x]]
        winner = turn.one("winner", NearestPrototype(dict(enumerate(gaps, 1)), alike))
        move = Moved(prototypes[winner - 1], points[x], setup.rate, winner in alike)
        prototypes[winner - 1] = turn.one("prototype", move)
    latest = (Settled(each).worded_as("lvq.prototypes", Form.POINT) for each in prototypes)
    final = work.row("prototypes", latest)
    to_final = {x: [Distance(metric, points[x], each) for each in final] for x in points}
    table = work.table("centre_distances", to_final)
    return Outcome(work.assign("clusters", {x: Nearest(table[x]) for x in points}, len(final)), final)


def _point_of(setup: Setup, entry: Entry) -> Label:
    return setup.order[int(entry.path.partition(".")[0].removeprefix("step_")) - 1]


def one_step(solved: Solved[Setup], gaps: Entry) -> list[Block]:
    setup, turn = solved.setup, solved.trace.beside(gaps)
    x, winner = _point_of(setup, gaps), turn["winner"].value - 1
    name, own, theirs = subscript("p", winner), setup.own_classes[winner], setup.classes[x]
    verdict = "lvq.same" if own == theirs else "lvq.other"
    return [
        Lines([equation(formula("d({}, {})", x, subscript("p", j)), gaps, j) for j in gaps.steps]),
        paragraph(verdict, prototype=formula(name), point=x, own=own, theirs=theirs),
        Lines([equation(name + "′", turn["prototype"])]),
    ]


def picture(solved: Solved[Setup]) -> list[Block]:
    return cluster_plot(solved, symbol="p", before=solved.setup.prototypes)


def in_view(solved: Solved[Setup], entry: Entry) -> list[Block]:
    """The step's point and the prototypes as they stand, each with its class."""
    if not entry.path.endswith(".distances"):
        return []
    setup, x = solved.setup, _point_of(solved.setup, entry)
    places = (each.y for each in entry.steps.values() if isinstance(each, Distance))
    names: list[Inline] = [
        equals(x, setup.space.points[x]),
        *(equals(subscript("p", j), p) for j, p in enumerate(places)),
    ]
    classes = setup.classes[x], *setup.own_classes
    return [
        Lines([say("lvq.of-class", place=name, name=tag) for name, tag in zip(names, classes, strict=True)])
    ]


METHOD = Method(
    name="lvq",
    setup=Setup,
    answers=(
        Answer("distances", ("d",), Range.DISTANCE, numbered="prototype"),
        Answer("winner", ("i*", "j*")),
        Answer("prototype", ("p′", "p", "w")),
        Answer("prototypes", ("p", "w"), asked=True, numbered="prototype"),
        Answer("centre_distances", ("d",), Range.DISTANCE, numbered="prototype"),
        Answer("clusters", ("C",)),
    ),
    run=lvq,
    narrate=Narrator({"distances": one_step, "winner": nothing, "prototype": nothing}, closing=picture),
    in_view=in_view,
    effort=lambda setup: distances(
        setup.space, (len(setup.order) + len(setup.classes)) * len(setup.prototypes), to_means=True
    ),
)


def propose(wish: Wish) -> Draft:
    kind, sizes = wish.by_level(("line", (2, 2)), ("plane", (2, 2)), ("plane", (2, 2, 2)))
    dice, cloud = wish.dice, grouped_cloud(wish.dice, kind, sizes)
    names = ["red", "blue", "green"][: len(sizes)]
    classes = {x: name for name, group in zip(names, cloud.groups, strict=True) for x in group}
    order = dice.sample(cloud.points, wish.level + 1)
    # One point lies among another class, so that a prototype is pushed away.
    stray = dice.choice(order)
    classes[stray] = dice.choice([name for name in names if name != classes[stray]])
    starts = [moved(spot := cloud.points[group[0]], dice.several(len(spot), -2, 2)) for group in cloud.groups]
    return cloud.draft(
        classes=[classes[x] for x in cloud.points],
        init=places(starts),
        init_classes=names,
        rate=dice.choice(("0.1", "0.2", "0.5")),
        order=order,
        ask=["step_1.distances", "step_*.prototype", *["prototypes"] * (wish.level > 1)],
        decimals=wish.by_level(None, 2, 2),
    )


SAMPLER = Sampler(propose, traps={"tie": has_tie}, renewers={"classes": renew_clusters})
