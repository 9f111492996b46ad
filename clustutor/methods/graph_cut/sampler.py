"""The cut between the communities of a small weighted graph."""

from __future__ import annotations

from clustutor.authoring.sampling.graphs import communities
from clustutor.authoring.sampling.like import renew_clusters
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import nested


def propose(wish: Wish) -> Draft:
    sizes, heaviest = wish.by_level(((2, 4), 4), ((3, 4), 3), ((3, 3, 4), 5))
    graph, groups = communities(wish.dice, sizes, heaviest)
    keys = {**graph, "clusters": nested(groups)}
    if wish.level == 1:
        return Draft(keys | {"ask": "[cut, volumes, ratio cut]"})
    return Draft(keys | {"decimals": "3", "ask": "[cut, volumes, ratio cut, normalised cut]"})


SAMPLER = Sampler(propose, renewers={"clusters": renew_clusters})
