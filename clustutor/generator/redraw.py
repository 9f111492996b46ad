"""New data in the likeness of the old: the same labels, sizes, decimals and rough shape."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from math import gcd, isqrt
from typing import NamedTuple

from clustutor.authoring.sampling.data import Spot, are_different, square
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import Renewal, in_units, places_of
from clustutor.authoring.sampling.sampler import Keys
from clustutor.authoring.sampling.text import decimal, lines, listing, place
from clustutor.data import Data, Label, Point, quoted
from clustutor.exact import ZERO
from clustutor.generator.leeway import Leeway
from clustutor.generator.redraw_tables import new_contingency, new_pairs, pair_keys

# Larger data are a picture, whose shapes are the point of the question.
MOST_RESHAPED = 14
MOST_STRETCHED = 50
# Data that stay under one of these are taken for shares, percentages or colours, and go on doing so.
CEILINGS = (1, 100, 255)


class Redrawn(NamedTuple):
    """`keys_for` writes what has become of the data, or of any that lie within them."""

    keys_for: Callable[[Data], Keys]
    renewal: Renewal


def is_within(some: Data, whole: Data) -> bool:
    """Whether `whole` has these very points or pairs under the same names, in any order."""
    return (
        (some.kind, some.contingency) == (whole.kind, whole.contingency)
        and {(each, each.shown) for each in some.labels} <= {(each, each.shown) for each in whole.labels}
        and some.points.items() <= whole.points.items()
        and some.pairs.items() <= whole.pairs.items()
    )


def redraw(data: Data, dice: Dice, percent: int, fixed: Collection[Label], leeway: Leeway) -> Redrawn:
    """`percent` is how far numbers may stray. Points not `fixed` may also trade labels.

    A shift keeps every distance, so data are stretched too, unless a setting like eps binds them.
    """
    stretch = dice.between(1, _most_stretch(data)) if leeway.is_scale_free else 1
    heirs = _heirs(data, dice, fixed if percent or dice.between(0, 2) else data.labels)
    if data.kind == "points":
        return _points(data, dice, percent, heirs, stretch, leeway)
    renewal = Renewal(dice, lambda point: (), {old: quoted(new) for old, new in heirs.items()})
    if data.kind and data.contingency is None:
        table = new_pairs(data, dice, percent, heirs, stretch)
        return Redrawn(lambda some: pair_keys(some, table), renewal)
    keys = (
        {} if data.contingency is None else {"contingency": new_contingency(data.contingency, dice, percent)}
    )
    return Redrawn(lambda _: keys, renewal)


def _most_stretch(data: Data) -> int:
    """Squares must stay small enough for a pencil. Shares, percentages and colours keep their range."""
    largest = max((abs(x) for x in chain(*data.points.values(), data.pairs.values())), default=ZERO)
    if largest <= 1 or largest > MOST_STRETCHED or len(data.labels) > MOST_RESHAPED:
        return 1
    return 2 if data.dimensions > 1 else 3


def _is_named_by_value(data: Data) -> bool:
    return all(label.shown != quoted(label) for label in data.labels)


def _heirs(data: Data, dice: Dice, fixed: Collection[Label]) -> dict[Label, Label]:
    """The label that takes each point's role, so that the answer is not always {A, B} {C, D}."""
    heirs = {label: label for label in data.labels}
    if not data.kind or (data.dimensions == 1 and _is_named_by_value(data)) or len(heirs) > MOST_RESHAPED:
        return heirs
    # In a matrix with some rows only, those rows stay the ones that are given.
    alike: dict[int, list[Label]] = {}
    for label in data.labels:
        if label not in fixed:
            alike.setdefault(sum((label, other) in data.pairs for other in heirs), []).append(label)
    for labels in alike.values():
        heirs.update(zip(labels, dice.shuffled(labels), strict=True))
    return heirs


