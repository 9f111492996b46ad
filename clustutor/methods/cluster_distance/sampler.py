"""Two clusters, of sizes whose sum is not their product."""

from __future__ import annotations

from clustutor.methods.shared.sampling import Draft, Sampler, Wish
from clustutor.methods.shared.sampling_data import grouped_cloud
from clustutor.methods.shared.sampling_like import renew_clusters
from clustutor.methods.shared.sampling_text import listing, nested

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
