"""The search over tied merges, against every order worked out in plain floats."""

import math
import random
from functools import cache
from itertools import combinations, product

import pytest

from tests.support import checked

GRID = list(product(range(4), range(3)))


def centre(cluster):
    return [sum(column) / len(cluster) for column in zip(*cluster, strict=True)]


LINKS = {
    "complete": lambda a, b: max(math.dist(p, q) for p, q in product(a, b)),
    "average": lambda a, b: sum(math.dist(p, q) for p, q in product(a, b)) / (len(a) * len(b)),
    "centroid": lambda a, b: math.dist(centre(a), centre(b)),
    "ward": lambda a, b: len(a) * len(b) / (len(a) + len(b)) * math.dist(centre(a), centre(b)) ** 2,
}


def all_heights(name):
    link = cache(LINKS[name])

    @cache
    def from_here(clusters):
        gaps = {pair: link(*pair) for pair in combinations(clusters, 2)}
        tied = [(a, b) for a, b in gaps if gaps[a, b] < min(gaps.values()) + 1e-9]
        return {
            (round(gaps[a, b], 4), *rest) for a, b in tied for rest in from_here(clusters - {a, b} | {a | b})
        } or {()}

    return sorted(from_here(frozenset(frozenset([point]) for point in GRID)))


def verdicts(name, heights):
    problem = f"points: {GRID}\nmethod: agglomerative\nlinkage: {name}\nask: heights\ndecimals: 4"
    return sorted(checked(problem, f"heights: {list(heights)}")["rows"].values())


@pytest.mark.parametrize("name", LINKS)
def test_the_heights_of_any_order_are_right_and_one_wrong_height_costs_one(name):
    rng, valid = random.Random(name), all_heights(name)
    for heights in rng.sample(valid, 5):
        assert verdicts(name, heights) == ["correct"] * 11
    at = rng.randrange(6, 11)
    assert verdicts(name, [*heights[:at], heights[at] + 0.7, *heights[at + 1 :]]) == ["correct"] * 10 + [
        "wrong"
    ]
