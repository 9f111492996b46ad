"""An equation as one item: its last value, with the names on its left."""

from __future__ import annotations

import re
from collections.abc import Sequence

from clustutor.grading.working.items import Item, Value
from clustutor.grading.working.lexicon import Lexicon

MOST_WORKING = 3


def with_equations(items: Sequence[Item], lexicon: Lexicon) -> list[Item]:
    """`a = b = 1/2 = 0.5` is one item: its value, with the names `a` and `b`."""
    chains: list[list[Item]] = []
    for item in items:
        if chains and (chains[-1][-1].says("equals") or (item.says("equals") and _is_side(chains[-1][-1]))):
            chains[-1].append(item)
        else:
            chains.append([item])
    return [item for chain in chains for item in _equation(chain, lexicon)]


def _is_side(item: Item) -> bool:
    return not item.says("comma", "colon", "is", "goes", "so", "and", "at", "compare")


def _equation(chain: list[Item], lexicon: Lexicon) -> list[Item]:
    sides = [item for item in chain if not item.says("equals")]
    if len(sides) < 2:
        return sides + [item for item in chain[-1:] if item.says("equals") and sides]
    if sides[-1].says("symbol") and sides[0].value and len(sides) == 2:
        sides.reverse()
    last = sides[-1]
    if last.is_group and not sides[0].value:
        if sides[0].index is not None and last.says("braced") and sides[0].text[-1].isdigit():
            lexicon.name_cluster(sides[0].text, last.points)
        last.names = sides[:-1]
        last.roles.add("equated")
        return [last] if not sides[0].is_group else [sides[0], chain[1], *_unnamed(last)]
    if last.value is None:
        is_formula = last.says("formula", "symbol")
        return [sides[0]] if is_formula else chain
    count = next((at for at, item in enumerate(reversed(sides)) if not item.value), len(sides))
    working = sides[-min(count, MOST_WORKING) :]
    text = "".join(f" {chain[chain.index(each) - 1].text} {each.text}" for each in working[1:])
    last.value = Value(working[0].text + text, last.value.parts, last.text)
    last.roles -= {"count"}
    named = sides[: len(sides) - count]
    last.names = [
        each
        for at, each in enumerate(named)
        if not each.says("formula") and not each.value and (not at or each.answers == named[0].answers)
    ]
    if named and named[0].says("formula") and not last.names:
        last.roles.add("from-formula")
    last.roles.add("equated")
    return [last]


def _unnamed(item: Item) -> list[Item]:
    item.names = []
    return [item]


def with_coordinates(items: list[Item], lexicon: Lexicon) -> list[Item]:
    """`x = 2, y = 3` is a point."""

    def is_coordinate(at: int) -> bool:
        names = [*items[at].names, *items[max(at - 1, 0) : at]]
        return any(
            x.says("axis") or (re.fullmatch("[xyzXYZ]\u0304?|ȳ", x.text) and not x.is_group) for x in names
        )

    found = [
        at for at, item in enumerate(items) if item.value and len(item.value.parts) == 1 and is_coordinate(at)
    ]
    size = lexicon.targets.data.dimensions
    if size < 2 or len(found) != size:
        return items
    parts = [value.result for at in found if (value := items[at].value)]
    text = f"({', '.join(parts)})"
    point = Item(text, items[found[0]].line, {"equated"}, value=Value(text, parts, text))
    return [*(x for x in items[: found[0]] if not x.says("axis")), point, *items[found[-1] + 1 :]]
