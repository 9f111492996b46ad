"""Choosing k: from given curves, and at level 3 from the points."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate

from clustutor.authoring.given import Given
from clustutor.authoring.sampling.data import grouped_cloud
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import Renewal, in_units, places_of
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import decimal, lines
from clustutor.methods.choose_k import prepare


def propose(wish: Wish) -> Draft:
    dice = wish.dice
    if wish.level == 3:
        cloud = grouped_cloud(dice, "line", (3, 2, 1))
        ask = "[sse, silhouettes.3, elbow, best silhouette]"
        keys = {**cloud.as_points(), "k": "[1, 2, 3, 4]", "decimals": "2", "ask": ask}
        return Draft(keys, ("kmeans.stopped-early", "choose_k.biggest-drop"))
    ks = range(1, wish.by_level(7, 9))
    elbow = dice.between(3, len(ks) - 2)
    keys = {"sse": _by_k(ks, map(str, _falling(dice, ks, elbow, wish.by_level(60, 400))))}
    if wish.level == 2:
        scores = _peaked(dice, ks[1:], elbow + dice.between(-1, 1))
        keys["silhouettes"] = _by_k(ks[1:], (decimal(score, 2) for score in scores))
    return Draft(keys)


def _by_k(ks: Iterable[int], values: Iterable[str]) -> str:
    return lines(dict(zip(map(str, ks), values, strict=True)))


def _falling(dice: Dice, ks: Sequence[int], elbow: int, steepest: int) -> list[int]:
    """Ever smaller drops: large ones up to the elbow, and then small ones."""
    drops = [dice.between(*((steepest // 2, steepest) if k <= elbow else (1, steepest // 8))) for k in ks[1:]]
    return list(accumulate(sorted(drops), initial=dice.between(2, max(2, steepest // 3))))[::-1]


def _peaked(dice: Dice, ks: Sequence[int], peak: int) -> list[int]:
    """In hundredths."""
    top = dice.between(62, 85)
    return [top - (k != peak) * min(60, 7 * abs(k - peak) + dice.between(-3, 3)) for k in ks]


def _renew_sse(given: Given, key: str, renewal: Renewal) -> str:
    curve, dice = prepare(given).sse, renewal.dice
    ks, decimals = list(curve), places_of(curve.values())
    elbow = dice.choice(ks[1:-1] or ks)
    values = _falling(dice, ks, elbow, max(16, in_units(max(curve.values()), decimals) // 2))
    return _by_k(ks, (decimal(value, decimals) for value in values))


def _renew_silhouettes(given: Given, key: str, renewal: Renewal) -> str:
    ks = list(prepare(given).silhouettes)
    return _by_k(ks, (decimal(score, 2) for score in _peaked(renewal.dice, ks, renewal.dice.choice(ks))))


SAMPLER = Sampler(propose, renewers={"sse": _renew_sse, "silhouettes": _renew_silhouettes})
