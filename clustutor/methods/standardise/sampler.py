"""Columns to rescale. At level 1 the spread is a whole number that divides cleanly."""

from __future__ import annotations

from clustutor.authoring.sampling.data import around_origin, moved
from clustutor.authoring.sampling.dice import Dice, until
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import listing, point_lines

SCALES = (("min-max", "z-score"), ("z-score", "mad", "min-max"), ("z-score", "z-score-sample", "mad"))


def propose(wish: Wish) -> Draft:
    dice, scale = wish.dice, wish.pick(*SCALES)
    if wish.level == 1:
        columns = [_clean_range(dice) if scale == "min-max" else _clean_deviations(dice)]
    else:
        count, units = wish.by_level((0, ()), (5, (1,)), (6, (1, 10)))
        columns = [[unit * x for (x,) in around_origin(dice, count, 1, 12)] for unit in units]
    starts = [dice.between(1, 60) * 10**axis - min(column) for axis, column in enumerate(columns)]
    rows = [moved(row, tuple(starts)) for row in zip(*columns, strict=True)]
    keys = {"points": point_lines(dict(zip("ABCDEF", dice.shuffled(rows), strict=False))), "scale": scale}
    ask = ["spread", "points"] if scale == "min-max" else ["mean", "spread", "points"]
    return Draft(keys | ({} if wish.level == 1 else {"decimals": "2"}) | {"ask": listing(ask)})


def _clean_range(dice: Dice) -> list[int]:
    width = dice.choice((10, 15, 20, 25, 30, 40, 50, 60, 75, 80))
    return [0, width, *dice.sample(_clean_shares(width, 1, width - 1), 3)]


def _clean_shares(whole: int, low: int, high: int) -> list[int]:
    """The numbers, other than 0, that are so many hundredths of `whole`."""
    return [x for x in range(low, high + 1) if x and 100 * x % whole == 0]


def _clean_deviations(dice: Dice) -> list[int]:
    spread = dice.choice((2, 4, 5, 6, 8, 10, 12, 15, 20))
    clean = _clean_shares(spread, -2 * spread, 2 * spread)

    def deviations() -> list[int]:
        most = [dice.choice(clean) for _ in range(5)]
        return [*most, -sum(most)]

    return until(deviations, lambda xs: sum([x * x for x in xs]) == 6 * spread**2 and 0 not in xs)


SAMPLER = Sampler(propose)
