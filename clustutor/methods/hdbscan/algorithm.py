"""Build the tree of mutual reachability, condense it, and keep the most stable clusters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.space import Space
from clustutor.authoring.steps.spanning import Edge, hierarchy, spanning_tree
from clustutor.data import PairTable, Partition, by_first_member, without
from clustutor.exact import Num, total
from clustutor.methods.hdbscan.condensed import Candidate, condense
from clustutor.methods.hdbscan.steps import (
    CoreDistance,
    EdgeHeight,
    MutualReachability,
    Selection,
    Stability,
    StableClusters,
    Unclustered,
)
from clustutor.steps import Work


class Setup(NamedTuple):
    space: Space
    min_pts: int
    min_cluster_size: int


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
    work.one("noise", Unclustered(without(labels, *clusters)))
    return Outcome(clusters)


def mutual_reachability(work: Work, setup: Setup) -> PairTable:
    labels, table = setup.space.labels, setup.space.distances(work)
    core = work.each(
        "core_distances",
        {p: CoreDistance(labels, table, p, setup.min_pts, counts_self=True) for p in labels},
    )
    steps = {(a, b): MutualReachability((core[a], core[b]), table[a, b]) for a, b in combinations(labels, 2)}
    return work.pairs("mutual_reachability", steps)


def measurable(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Those that `stabilities` lists: all but the root, and any whose stability is infinite."""
    return [candidate for candidate in candidates[1:] if not candidate.is_endless]


def select(work: Work, candidates: Sequence[Candidate], stabilities: Mapping[Candidate, Num]) -> Partition:
    """Excess of mass, from the leaves up. The root is never selected."""
    best: dict[Candidate, Partition] = {}
    by_members = {candidate.members: stability for candidate, stability in stabilities.items()}
    for number, candidate in reversed(list(enumerate(candidates))):
        below = by_first_member(members for child in candidate.children for members in best[child])
        if number == 0:
            best[candidate] = below
        elif not below:
            best[candidate] = (candidate.members,)
        else:
            theirs = total(map(by_members.__getitem__, below)) if by_members.keys() >= set(below) else None
            choice = Selection(candidate.members, stabilities[candidate], below, theirs)
            best[candidate] = work.unseen(f"split_{number}").one("clusters", choice)
    return best[candidates[0]]
