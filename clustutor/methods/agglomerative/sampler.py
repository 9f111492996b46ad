"""Linkage problems: on a line, from a matrix and in the plane."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from clustutor.authoring import Solved
from clustutor.authoring.sampling.data import labelled, loose_cloud, moved, scatter
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie

MERGES = ("merge *.cluster", "merge *.height")
# The linkage, how the data are given, and how many points there are.
FORMS = (
    [("single", "line", 5), ("complete", "line", 5)],
    [
        ("single", "matrix", 6),
        ("complete", "matrix", 6),
        ("average", "matrix", 5),
        ("complete", "manhattan", 5),
    ],
    [("average", "matrix", 6), ("complete", "manhattan", 7), ("single", "matrix", 8), ("ward", "line", 6)],
)


def propose(wish: Wish) -> Draft:
    if wish.trap == "inversion":
        return _triangle(wish)
    linkage, kind, count = wish.pick(*FORMS)
    if wish.named and linkage not in wish.named:
        # No level has this linkage. Centres need coordinates.
        linkage, kind, count = wish.named[0], "matrix" if "weighted" in wish.named else "line", 4 + wish.level
    is_double = wish.trap == "linkages-disagree"
    cloud = loose_cloud(wish.dice, kind, min(count, 6) if is_double else count)
    if is_double:
        parts = {"a": {"linkage": "single"}, "b": {"linkage": "complete"}}
        return cloud.draft(k=2, ask=[*MERGES, "tree", "clusters"])._replace(parts=parts)
    if linkage == "ward":
        # The scale is stated, since the other would be right too. The first distances are in thirds.
        decimals = 2 if "scipy" in wish.named else None
        return cloud.draft(
            linkage=linkage, ward_height="sse-increase", decimals=decimals, ask=[*MERGES, "tree"]
        )
    ask = [*MERGES, "merge 1.distances", "tree"]
    if wish.level == 1:
        return cloud.draft(linkage=linkage, k=2, ask=[*ask, "clusters"])
    return cloud.draft(linkage=linkage, ask=ask)


def _triangle(wish: Wish) -> Draft:
    """The base of a nearly equilateral triangle merges first, and its midpoint is nearer to the apex."""
    dice, half = wish.dice, wish.dice.between(4, 7)
    others = scatter(dice, wish.by_level(0, 2, 4), 2, high=2 * half)
    spots = [(0, 0), (2 * half, 0), (half, 2 * half - 1), *(moved(spot, (4 * half, 0)) for spot in others)]
    cloud = labelled(dice, [spots])
    return cloud.draft(linkage="centroid", decimals=2 if others else None, ask=[*MERGES, "tree"])


def is_worthwhile(solved: Solved[Any]) -> bool:
    """Somewhere two clusters of several points meet, so that the tree is no mere chain."""
    sizes = [len(merge["cluster"].value) for merge in solved.trace.each("merge")]
    return len(sizes) < 3 or sizes.count(2) > 1


def _linkages_disagree(parts: Sequence[Solved[Any]]) -> bool:
    return len({solved.outcome.clusters for solved in parts} - {None}) > 1


def _has_inversion(parts: Sequence[Solved[Any]]) -> bool:
    heights = [merge["height"].value for merge in parts[0].trace.each("merge")]
    return parts[0].scope.data.kind != "similarities" and any(b < a for a, b in pairwise(heights))


SAMPLER = Sampler(
    propose,
    is_worthwhile,
    traps={"tie": has_tie, "linkages-disagree": _linkages_disagree, "inversion": _has_inversion},
)
