"""Build the tree of mutual reachability, condense it, and keep the most stable clusters."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from clustutor.authoring import Distances, Given, Outcome, Settings, optional
from clustutor.authoring.settings import Count
from clustutor.authoring.steps.metrics import NotNegative
from clustutor.authoring.steps.neighbours import KDistance
from clustutor.authoring.steps.partitions import noise_as_clusters
from clustutor.authoring.steps.trees import Edge, hierarchy, spanning_tree
from clustutor.data import Cluster, PairTable, Partition, Tree, by_first_member, without
from clustutor.exact import ZERO, Num, total
from clustutor.steps import Choice, Form, Goal, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Max, Spaced, Sum, Term, term

MOST_TERMS_SHOWN = 5


class Candidate:
    """A cluster, from the height at which it is born until it splits or fades."""

    def __init__(self, tree: Tree, birth: Num, least_size: int) -> None:
        """Goes down the hierarchy for as long as just one piece is large enough."""
        self.tree, self.members, self.birth = tree, tree.members, birth
        # The points that leave it at each height, from the top down. At a split, all that are left do.
        self.exits: list[tuple[Num, Cluster]] = []
        self.children: list[Candidate] = []
        while (height := tree.height) is not None:
            large = [child for child in tree.children if len(child.members) >= least_size]
            if len(large) != 1:
                self.exits.append((height, tree.members))
                self.children = [Candidate(child, height, least_size) for child in large]
                break
            self.exits.append((height, without(tree.members, large[0].members)))
            tree = large[0]
        # Repeated points leave at distance 0, where λ is infinite.
        self.is_endless = any(not height for height, _ in self.exits)


def condense(tree: Tree, least_size: int) -> list[Candidate]:
    """The hierarchy without the pieces too small to be clusters: the root, its children, then theirs."""
    candidates = [Candidate(tree, tree.height or ZERO, least_size)]
    for candidate in candidates:
        candidates += candidate.children
    return candidates


@step("hdbscan.mutual")
class MutualReachability(Step[Num]):
    cores: tuple[Num, Num]
    gap: Num

    def formula(self) -> Term:
        return Max((*self.cores, self.gap))

    def slips(self) -> Iterator[Slip]:
        yield Slip("hdbscan.plain-distance", self.gap)
        yield Slip("hdbscan.least-for-greatest", min(*self.cores, self.gap))


@step("hdbscan.height")
class EdgeHeight(NotNegative):
    """The length of one edge of the spanning tree."""

    edge: Edge

    def formula(self) -> Term:
        return term(self.edge.length)


@step("hdbscan.stability")
class Stability(Step[Num]):
    """Σ (λ at which a point leaves − λ at the cluster's birth), with λ = 1/d."""

    birth: Num
    exits: Sequence[tuple[Num, Cluster]]

    def formula(self) -> Term:
        stays = (
            len(points) * Spaced(1 / term(height) - 1 / term(self.birth)) for height, points in self.exits
        )
        return Sum(stays, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        heights = [height for height, points in self.exits for _ in points]
        yield Slip("hdbscan.forgot-birth", total(1 / height for height in heights))
        yield Slip("hdbscan.distance-for-lambda", total(self.birth - height for height in heights))


@step("hdbscan.selection", Form.PARTITION)
class Selection(Choice[Partition]):
    """A cluster, or the best choice `below` it: whichever is more stable. None stands for infinity."""

    members: Cluster
    own: Num
    below: Partition
    theirs: Num | None

    def options(self) -> Sequence[Partition]:
        if self.theirs is None or self.theirs > self.own:
            return [self.below]
        return [(self.members,), self.below] if self.theirs == self.own else [(self.members,)]

    def clashes(self, option: Partition, goal: Goal) -> bool:
        return goal.path == "clusters" and option == self.below and self.members in goal.value


@step("hdbscan.clusters", Form.PARTITION)
class StableClusters(Settled[Partition]):
    """The selected clusters, each with all the points that it had at its birth."""

    candidates: Sequence[Candidate]

    def adopt(self, value: Partition) -> Partition:
        return by_first_member(value)

    def slips(self) -> Iterator[Slip]:
        root, *others = self.candidates
        yield Slip(
            "hdbscan.kept-leaves", by_first_member(each.members for each in others if not each.children)
        )
        lasting = (each.exits[-1][1] for each in others if each.members in self.value)
        yield Slip("hdbscan.fallen-as-noise", by_first_member(lasting))
        yield from noise_as_clusters(self.value, without(root.members, *self.value))


class Setup(Settings):
    space = Distances()
    min_pts = Count("min_pts", ("MinPts", "minPts", "min_samples", "m_pts"))
    # A cluster of one point would never end, and so would outlast every other.
    min_cluster_size = optional(Count("min_cluster_size", ("m_clSize",), least=2), 0)

    def check(self, given: Given) -> None:
        if self.min_pts > (count := len(self.space.labels)):
            raise given.refusal("min_pts", "hdbscan.too-few-points", min_pts=self.min_pts, count=count)
        self.min_cluster_size = self.min_cluster_size or max(2, self.min_pts)


def hdbscan(work: Work, setup: Setup) -> Outcome:
    labels = setup.space.labels
    edges = spanning_tree(labels, mutual_reachability(work, setup))
    heights = work.row("heights", map(EdgeHeight, edges))
    tree = hierarchy(labels, (Edge(a, b, height) for (a, b, _), height in zip(edges, heights, strict=True)))
    candidates = condense(tree, setup.min_cluster_size)
    finite = measurable(candidates)
    steps = [Stability(each.birth, each.exits) for each in finite]
    stabilities = work.by_cluster("stabilities", steps) if steps else ()
    selected = select(work, candidates, dict(zip(finite, stabilities, strict=True)))
    clusters = work.one("clusters", StableClusters(selected, candidates))
    work.one("noise", Settled(without(labels, *clusters)).worded_as("hdbscan.noise", Form.SET))
    return Outcome(clusters)


def mutual_reachability(work: Work, setup: Setup) -> PairTable:
    labels, table = setup.space.labels, setup.space.distances(work)
    radii = {p: KDistance(labels, table, p, setup.min_pts, counts_self=True) for p in labels}
    core = work.each("core_distances", {p: radii[p].worded_as("hdbscan.core-distance") for p in labels})
    steps = {(a, b): MutualReachability((core[a], core[b]), table[a, b]) for a, b in combinations(labels, 2)}
    return work.pairs("mutual_reachability", steps)


def measurable(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Those that `stabilities` lists: all but the root, and any whose stability is infinite."""
    return [candidate for candidate in candidates[1:] if not candidate.is_endless]


def select(work: Work, candidates: Sequence[Candidate], stabilities: Mapping[Candidate, Num]) -> Partition:
    """Excess of mass, from the leaves up. The root is never selected, so the best below it is."""
    best: dict[Candidate, Partition] = {candidate: (candidate.members,) for candidate in candidates}
    by_members = {candidate.members: stability for candidate, stability in stabilities.items()}
    for number, candidate in reversed(list(enumerate(candidates))):
        below = by_first_member(members for child in candidate.children for members in best[child])
        if number and below:
            theirs = total(map(by_members.__getitem__, below)) if by_members.keys() >= set(below) else None
            choice = Selection(candidate.members, stabilities[candidate], below, theirs)
            best[candidate] = work.unseen(f"split_{number}").one("clusters", choice)
    return below
