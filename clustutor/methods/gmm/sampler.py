"""Mixtures: given densities at level 1, an E-step or an M-step at level 2, and more at level 3."""

from __future__ import annotations

from clustutor.authoring.alternating.sampling import (
    by_point,
    renew_shares,
    renew_weights,
    tenths,
    unequal_weights,
)
from clustutor.authoring.given import Given
from clustutor.authoring.sampling.data import Spot, are_different, loose_cloud, scatter
from clustutor.authoring.sampling.dice import Dice, until
from clustutor.authoring.sampling.like import Renewal, nudged, places_of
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
from clustutor.methods.gmm.settings import prepare

E_STEP = "[densities, responsibilities]"


def propose(wish: Wish) -> Draft:
    return wish.pick([_densities], [_e_step, _m_step], [_round, _plane])(wish.dice)


def _densities(dice: Dice) -> Draft:
    weights = unequal_weights(dice)

    def divides_cleanly(densities: Spot) -> bool:
        first, second = (weight * density for weight, density in zip(weights, densities, strict=True))
        return first != second and are_different(densities) and 100 * first % (first + second) == 0

    rows = {x: until(lambda: dice.several(2, 1, 50), divides_cleanly) for x in "AB"}
    densities = row_lines({x: [decimal(each, 2) for each in row] for x, row in rows.items()})
    return Draft({"weights": tenths(weights), "densities": densities})


def _mixture(dice: Dice, count: int) -> Keys:
    """Components that overlap, on a line. No standard deviation is 1, which is its own square."""
    low, stds = dice.between(0, 15), dice.sample((15, 20, 25, 30), 2)
    gap = dice.between(3, 6)
    spots = scatter(dice, count, 1, low + gap + 2, low - 2)
    key, spreads = dice.choice(
        [("stds", tenths(stds)), ("variances", listing(decimal(s * s, 2) for s in stds))]
    )
    return {
        "points": point_lines(dict(zip("ABCDE", spots, strict=False))),
        "weights": tenths(unequal_weights(dice)),
        "means": listing((low, low + gap)),
        key: spreads,
    }


def _e_step(dice: Dice) -> Draft:
    return Draft({**_mixture(dice, 3), "decimals": "3", "ask": E_STEP})


def _m_step(dice: Dice) -> Draft:
    cloud = loose_cloud(dice, "line", 4)
    shares = [*sorted(dice.several(2, 6, 9), reverse=True), *sorted(dice.several(2, 1, 4), reverse=True)]
    rows = {x: tenths((share, 10 - share)) for x, share in zip(cloud.left_to_right, shares, strict=True)}
    rows = dict(sorted(rows.items()))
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
        "weights": tenths(unequal_weights(dice)),
        "means": places([first, second]),
        "covariances": listing(map(nested, matrices)),
    }
    return Draft(keys | {"decimals": "4", "ask": E_STEP})


def _renew_densities(given: Given, key: str, renewal: Renewal) -> str:
    rows = prepare(given).densities or {}
    decimals = places_of(value for row in rows.values() for value in row)
    return by_point(
        {
            x: listing(decimal(nudged(renewal.dice, each, decimals, 70), decimals) for each in row)
            for x, row in rows.items()
        }
    )


SAMPLER = Sampler(
    propose,
    renewers={
        "weights": renew_weights,
        "densities": _renew_densities,
        "responsibilities": renew_shares,
    },
)
