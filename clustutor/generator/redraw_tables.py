"""New matrices, graphs and tables of counts in the likeness of the old."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations, count, islice, permutations

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import in_units, nudged, places_of
from clustutor.authoring.sampling.sampler import Keys
from clustutor.authoring.sampling.text import decimal, lines, listing
from clustutor.data import Contingency, Data, Label, Pair, quoted

MOST_REPAIRED = 30


def new_pairs(
    data: Data, dice: Dice, percent: int, heirs: Mapping[Label, Label], stretch: int
) -> dict[Pair, str]:
    labels, decimals = data.labels, places_of(data.pairs.values())
    pairs = [pair for pair in combinations(labels, 2) if pair in data.pairs]
    old = {pair: in_units(data.pairs[pair], decimals) for pair in pairs}
    is_unweighted = data.kind != "distances" and set(old.values()) <= {0, 10**decimals}
    new = dict(old)
    top = _ceiling(data, decimals)
    for pair in () if is_unweighted else filter(old.__getitem__, pairs):
        value = (1 if top else stretch) * abs(data.pairs[pair])
        size = nudged(dice, value, decimals, percent // 2) if percent else in_units(value, decimals) + 1
        if top and size >= top:
            # Only a pair that was at the ceiling may be there again.
            size = top if abs(old[pair]) == top else max(1, 2 * top - size - 1)
        new[pair] = data.pairs[pair].sign * size
    if percent and (is_unweighted or data.kind in ("edges", "adjacency")):
        _rewire(new, dice, 1 + percent // 60)
    table = {(heirs[x], heirs[y]): value for (a, b), value in new.items() for x, y in ((a, b), (b, a))}
    original = {pair: old[a, b] for a, b in old for pair in ((a, b), (b, a))}
    is_metric = data.kind == "distances" and len(labels) <= MOST_REPAIRED and not _shorten(original, labels)
    while is_metric and _shorten(table, labels):
        pass
    return {pair: decimal(value, decimals) for pair, value in table.items()}


def _full_scale(data: Data) -> int:
    """The first of 1, 10, 100… that no value passes. Of similarities, it is a point's own."""
    largest = max(map(abs, data.pairs.values()), default=0)
    return next(scale for power in count() if (scale := int(10**power)) >= largest)


def _ceiling(data: Data, decimals: int) -> int | None:
    """In units of the last decimal. Similarities keep their scale, and so does whatever lies within 1."""
    scale = _full_scale(data)
    return scale * 10**decimals if data.kind == "similarities" or (decimals and scale == 1) else None


def _shorten(distances: dict[Pair, int], labels: Sequence[Label]) -> bool:
    """Makes each distance no longer than the way by a third point. False if there was nothing to do."""
    before = dict(distances)
    for via, a, b in permutations(labels, 3):
        if distances.keys() >= {(a, b), (a, via), (via, b)}:
            distances[a, b] = min(distances[a, b], distances[a, via] + distances[via, b])
    return distances != before


def _rewire(weights: dict[tuple[Label, Label], int], dice: Dice, moves: int) -> None:
    """Moves some edges to where there were none."""
    edges = dice.sample((pair for pair in weights if weights[pair]), moves)
    gaps = dice.sample((pair for pair in weights if not weights[pair]), moves)
    for edge, gap in zip(edges, gaps, strict=False):
        weights[edge], weights[gap] = 0, weights[edge]


def pair_keys(data: Data, drawn: Mapping[Pair, str]) -> Keys:
    table = {pair: drawn[pair] for pair in data.pairs} if drawn.keys() > data.pairs.keys() else drawn
    labels, order = data.labels, {"labels": listing(map(quoted, data.labels))}
    if data.kind == "edges":
        return order | {"edges": _edge_list(labels, table)}
    diagonal = str(_full_scale(data) if data.kind == "similarities" else 0)
    whole = [a for a in labels if all(a == b or (a, b) in table for b in labels)]
    if all(a in whole or b in whole for a, b in table):
        rows = lines({quoted(a): [table.get((a, b), diagonal) for b in labels] for a in whole})
        return ({} if len(whole) == len(labels) else order) | {data.kind: rows}
    cells = {a: [f"{quoted(b)}: {table[a, b]}" for b in labels if (a, b) in table] for a in labels}
    return order | {
        data.kind: lines({quoted(a): "{" + ", ".join(row) + "}" for a, row in cells.items() if row})
    }


def _edge_list(labels: Sequence[Label], weights: Mapping[Pair, str]) -> str:
    pairs = [pair for pair in combinations(labels, 2) if weights[pair] != "0"]
    edges = {f"{quoted(a)}-{quoted(b)}": weights[a, b] for a, b in pairs}
    return listing(edges) if set(edges.values()) == {"1"} else lines(edges)


def new_contingency(table: Contingency, dice: Dice, percent: int) -> str:
    """Some points move to other cells, so that their number stays."""
    cells = [cell for row in dice.shuffled(table.counts) for cell in row]
    for _ in range(2 + percent // 15):
        source = dice.choice([index for index, cell in enumerate(cells) if cell])
        moving = dice.between(1, max(1, cells[source] // 4))
        cells[source] -= moving
        cells[dice.between(0, len(cells) - 1)] += moving
    counts = map(str, cells)
    rows = [["", *map(quoted, table.classes)]]
    rows += [[quoted(name), *islice(counts, len(table.classes))] for name in table.clusters]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # The empty corner marks the first row as a header, even where the classes are numbers.
    return "|\n" + "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)
