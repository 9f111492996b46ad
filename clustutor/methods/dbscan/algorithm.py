"""Find the core points, link those within eps of each other, and add their border points."""

from clustutor.authoring import Distances, Given, Outcome, Settings, optional
from clustutor.authoring.settings import Count, Flag, Number, Setting
from clustutor.authoring.steps.neighbours import KDistance
from clustutor.data import Cluster, Label, Pair, Partition, without
from clustutor.exact import least
from clustutor.methods.dbscan import graph, steps
from clustutor.notation.names import Names
from clustutor.steps import Form, Settled, Slip, Work
from clustutor.words import say

RELATIONS = {
    "directly_reachable": graph.reaches_directly,
    "reachable": graph.chain,
    "connected": graph.common_origin,
}


class TwoPoints(Setting[Pair]):
    def read(self, given: Given) -> Pair:
        ends = Names(given.data).sequence(given[self.name])
        if len(ends) != 2:
            raise given.refusal(self.name, "dbscan.reach-needs-two")
        return ends[0], ends[1]


class Setup(Settings):
    space = Distances(similarities=True)
    eps = Number("eps", ("ε", "Eps", "epsilon"), above=0)
    min_pts = Count("min_pts", ("MinPts", "minPts", "min_samples"))
    count_self = optional(Flag("count_self", default=True))
    reach = optional(TwoPoints("reach"))

    def check(self, given: Given) -> None:
        self.counts_self, self.by_similarity = self.count_self is not False, given.data.kind == "similarities"


def dbscan(work: Work, setup: Setup) -> Outcome:
    labels, table = setup.space.labels, setup.space.distances(work)
    rule = graph.Rule(labels, table, setup.eps, setup.min_pts, setup.counts_self, setup.by_similarity)
    listed = work.each("neighbours", {point: steps.Neighbourhood(rule, point) for point in labels})
    core = work.one("core", steps.CorePoints(rule, listed))
    neighbours = rule.mirrored(listed)
    border = work.one("border", steps.BorderPoints(rule, neighbours, core))
    others = without(labels, core)
    rest = Settled(without(others, border), known_slips=[Slip("dbscan.border-as-noise", others)])
    noise = work.one("noise", rest.worded_as("dbscan.noise", Form.SET))
    clusters = grow_clusters(work, rule, neighbours, without(core, noise), without(others, noise))
    if setup.reach is not None:
        for name, find in RELATIONS.items():
            relation = steps.Relation(find, *setup.reach, neighbours, core)
            work.one(name, relation.worded_as(f"dbscan.{name.replace('_', '-')}"))
    if not setup.by_similarity:
        _k_distances(work, rule, setup.count_self)
    return Outcome(clusters)


def grow_clusters(
    work: Work, rule: graph.Rule, neighbours: graph.Neighbours, core: Cluster, border: Cluster
) -> Partition:
    groups = graph.linked_groups(core, neighbours)
    choices = {
        point: steps.Host(point, _hosts(rule, neighbours, groups, point)) for point in border if groups
    }
    hosts = work.unseen("clusters").each("border", choices)
    return work.one("clusters", steps.DenseClusters(rule, neighbours, core, groups, hosts))


def _hosts(rule: graph.Rule, neighbours: graph.Neighbours, groups: Partition, point: Label) -> list[Label]:
    """The first core point of each cluster that has this point as a neighbour."""
    near = [[host for host in group if point in neighbours[host]] for group in groups]
    if any(near):
        return [hosts[0] for hosts in near if hosts]
    # Only a student's slip makes a border point of one that no core point reaches.
    return least({host: rule.remoteness(point, host) for group in groups for host in group})


def _k_distances(work: Work, rule: graph.Rule, count_self: bool | None) -> None:
    labels, k = rule.labels, rule.min_pts
    if k > (len(labels) if rule.counts_self else len(labels) - 1):
        work.undefined("k_distances", say("dbscan.no-k-distances", k=k))
        return
    stated = None if count_self is None else str(count_self).lower()
    usual = ("true", "false") if k < len(labels) else ("true",)
    counts_self = work.convention("count_self", stated, usual) == "true"
    kind = steps.OpenKDistance if stated is None else KDistance
    work.on_demand("k_distances", lambda: {p: kind(labels, rule.table, p, k, counts_self) for p in labels})
