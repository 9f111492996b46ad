"""Fuzzy c-means: memberships that need no calculator at level 1, and a whole round above it."""

from __future__ import annotations

from typing import Any

from clustutor.authoring.alternating.sampling import renew_shares, tenths
from clustutor.authoring.sampling.data import loose_cloud, scatter
from clustutor.authoring.sampling.dice import Dice, until
from clustutor.authoring.sampling.sampler import ON_A_LINE, Draft, Sampler, Wish, cluster_sizes
from clustutor.authoring.sampling.text import lines, listing, places, point_lines
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import squared_distance


def propose(wish: Wish) -> Draft:
    if wish.level == 1:
        return _clean_memberships(wish.dice)
    dice = wish.dice
    kind, count, start = wish.pick(
        [], [("line", 4, "init"), ("plane", 3, "init")], [("plane", 4, "init"), ("line", 4, "memberships")]
    )
    cloud = loose_cloud(dice, kind, count)
    spots = list(cloud.points.values())
    if start == "memberships":
        firsts = [*dice.several(2, 6, 9), *dice.several(2, 1, 4)]
        text = lines(
            {x: tenths((u, 10 - u)) for x, u in sorted(zip(cloud.left_to_right, firsts, strict=True))}
        )
    else:
        high = max(map(max, spots)) + 2  # Two places are always free.
        init = until(lambda: scatter(dice, 2, len(spots[0]), high), lambda new: not set(new) & set(spots))
        text = places(sorted(init)) if kind == "plane" else listing(x for (x,) in sorted(init))
    ask = ["memberships", "centroids", *["round 1.objective"] * (wish.level == 3)]
    return Draft({**cloud.as_points(), start: text, "decimals": "3", "ask": listing(ask)}, cloud.excused)


def _clean_memberships(dice: Dice) -> Draft:
    gap = dice.choice((4, 6, 7, 8, 12, 14))

    def is_clean(x: int) -> bool:
        first, second = x**2, (x - gap) ** 2
        return 0 < first != second > 0 and 100 * first % (first + second) == 0

    offsets = dice.sample(filter(is_clean, range(-gap, 2 * gap + 1)), 3)
    low = dice.between(0, 9) - min(0, *offsets)
    points = point_lines({label: (low + x,) for label, x in zip("ABC", offsets, strict=True)})
    keys = {"points": points, "init": listing((low, low + gap)), "ask": "[memberships]"}
    return Draft(keys, [*ON_A_LINE, "fuzzy_cmeans.not-raised", "fuzzy_cmeans.wrong-divisor"])


def is_worthwhile(solved: Solved[Any]) -> bool:
    """Each cluster has a point of its own, and the centroids start well apart."""
    first, second = solved.trace["initial_centroids"].values.values()
    return min(cluster_sizes(solved)) > 0 and squared_distance(first, second) > 8


SAMPLER = Sampler(propose, is_worthwhile, renewers={"memberships": renew_shares})
