"""Bisecting K-means, where the largest cluster is not the one with the largest SSE."""

from __future__ import annotations

from clustutor.methods.kmeans.sampler import UNASKED, renew_starts
from clustutor.methods.shared.sampling import (
    Draft,
    Sampler,
    Wish,
)
from clustutor.methods.shared.sampling_data import (
    labelled,
    lopsided,
)


def propose(wish: Wish) -> Draft:
    sizes, dimensions, reach = wish.by_level(((4, 2, 1), 1, 3), ((5, 2, 2), 2, 2), ((5, 2, 2, 1), 2, 2))
    cloud = labelled(wish.dice, lopsided(wish.dice, sizes, dimensions, reach))
    keys = {**cloud.as_points(), "k": str(len(sizes))}
    excused = (*UNASKED, "restarts.kept-highest-sse")
    return Draft(keys | {"ask": "[split *.clusters, split *.sse, clusters]"}, excused)


SAMPLER = Sampler(propose, renewers={"inits": renew_starts})
