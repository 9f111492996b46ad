"""Two clusters, of sizes whose sum is not their product."""

from __future__ import annotations

from clustutor.authoring.sampling.data import grouped_cloud
from clustutor.authoring.sampling.like import renew_clusters
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import listing, nested

PAIRS = ("single", "single pair", "complete", "complete pair", "average")


def propose(wish: Wish) -> Draft:
    kind, sizes = wish.pick(
        [("line", (2, 3))], [("matrix", (2, 3)), ("manhattan", (2, 3))], [("plane", (3, 4))]
    )
    cloud = grouped_cloud(wish.dice, kind, sizes)
    linkages = ["single", "complete", "average", *wish.by_level((), (), ("centroid", "ward"))]
    keys = {**cloud.given_as(kind), "clusters": nested(sorted(cloud.groups)), "linkage": listing(linkages)}
    if wish.level == 3:
        keys["decimals"] = "2"
    if wish.level == 2:
        keys["ask"] = listing(PAIRS)
    return Draft(keys, cloud.excused)


SAMPLER = Sampler(propose, renewers={"clusters": renew_clusters})