def _points(
    data: Data, dice: Dice, percent: int, heirs: Mapping[Label, Label], stretch: int, leeway: Leeway
) -> Redrawn:
    decimals = places_of(value for point in data.points.values() for value in point)

    def in_grid(point: Point) -> Spot:
        return tuple(stretch * in_units(value, decimals) for value in point)

    old = [in_grid(point) for point in data.points.values()]
    stray = _straying(old, dice, percent, 10**decimals, leeway.wants_bits)
    new = [stray(spot) for spot in old]
    for _ in range(20 if are_different(old) else 0):
        new = [
            stray(was) if spot in new[:i] else spot
            for i, (was, spot) in enumerate(zip(old, new, strict=True))
        ]
    if data.dimensions == 1 and old == sorted(old):
        new.sort()
    went = dict(zip(data.points.values(), new, strict=True))

    def written(spot: Spot) -> list[str]:
        return [decimal(value, decimals) for value in spot]

    def move(point: Point) -> Sequence[str]:
        """A place apart from the data, such as a start, stays apart."""
        if point not in went:
            spot = stray(in_grid(point))
            while spot in went.values():
                spot = (spot[0] + (gcd(*chain(*new)) or 1), *spot[1:])
            went[point] = spot
        return written(went[point])

    places = {heirs[label]: place(written(spot)) for label, spot in zip(data.labels, new, strict=True)}
    if _is_named_by_value(data):
        return Redrawn(
            lambda some: {"points": listing(map(places.get, some.labels))}, Renewal(dice, move, places)
        )
    return Redrawn(
        lambda some: {"points": lines({quoted(label): places[label] for label in some.labels})},
        Renewal(dice, move, {old: quoted(heir) for old, heir in heirs.items()}),
    )


def _straying(
    spots: Sequence[Spot], dice: Dice, percent: int, one: int, wants_bits: bool
) -> Callable[[Spot], Spot]:
    """Mirrors and shifts all points alike, and then moves each by a share of the usual gap between them."""
    values = [value for spot in spots for value in spot]
    if set(values) <= {0, 1} and one == 1 and (wants_bits or len(spots[0]) > 2):
        return lambda spot: tuple(1 - bit if dice.between(0, 199) < percent else bit for bit in spot)
    step: int = max(
        size for power in range(7) for size in (10**power, 5 * 10**power) if (gcd(*values) or 1) % size == 0
    )
    if len(spots[0]) > 3 and min(values) == 0 and 3 * values.count(0) > len(values):
        # Counts of words and the like keep their zeros, which are what makes them quick to work.
        spread = (percent + 39) // 40
        return lambda spot: tuple(x and max(step, x + step * dice.between(-spread, spread)) for x in spot)
    gaps = sorted(min((square(x, y) for y in spots if y != x), default=9 * step**2) for x in spots)
    gap = isqrt(gaps[len(gaps) // 2]) // step
    if len(spots) > MOST_RESHAPED:
        reach = gap * percent // 400
    else:
        reach = percent and max(1, (gap + 1) * percent // 100)
    top = next((one * each for each in CEILINGS if one * each // 2 < max(values) <= one * each > 2), None)
    bottom = 0 if min(values) >= 0 else None
    axes = []
    for column in zip(*spots, strict=True):
        shift = 0 if top and percent else step * dice.between(0, 2 * min(gap, 3) + 2)
        is_mirrored = dice.between(0, 1)
        # An axis in smaller units than the others keeps its scale.
        most = min(reach, max(2, (max(column) - min(column)) // step // 2))
        way, shift = (-1, min(column) + max(column) + shift) if is_mirrored else (1, shift)
        # An axis of whole numbers stays whole, beside one with decimals.
        axes.append((way, shift, most, one if gcd(*column) % one == 0 else 1))

    def strayed(value: int, way: int, shift: int, most: int, unit: int) -> int:
        value = (way * value + shift + step * dice.between(-most, most) + unit // 2) // unit * unit
        value = value if bottom is None else abs(value)
        return min(value, 2 * top - value) if top and percent else value

    return lambda spot: tuple(strayed(value, *axis) for value, axis in zip(spot, axes, strict=True))
