"""The centroid and the medoid of a cluster."""

from clustutor.authoring import Distances, Given, Method, Outcome, Settings, optional
from clustutor.authoring.narration.centres import medoid_working
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.sampling.data import Group, around_origin, labelled, moved
from clustutor.authoring.sampling.dice import until
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie
from clustutor.authoring.settings import CLUSTERS
from clustutor.authoring.steps.centres import (
    CENTROIDS,
    MEAN_MISTAKES,
    SSE,
    SSE_MISTAKES,
    Medoid,
    Sse,
    centroids_of,
)
from clustutor.authoring.steps.linkage import SseFromPairs
from clustutor.authoring.steps.space import DISTANCES, pairs_within
from clustutor.steps import Answer, Work
from clustutor.words import say


class Setup(Settings):
    clusters = optional(CLUSTERS, ())
    space = Distances(complete=False)

    def check(self, given: Given) -> None:
        if given.asks("centroids"):
            given.points()
        self.clusters = self.clusters or (given.data.labels,)
        self.space.require(given, pairs_within(self.clusters))


def centres(work: Work, setup: Setup) -> Outcome:
    space, clusters, points = setup.space, setup.clusters, setup.space.points
    centroids = centroids_of(work, points, clusters) if points else ()
    table = space.distances(work)
    medoids = work.by_cluster("medoids", (Medoid(table, cluster) for cluster in clusters))
    if not points:
        work.note("no-mean", "medoids", say("centre.no-mean"))
        work.on_demand("sse", lambda: {(): SseFromPairs(table, clusters)})
        return Outcome(clusters, picks=medoids)
    work.on_demand("sse", lambda: {(): Sse(points, clusters, centroids)})
    return Outcome(clusters, centroids, medoids)


METHOD = Method(
    name="centre",
    setup=Setup,
    answers=(CENTROIDS._replace(asked=True), DISTANCES, Answer("medoids", ("m",), asked=True), SSE),
    run=centres,
    rests_on=lambda _: {"sse": ["centroids"], "medoids": ["distances"]},
    narrate=Narrator({"medoids": medoid_working}, extras=["sse"]),
    borrowed_mistakes=(*MEAN_MISTAKES, *SSE_MISTAKES),
)


def propose(wish: Wish) -> Draft:
    dice, (dimensions, reach) = wish.dice, wish.by_level((1, 20), (2, 6), (2, 6))
    if wish.trap:
        groups: list[Group] = [around_origin(dice, 4, dimensions, reach)]
    else:
        groups = [until(lambda: around_origin(dice, 5, dimensions, reach), _is_skewed)]
    # With one cluster, its size is the number of points.
    if wish.level == 1:
        return labelled(dice, groups).draft("centres.wrong-divisor", ask=["centroids", "medoids", "sse"])
    if wish.level == 2:
        ask = ["centroids", "distances", "medoids", "sse"]
        return labelled(dice, groups, "manhattan").draft("centres.wrong-divisor", ask=ask)
    centre = 2 * reach + 1, dice.between(-reach, reach)
    groups.append([moved(centre, step) for step in around_origin(dice, 3, 2, reach=4)])
    cloud = labelled(dice, groups, "manhattan", low=-7)
    # The metric seldom changes a medoid, and no distance is asked for.
    return cloud.draft(
        "metrics.wrong-metric", clusters=sorted(cloud.groups), ask=["centroids", "medoids", "sse"]
    )


def _is_skewed(group: Group) -> bool:
    """Whether the member nearest the origin is other than the one nearest the median."""
    median = [sorted(column)[len(group) // 2] for column in zip(*group, strict=True)]
    nearest = min(group, key=lambda spot: sum([x * x for x in spot]))
    return nearest != min(
        group, key=lambda spot: sum([abs(x - m) for x, m in zip(spot, median, strict=True)])
    )


SAMPLER = Sampler(propose, traps={"tie": has_tie})
