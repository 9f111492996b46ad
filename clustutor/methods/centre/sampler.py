"""Centroids and medoids, where the medoid is not the member nearest the mean."""

from __future__ import annotations

from clustutor.methods.shared.sampling import (
    ON_A_LINE,
    Draft,
    Sampler,
    Wish,
    has_tie,
)
from clustutor.methods.shared.sampling_data import (
    around_origin,
    blobs,
    labelled,
)
from clustutor.methods.shared.sampling_like import (
    renew_clusters,
)
from clustutor.methods.shared.sampling_text import (
    nested,
)

# With one cluster, its size is the number of points.
ALL_IN_ONE = ("centres.wrong-divisor",)


def propose(wish: Wish) -> Draft:
    dice = wish.dice
    if wish.level == 1:
        cloud = labelled(dice, [around_origin(dice, 4 if wish.trap else 5, 1, reach=12)])
        return Draft({**cloud.as_points(), "ask": "[centroids, medoids, sse]"}, (*ON_A_LINE, *ALL_IN_ONE))
    sizes = wish.by_level((), (5,), (5, 4))
    cloud = labelled(dice, blobs(dice, sizes, 2, reach=4, gap=8), low=wish.by_level(0, 0, -7))
    clusters = {"clusters": nested(cloud.groups)} if len(sizes) > 1 else {}
    keys = {**cloud.as_points("manhattan"), **clusters, "ask": "[centroids, distances.A, medoids, sse]"}
    return Draft(keys, () if clusters else ALL_IN_ONE)


SAMPLER = Sampler(propose, traps={"tie": has_tie}, renewers={"clusters": renew_clusters})
