"""Assign every point to its nearest medoid, improve the medoids, and repeat."""

from collections.abc import Sequence
from functools import partial

from clustutor.authoring import Distances, Given, Outcome, Settings, optional
from clustutor.authoring.settings import Count, K, Labels, Option
from clustutor.authoring.steps.centres import Medoid
from clustutor.authoring.steps.partitions import NumberedClustering
from clustutor.authoring.steps.seeding import Picks
from clustutor.data import MOST_ROUNDS, Label, PairTable, Partition, cluster_of
from clustutor.exact import Num
from clustutor.methods.kmeans.settings import require_same_k
from clustutor.methods.kmedoids import steps
from clustutor.steps import Also, Form, Settled, Slip, Work
from clustutor.words import say


class Setup(Settings):
    """Without `init`, BUILD picks the first medoids."""

    space = Distances()
    init = optional(Labels("init", ("m",)), ())
    k = optional(K, 0)
    algorithm = Option("algorithm", ("pam", "alternate"))
    rounds = optional(Count("rounds", least=0, most=MOST_ROUNDS))

    def check(self, given: Given) -> None:
        self.k = len(self.init) or self.k
        if not self.k:
            raise given.missing("init", "k")
        require_same_k(given, "init", self.k)


def kmedoids(work: Work, setup: Setup) -> Outcome:
    labels, table = setup.space.labels, setup.space.distances(work)
    medoids = setup.init or build(work, labels, table, setup.k)
    history: list[steps.State] = []
    while len(history) != setup.rounds:
        work.checkpoint((len(history), medoids, history[-1].clusters if history else ()))
        now = work.at(f"round_{len(history) + 1}")
        state = steps.State(table, medoids, assign(now, labels, table, medoids))
        history.append(state)
        medoids = pam_round(now, state) if setup.algorithm == "pam" else alternate_round(now, history)
        if medoids == state.medoids:
            break
        is_cycle = any(medoids == earlier.medoids for earlier in history)
        if is_cycle or (setup.rounds is None and len(history) == MOST_ROUNDS):
            reason = say("kmedoids.stop.cycle" if is_cycle else "kmedoids.stop.limit", round=len(history))
            work.note("stopped", "medoids", reason)
            break
    return finish(work, setup, table, medoids, history)


def build(work: Work, labels: Sequence[Label], table: PairTable, k: int) -> steps.Medoids:
    """Each time, add the point that makes the cost least."""
    medoids: steps.Medoids = ()
    rows = {x: [table[other, x] for other in labels] for x in labels}
    candidates = {x: steps.CostWith(row, row) for x, row in rows.items()}
    nearest: Sequence[Num] = ()
    while len(medoids) < k:
        pick = work.at(f"pick_{len(medoids) + 1}")
        medoids += (pick.one("point", steps.BestAddition(pick.each("cost", candidates), rows)),)
        before, nearest = nearest, candidates[medoids[-1]].gaps
        nearer = {place: gap for place, gap in enumerate(nearest) if not before or gap is not before[place]}
        candidates = {x: step.after(nearer) for x, step in candidates.items() if x not in medoids}
    return medoids


def assign(work: Work, labels: Sequence[Label], table: PairTable, medoids: steps.Medoids) -> Partition:
    nearest = {x: steps.NearestMedoid([table[x, medoid] for medoid in medoids], x, medoids) for x in labels}
    return work.assign("clusters", nearest, len(medoids))


def pam_round(work: Work, state: steps.State) -> steps.Medoids:
    """Make the swap that lowers the cost most, if any does. The newcomer takes the old medoid's number."""
    cost = work.one("cost", steps.Cost(state))
    swaps = steps.all_swaps(state, cost)
    changes = work.each("swaps", swaps) if swaps else {}
    return state.in_place(work.one("medoids", steps.BestSwap(state.medoids, changes)))


def alternate_round(work: Work, history: Sequence[steps.State]) -> steps.Medoids:
    """Give each cluster its own medoid."""
    state, before = history[-1], history[-2].clusters if len(history) > 1 else ()
    work.one("cost", steps.Cost(state))
    choices = (
        steps.SettledMedoid(state.table, cluster, medoid)
        if cluster in before
        else Medoid(state.table, cluster)
        for cluster, medoid in zip(state.clusters, state.medoids, strict=True)
    )
    return work.by_cluster("medoids", choices)


def finish(
    work: Work, setup: Setup, table: PairTable, medoids: steps.Medoids, history: Sequence[steps.State]
) -> Outcome:
    """The final answers, each from the one before, so that they follow a student's own medoids."""
    early = partial(Slip, "kmedoids.stopped-early")
    if setup.algorithm == "pam":
        as_set = Picks(cluster_of(medoids), known_slips=[early(cluster_of(each.medoids)) for each in history])
        order = cluster_of(work.one("medoids", as_set.worded_as("kmedoids.final-medoids", Form.SET)))
        medoids = steps.State(table, medoids, ()).in_place(order)
    else:
        last = []
        for j, medoid in enumerate(medoids):
            slips = [early(each.medoids[j]) for each in history]
            last.append(Settled(medoid, known_slips=slips).worded_as("kmedoids.final-medoids", Form.LABEL))
        kept = work.by_cluster("medoids", last)
        order = medoids = kept if len(set(kept)) == setup.k else medoids
    is_settled = bool(history) and medoids == history[-1].medoids
    labels = setup.space.labels
    clusters = history[-1].clusters if is_settled else assign(work.unseen("final"), labels, table, medoids)
    # The clusters come in the order of the medoids as they are given, which for a set is the file's.
    clusters = tuple(clusters[medoids.index(medoid)] for medoid in order)

    def also(answer: str) -> Also | None:
        """A round's clusters and cost come before its swap, so they are final only if it made none."""
        return Also(work.path(f"round_{len(history)}.{answer}")) if is_settled else None

    final = NumberedClustering(clusters, known_slips=[early(each.clusters) for each in history])
    clusters = work.one("clusters", final.worded_as("kmedoids.nearest"), also("clusters"))
    work.one("cost", steps.Cost(steps.State(table, order, clusters), history), also("cost"))
    points = setup.space.points
    return Outcome(clusters, tuple(points[medoid] for medoid in order) if points else None, order)
