"""New data in the likeness of the old: the same labels, sizes, decimals and rough shape."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain, combinations, islice, permutations
from math import gcd, isqrt
from typing import NamedTuple

from clustutor.authoring.sampling.data import Spot, are_different, square
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import Renewal, in_units, nudged, places_of
from clustutor.authoring.sampling.sampler import Keys
from clustutor.authoring.sampling.text import decimal, lines, listing, place
from clustutor.data import Contingency, Data, Label, Pair, Point, quoted
from clustutor.exact import ZERO

# Larger data are a picture, whose shapes are the point of the question.
MOST_RESHAPED = 14
MOST_REPAIRED = 30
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


def redraw(
    data: Data, dice: Dice, percent: int, fixed: Collection[Label], is_scale_free: bool = False
) -> Redrawn:
    """`percent` is how far numbers may stray. Points not `fixed` may also trade labels.

    A shift keeps every distance, so data are stretched too, unless a setting like eps binds them.
    """
    stretch = dice.between(1, _most_stretch(data)) if is_scale_free else 1
    heirs = _heirs(data, dice, fixed if percent or dice.between(0, 2) else data.labels)
    if data.kind == "points":
        return _points(data, dice, percent, heirs, stretch)
    renewal = Renewal(dice, lambda point: (), {old: quoted(new) for old, new in heirs.items()})
    if data.kind and data.contingency is None:
        table = _pairs(data, dice, percent, heirs, stretch)
        return Redrawn(lambda some: _pair_keys(some, table), renewal)
    keys = {} if data.contingency is None else {"contingency": _contingency(data.contingency, dice, percent)}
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


def _points(data: Data, dice: Dice, percent: int, heirs: Mapping[Label, Label], stretch: int) -> Redrawn:
    decimals = places_of(value for point in data.points.values() for value in point)

    def in_grid(point: Point) -> Spot:
        return tuple(stretch * in_units(value, decimals) for value in point)

    old = [in_grid(point) for point in data.points.values()]
    stray = _straying(old, dice, percent, 10**decimals)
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
        if point not in went:
            went[point] = stray(in_grid(point))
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


def _straying(spots: Sequence[Spot], dice: Dice, percent: int, one: int) -> Callable[[Spot], Spot]:
    """Mirrors and shifts all points alike, and then moves each by a share of the usual gap between them."""
    values = [value for spot in spots for value in spot]
    if set(values) <= {0, 1} and one == 1 and len(spots[0]) > 2:
        return lambda spot: tuple(1 - bit if dice.between(0, 199) < percent else bit for bit in spot)
    step: int = max(
        size for power in range(7) for size in (10**power, 5 * 10**power) if (gcd(*values) or 1) % size == 0
    )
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
        axes.append((-1, min(column) + max(column) + shift, most) if is_mirrored else (1, shift, most))

    def strayed(value: int, way: int, shift: int, most: int) -> int:
        value = way * value + shift + step * dice.between(-most, most)
        value = value if bottom is None else abs(value)
        return min(value, 2 * top - value) if top and percent else value

    return lambda spot: tuple(strayed(value, *axis) for value, axis in zip(spot, axes, strict=True))


def _pairs(
    data: Data, dice: Dice, percent: int, heirs: Mapping[Label, Label], stretch: int
) -> dict[Pair, str]:
    labels, decimals = data.labels, places_of(data.pairs.values())
    pairs = [pair for pair in combinations(labels, 2) if pair in data.pairs]
    old = {pair: in_units(data.pairs[pair], decimals) for pair in pairs}
    is_graph = data.kind in ("edges", "adjacency")
    new = dict(old)
    if not (is_graph and set(old.values()) <= {0, 10**decimals}):
        top = 10**decimals if decimals and max(old.values(), default=0) <= 10**decimals else None
        for pair in filter(old.__getitem__, pairs):
            value = stretch * abs(data.pairs[pair])
            size = nudged(dice, value, decimals, percent // 2) if percent else in_units(value, decimals) + 1
            new[pair] = data.pairs[pair].sign * min(size, top or size)
    if is_graph and percent:
        _rewire(new, dice, 1 + percent // 60)
    table = {(heirs[x], heirs[y]): value for (a, b), value in new.items() for x, y in ((a, b), (b, a))}
    if data.kind == "distances" and _is_whole(data) and len(labels) <= MOST_REPAIRED and _is_metric(data):
        for via, a, b in permutations(labels, 3):
            table[a, b] = min(table[a, b], table[a, via] + table[via, b])
    return {pair: decimal(value, decimals) for pair, value in table.items()}


def _is_whole(data: Data) -> bool:
    return len(data.pairs) == len(data.labels) * (len(data.labels) - 1)


def _is_metric(data: Data) -> bool:
    gap = {pair: float(value) for pair, value in data.pairs.items()}
    return all(gap[a, b] <= (gap[a, c] + gap[c, b]) * (1 + 1e-9) for a, b, c in permutations(data.labels, 3))


def _rewire(weights: dict[tuple[Label, Label], int], dice: Dice, count: int) -> None:
    """Moves some edges to where there were none."""
    edges = dice.sample((pair for pair in weights if weights[pair]), count)
    gaps = dice.sample((pair for pair in weights if not weights[pair]), count)
    for edge, gap in zip(edges, gaps, strict=False):
        weights[edge], weights[gap] = 0, weights[edge]


def _pair_keys(data: Data, drawn: Mapping[Pair, str]) -> Keys:
    table = {pair: drawn[pair] for pair in data.pairs} if drawn.keys() > data.pairs.keys() else drawn
    labels, order = data.labels, {"labels": listing(map(quoted, data.labels))}
    if data.kind == "edges":
        return order | {"edges": _edge_list(labels, table)}
    diagonal = str(int(data.kind == "similarities"))
    whole = [a for a in labels if all(a == b or (a, b) in table for b in labels)]
    if all(a in whole or b in whole for a, b in table):
        rows = lines({quoted(a): [table.get((a, b), diagonal) for b in labels] for a in whole})
        return ({} if _is_whole(data) else order) | {data.kind: rows}
    cells = {a: [f"{quoted(b)}: {table[a, b]}" for b in labels if (a, b) in table] for a in labels}
    return order | {
        data.kind: lines({quoted(a): "{" + ", ".join(row) + "}" for a, row in cells.items() if row})
    }


def _edge_list(labels: Sequence[Label], weights: Mapping[Pair, str]) -> str:
    pairs = [pair for pair in combinations(labels, 2) if weights[pair] != "0"]
    edges = {f"{quoted(a)}-{quoted(b)}": weights[a, b] for a, b in pairs}
    return listing(edges) if set(edges.values()) == {"1"} else lines(edges)


def _contingency(table: Contingency, dice: Dice, percent: int) -> str:
    """Some points move to other cells, so that their number stays."""
    cells = [count for row in dice.shuffled(table.counts) for count in row]
    for _ in range(2 + percent // 15):
        source = dice.choice([index for index, count in enumerate(cells) if count])
        moving = dice.between(1, max(1, cells[source] // 4))
        cells[source] -= moving
        cells[dice.between(0, len(cells) - 1)] += moving
    counts = map(str, cells)
    rows = [["", *map(quoted, table.classes)]]
    rows += [[quoted(name), *islice(counts, len(table.classes))] for name in table.clusters]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # The empty corner marks the first row as a header, even where the classes are numbers.
    return "|\n" + "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)
