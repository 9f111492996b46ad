"""Learning vector quantisation: prototypes that move towards their own class and away from the others."""

from clustutor.authoring.effort import distances
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Centres, Number, Setting
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import read_space
from clustutor.data import Label
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.document.values import cluster
from clustutor.methods.lvq.algorithm import Setup, lvq
from clustutor.methods.lvq.narration import in_view, narrate
from clustutor.notation.lists import listed
from clustutor.notation.names import Names
from clustutor.steps import Answer, Range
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
        return tuple(
            each.text for each in (node.split("[, ]+") if set(node.text) <= set("+-, ") else listed(node))
        )

    def shown(self, given: Given) -> Inline:
        return Listed(self.read(given))


class Order(Setting[tuple[Label, ...]]):
    """A point may come more than once."""

    def read(self, given: Given) -> tuple[Label, ...]:
        if order := Names(given.data).sequence(given[self.name]):
            return order
        raise given.refusal(self.name, "reading.no-data", key=self.name)

    def shown(self, given: Given) -> Inline:
        return spaced(self.read(given), say("solving.comma"))


CLASSES, INIT, INIT_CLASSES = (
    Classes("classes", ("y",)),
    Centres("init", ("p", "w")),
    Words("init_classes", ("t",)),
)
RATE, ORDER = Number("rate", ("η", "α"), above=0), Order("order")


def prepare(given: Given) -> Setup:
    given.points()
    space, classes = read_space(given), CLASSES.read(given)
    prototypes, own = INIT.read(given), INIT_CLASSES.read(given)
    if len(own) != len(prototypes):
        raise given.refusal("init_classes", "lvq.class-count", count=len(prototypes), classes=len(own))
    # A class that no prototype has is nearly always one spelt in two ways.
    if stray := next((name for name in classes.values() if name not in own), None):
        raise given.refusal("init_classes", "lvq.no-prototype", name=stray)
    if (rate := RATE.read(given)) > 1:
        raise given.refusal("rate", "problem.at-most", key="rate", most=1)
    if space.metric.name in ("cosine", "correlation", "jaccard", "smc", "hamming"):
        raise given.refusal("metric", "lvq.no-similarity")
    return Setup(space, classes, prototypes, own, rate, ORDER.get(given) or space.labels)


METHOD = Method(
    name="lvq",
    settings=(CLASSES, INIT, INIT_CLASSES, RATE, ORDER, *METRIC_SETTINGS),
    answers=(
        Answer("distances", ("d",), Range.DISTANCE, numbered="prototype"),
        Answer("winner", ("i*", "j*")),
        Answer("prototype", ("p′", "p", "w")),
        Answer("prototypes", ("p", "w"), asked=True, numbered="prototype"),
        Answer("centre_distances", ("d",), Range.DISTANCE, numbered="prototype"),
        Answer("clusters", ("C",)),
    ),
    needs=("points", "classes", "init", "init_classes", "rate"),
    prepare=prepare,
    run=lvq,
    narrate=narrate,
    in_view=in_view,
    borrowed_mistakes=DISTANCE_MISTAKES,
    effort=lambda setup: distances(
        setup.space, (len(setup.order) + len(setup.classes)) * len(setup.prototypes), to_means=True
    ),
)
