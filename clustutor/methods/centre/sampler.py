"""Centroids and medoids, where the medoid is not the member nearest the mean."""

from __future__ import annotations

from clustutor.authoring.sampling.data import Group, around_origin, labelled, moved
from clustutor.authoring.sampling.dice import until
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie
from clustutor.authoring.sampling.text import nested

# With one cluster, its size is the number of points.
ALL_IN_ONE = ("centres.wrong-divisor",)


def propose(wish: Wish) -> Draft:
    dice, (dimensions, reach) = wish.dice, wish.by_level((1, 20), (2, 6), (2, 6))
    if wish.trap:
        groups: list[Group] = [around_origin(dice, 4, dimensions, reach)]
    else:
        groups = [until(lambda: around_origin(dice, 5, dimensions, reach), _is_skewed)]
    if wish.level == 1:
        cloud = labelled(dice, groups)
        return Draft({**cloud.as_points(), "ask": "[centroids, medoids, sse]"}, (*cloud.excused, *ALL_IN_ONE))
    if wish.level == 3:
        centre = 2 * reach + 1, dice.between(-reach, reach)
        groups.append([moved(centre, step) for step in around_origin(dice, 3, 2, reach=4)])
    cloud = labelled(dice, groups, low=wish.by_level(0, 0, -7))
    keys = cloud.as_points("manhattan")
    if wish.level == 2:
        return Draft({**keys, "ask": "[centroids, distances, medoids, sse]"}, ALL_IN_ONE)
    keys = {**keys, "clusters": nested(sorted(cloud.groups)), "ask": "[centroids, medoids, sse]"}
    # The metric seldom changes a medoid, and no distance is asked for.
    return Draft(keys, ["metrics.wrong-metric"])


def _is_skewed(group: Group) -> bool:
    """Whether the member nearest the origin is other than the one nearest the median."""
    median = [sorted(column)[len(group) // 2] for column in zip(*group, strict=True)]
    nearest = min(group, key=lambda spot: sum([x * x for x in spot]))
    return nearest != min(
        group, key=lambda spot: sum([abs(x - m) for x, m in zip(spot, median, strict=True)])
    )


SAMPLER = Sampler(propose, traps={"tie": has_tie})
