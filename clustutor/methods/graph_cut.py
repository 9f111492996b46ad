"""The cut, ratio cut and normalised cut of given clusters."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from clustutor.authoring import Method, Outcome, Settings, Solved
from clustutor.authoring.effort import all_pairs
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.graphs import GRAPH_PASSAGES, graph_figure, graph_question
from clustutor.authoring.narration.lines import in_full
from clustutor.authoring.narration.narrator import Narrator, nothing
from clustutor.authoring.narration.task import state_task
from clustutor.authoring.sampling.data import communities
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.settings import CLUSTERS, Option
from clustutor.authoring.steps.graphs import WeightedGraph, adjacency, degrees
from clustutor.authoring.steps.linkage import table_entry
from clustutor.authoring.steps.metrics import NotNegative
from clustutor.data import Cluster, PairTable, membership
from clustutor.document.blocks import Block
from clustutor.document.values import cluster
from clustutor.exact import Num, num, total
from clustutor.steps import Answer, Entry, Formula, Range, Slip, Step, Work, formula, step
from clustutor.steps.terms import MOST_TERMS_SHOWN, Sum, Term, term
from clustutor.words import say


class Setup(Settings):
    # The clusters come first, because they may supply the points or leave noise out.
    clusters = CLUSTERS
    graph = WeightedGraph()
    volume = Option("volume", ("degrees", "edges"))


@step("graph_cut.cut")
class Cut(NotNegative):
    crossing: PairTable

    def formula(self) -> Term:
        return Sum(self.crossing.values())

    def working(self) -> Formula | None:
        """It names the edges, since finding them is the work."""
        pairs = list(self.crossing)
        del pairs[MOST_TERMS_SHOWN:-1]  # The middle of a long sum is not written.
        edges = Sum(table_entry(self.crossing, a, b, "w") for a, b in pairs)
        weights = super().working()
        return formula("{} = {}", edges.written(), weights) if weights else edges.working()

    def slips(self) -> Iterator[Slip]:
        yield Slip("graph_cut.counted-twice", 2 * self.compute())
        yield Slip("graphs.counted-edges", num(len(self.crossing)))


@step("graph_cut.volume", by="definition")
class Volume(NotNegative):
    """The sum of a cluster's degrees, or of the edges inside it and the edges that leave it."""

    definition: str
    degrees: Sequence[Num]
    inside: Num
    leaving: Num

    def by(self, definition: str) -> Term:
        return Sum(self.degrees if definition == "degrees" else [self.inside, self.leaving])

    def formula(self) -> Term:
        return self.by(self.definition)

    def slips(self) -> Iterator[Slip]:
        other = "edges" if self.definition == "degrees" else "degrees"
        yield Slip("graph_cut.wrong-volume", self.by(other).value(), f"graph_cut.by-{other}")
        yield Slip("graph_cut.wrong-volume", self.inside, "graph_cut.by-inside")
        yield Slip("graph_cut.size-for-volume", num(len(self.degrees)))


@step("graph_cut.ratio")
class RatioCut(Step[Num]):
    """Σ cut(Cᵢ)/|Cᵢ|"""

    cuts: Sequence[Num]
    divisors: Sequence[Num]
    other_divisors: Sequence[Num] = ()  # those of the other balanced cut
    mix_up = "graph_cut.volume-for-size"

    def shares(self) -> list[Term]:
        return [term(cut) / divisor for cut, divisor in zip(self.cuts, self.divisors, strict=True)]

    def formula(self) -> Term:
        return Sum(self.shares())

    def other_route(self) -> Term | None:
        """Two clusters have the same cut."""
        reciprocals = Sum(1 / term(each) for each in self.divisors)
        return term(self.cuts[0]) * reciprocals if len(self.cuts) == 2 else None

    def slips(self) -> Iterator[Slip]:
        yield Slip("graph_cut.halved", self.compute() / 2)
        for share in self.shares()[:2]:
            yield Slip("graph_cut.one-side-only", share.value())
        yield Slip(self.mix_up, RatioCut(self.cuts, self.other_divisors).compute())


