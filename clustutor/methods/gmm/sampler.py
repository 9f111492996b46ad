"""Mixtures: given densities at level 1, an E-step or an M-step at level 2, and more at level 3."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from clustutor.authoring.given import Given
from clustutor.authoring.sampling.data import Spot, are_different, loose_cloud, scatter
from clustutor.authoring.sampling.dice import Dice, until
from clustutor.authoring.sampling.like import Renewal, nudged, places_of, renew_centres
from clustutor.authoring.sampling.sampler import Draft, Keys, Sampler, Wish
from clustutor.authoring.sampling.text import (
    decimal,
    lines,
    listing,
    nested,
    places,
    point_lines,
    row_lines,
)
from clustutor.data import Label, quoted
from clustutor.exact import Num
from clustutor.methods.gmm.settings import prepare

E_STEP = "[densities, responsibilities]"


def propose(wish: Wish) -> Draft:
    return wish.pick([_densities], [_e_step, _m_step], [_round, _plane])(wish.dice)


def _weights(dice: Dice, count: int = 2) -> list[int]:
    """In tenths, and not all equal, since equal weights cancel."""
    return until(lambda: dice.shares(10, count), lambda tenths: len(set(tenths)) > 1 and min(tenths) > 1)


def _tenths(values: Sequence[int]) -> str:
    return listing(decimal(value, 1) for value in values)


def _densities(dice: Dice) -> Draft:
    weights = _weights(dice)

    def divides_cleanly(densities: Spot) -> bool:
        first, second = (weight * density for weight, density in zip(weights, densities, strict=True))
        return first != second and are_different(densities) and 100 * first % (first + second) == 0

    rows = {x: until(lambda: dice.several(2, 1, 50), divides_cleanly) for x in "AB"}
    densities = row_lines({x: [decimal(each, 2) for each in row] for x, row in rows.items()})
    return Draft({"weights": _tenths(weights), "densities": densities})


def _mixture(dice: Dice, count: int) -> Keys:
    """Components that overlap, on a line. No standard deviation is 1, which is its own square."""
    low, stds = dice.between(0, 15), dice.sample((15, 20, 25, 30), 2)
    gap = dice.between(3, 6)
    spots = sorted(scatter(dice, count, 1, low + gap + 2, low - 2))
    key, spreads = dice.choice(
        [("stds", _tenths(stds)), ("variances", listing(decimal(s * s, 2) for s in stds))]
    )
    return {
        "points": point_lines(dict(zip("ABCDE", spots, strict=False))),
        "weights": _tenths(_weights(dice)),
        "means": listing((low, low + gap)),
        key: spreads,
    }


def _e_step(dice: Dice) -> Draft:
    return Draft({**_mixture(dice, 3), "decimals": "3", "ask": E_STEP})


def _m_step(dice: Dice) -> Draft:
    cloud = loose_cloud(dice, "line", 4)
    shares = [*sorted(dice.several(2, 6, 9), reverse=True), *sorted(dice.several(2, 1, 4), reverse=True)]
    rows = {x: _tenths((share, 10 - share)) for x, share in zip(cloud.points, shares, strict=True)}
    return Draft({**cloud.as_points(), "responsibilities": lines(rows), "decimals": "3"})


def _round(dice: Dice) -> Draft:
    ask = "[round 1.responsibilities, weights, means, variances]"
    return Draft({**_mixture(dice, 5), "rounds": "1", "decimals": "3", "ask": ask})


def _plane(dice: Dice) -> Draft:
    *spots, first, second = scatter(dice, 5, 2, 4)
    shared = dice.choice((-1, 1))
    matrices = [
        [(dice.between(2, 4), shared), (shared, 2)],
        [(dice.between(2, 4), 0), (0, dice.between(1, 3))],
    ]
    keys = {
        "points": point_lines(dict(zip("ABC", spots, strict=True))),
        "weights": _tenths(_weights(dice)),
        "means": places([first, second]),
        "covariances": listing(map(nested, matrices)),
    }
    return Draft(keys | {"decimals": "4", "ask": E_STEP})


def _shares(dice: Dice, old: Sequence[Num]) -> str:
    """Numbers that add up to 1, with the decimals of the old ones."""
    decimals = max(places_of(old), len(str(len(old))))
    whole = 10 ** min(decimals, 3)
    return listing(decimal(share, min(decimals, 3)) for share in dice.shares(whole, len(old)))


def _by_point(rows: Mapping[Label, str]) -> str:
    return lines({quoted(label): row for label, row in rows.items()})


def _renew_weights(given: Given, key: str, renewal: Renewal) -> str:
    """Equal weights are part of the question."""
    weights = prepare(given).mixture.weights
    if len(set(weights)) == 1:
        return listing(["0.5" if len(weights) == 2 else f"1/{len(weights)}"] * len(weights))
    return _shares(renewal.dice, weights)


def _renew_densities(given: Given, key: str, renewal: Renewal) -> str:
    rows = prepare(given).densities or {}
    decimals = places_of(value for row in rows.values() for value in row)
    return _by_point(
        {
            x: listing(decimal(nudged(renewal.dice, each, decimals, 70), decimals) for each in row)
            for x, row in rows.items()
        }
    )


def _renew_responsibilities(given: Given, key: str, renewal: Renewal) -> str:
    rows = prepare(given).responsibilities or {}
    return _by_point({x: _shares(renewal.dice, row) for x, row in rows.items()})


SAMPLER = Sampler(
    propose,
    renewers={
        "weights": _renew_weights,
        "densities": _renew_densities,
        "responsibilities": _renew_responsibilities,
        "means": renew_centres,
    },
)