@step("graph_cut.normalised")
class NormalisedCut(RatioCut):
    """Σ cut(Cᵢ)/vol(Cᵢ)"""

    mix_up = "graph_cut.size-for-volume"


def graph_cut(work: Work, setup: Setup) -> Outcome:
    clusters = setup.clusters
    weights = adjacency(work, setup.graph)
    degree = degrees(work, setup.graph.labels, weights)
    home = membership(clusters)
    crossing = {(a, b): w for (a, b), w in weights.items() if w and a.order < b.order and home[a] != home[b]}
    cut = work.one("cut", Cut(crossing))
    if len(clusters) == 2:
        cuts: tuple[Num, ...] = (cut, cut)
    else:
        leaving = (
            {(a, b): w for (a, b), w in crossing.items() if j in (home[a], home[b])}
            for j in range(len(clusters))
        )
        cuts = work.unseen("each").row("cut", map(Cut, leaving))

    def volume(members: Cluster, own_cut: Num) -> Volume:
        inside = total(weights[pair] for pair in combinations(members, 2))
        return Volume(setup.volume, [degree[label] for label in members], inside, own_cut)

    volumes = work.by_cluster("volumes", map(volume, clusters, cuts))
    sizes = [num(len(members)) for members in clusters]
    work.on_demand("ratio_cut", lambda: {(): RatioCut(cuts, sizes, volumes)})
    if all(volumes):
        work.one("normalised_cut", NormalisedCut(cuts, volumes, sizes))
    else:
        empty = cluster(clusters[volumes.index(num(0))], MOST_TERMS_SHOWN)
        work.undefined("normalised_cut", say("graph_cut.no-volume", cluster=empty))
    if len(clusters) == 1:
        work.note("degenerate", "cut", say("graph_cut.one-cluster"))
    return Outcome(clusters)


def question(solved: Solved[Setup]) -> list[Block]:
    definitions = say("graph_cut.question.definitions")
    return graph_question(solved.setup.graph) + state_task(solved, definitions, without=["metric"])


def cut_working(solved: Solved[Setup], entry: Entry) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    blocks: list[Block] = [
        paragraph("graph_cut.crossing" if entry.step(Cut).crossing else "graph_cut.no-crossing"),
        in_full(entry),
    ]
    if "each.cut" in trace:
        blocks += [paragraph("graph_cut.leaving"), in_full(trace["each.cut"])]
    return blocks + graph_figure(setup.graph, trace["adjacency"].pair_table(), setup.clusters)


def propose(wish: Wish) -> Draft:
    sizes, heaviest = wish.by_level(((2, 4), 9), ((3, 4), 9), ((3, 3, 4), 9))
    graph, groups = communities(wish.dice, sizes, heaviest, bridges=8)
    ask = ["degrees", "cut", "volumes", "ratio cut"]
    if wish.level == 1:
        return Draft.of(**graph, clusters=groups, ask=ask)
    return Draft.of(**graph, clusters=groups, decimals=3, ask=[*ask, "normalised cut"])


METHOD = Method(
    name="graph-cut",
    setup=Setup,
    answers=(
        Answer("cut", ("cut",), Range.NOT_NEGATIVE, asked=True),
        Answer("volumes", ("vol", "Vol"), Range.NOT_NEGATIVE),
        Answer("ratio_cut", ("RatioCut", "Rcut"), Range.NOT_NEGATIVE),
        Answer("normalised_cut", ("Ncut", "NCut"), Range.NOT_NEGATIVE, asked=True),
    ),
    run=graph_cut,
    effort=lambda setup: all_pairs(setup.graph.space, further_tables=1),
    question=question,
    narrate=Narrator({**GRAPH_PASSAGES, "cut": cut_working}, closing=nothing, extras=["ratio_cut"]),
)
SAMPLER = Sampler(propose)
