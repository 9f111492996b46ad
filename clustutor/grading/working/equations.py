"""An equation as one item: its last value, with the names on its left."""

from __future__ import annotations

import re

from clustutor.grading.working.items import Item, Items, Value, value_in
from clustutor.grading.working.lexicon import Lexicon
from clustutor.grading.working.targets import numbers_in

MOST_WORKING = 3
_AXIS = re.compile(
    r"(?i)(?:mean|new|avg|centroid|cent(?:re|er))?_?[xyz](?:\u0304\d?)?(?:_?(?:mean|bar|new))?|ȳ\d?|c[xy]"
)
_SIGNS = {"equals": "=", "colon": ":", "comma": ",", "and": ",", "of": "o"}


def with_equations(items: Items, lexicon: Lexicon) -> Items:
    """`a = b = 1/2 = 0.5` is one item: its value, with the names `a` and `b`."""
    chains: list[Items] = []
    for item in _with_formulas(_without_operands(_with_pairs_worked_out(items))):
        if chains and (chains[-1][-1].says("equals") or (item.says("equals") and _is_side(chains[-1][-1]))):
            chains[-1].append(item)
        else:
            chains.append(Items([item]))
    done: Items = Items()
    for chain in chains:
        found = _equation(chain, lexicon)
        name = found[0].names[0] if found and found[0].value and found[0].names else None
        if name and name.is_group and len(done) > 1 and done[-2].is_group and done[-1].says("to", "dash"):
            name.groups, name.answers = [done[-2].points, name.points], []  # `A to B = 5`
            del done[-2:]
        done += found
    return done


def _with_pairs_worked_out(items: Items) -> Items:
    """Of `1/4 and 3/4 = 0.25 and 0.75`, the second pair is enough."""
    found = re.search(r"(?<![v,])v,v=(?=v,v(?![,=]))", "".join(map(_letter_of, items)))
    return items[: found.start()] + items[found.end() :] if found else items


def _without_operands(items: Items) -> Items:
    """In `c1 = mean of A, B = (2, 1)` the value is that of c1, and not of B."""
    done = items[:]
    shape = "".join(map(_letter_of, items))
    for found in reversed(list(re.finditer(r"(?<=n[=:])w{1,3}op(?:,+p)+(?==)", shape))):
        line = items[found.start()].line
        done[found.start() - 1 : found.end()] = [Item("=", line, {"equals"}), Item("…", line, {"formula"})]
    return done


def _letter_of(item: Item) -> str:
    """A sign, or else v for a value, p for points, n for a numbered name and w for any other word."""
    other = "v" if item.value else "p" if item.is_group else "n" if item.has_index else "w"
    return next((letter for role, letter in _SIGNS.items() if item.says(role)), other)


def _with_formulas(items: Items) -> Items:
    """Whatever stands between two equals signs is working, unless a new equation begins in it."""
    done: Items = Items()
    for item in items:
        if item.says("remark") and done and done[-1].roles == {"equals"} and item.is_group:
            done[-1].roles = {"colon"}  # `neighbours = {A: [A, B], …}`
        plain = [at for at, x in enumerate(done) if not x.says("remark")][-1:]
        if item.says("equals") and not item.says("remark") and plain and done[plain[0]].answers:
            del done[plain[0] + 1 :]  # the name of `single (largest) = 4` is outside the brackets
        start = next((at for at in range(len(done), 0, -1) if done[at - 1].says("equals")), len(done))
        between = done[start:]
        if item.says("equals") and len(between) > 1 and all(map(_is_side, between)):
            is_a_result = between[0].value or between[0].is_group
            if not is_a_result or between[-1].value or between[-1].says("formula", "sign"):
                done[start:] = [Item("…", item.line, {"formula"})]
        done.append(item)
    return done


def _is_side(item: Item) -> bool:
    return not item.says("comma", "colon", "is", "goes", "so", "and", "at", "compare")


def _equation(chain: Items, lexicon: Lexicon) -> list[Item]:
    sides = chain.without("equals")
    if len(sides) < 2:
        return sides + chain[-1:].having("equals") if sides else []
    if sides[-1].says("symbol") and sides[-2].value:
        sides.insert(0, sides.pop())  # `d(A, B) = 7 = a(A)`
    first, last = sides[0], sides[-1]
    if last.is_group and not first.value:
        is_a_name = first.has_index and first.text[-1].isdigit()
        if lexicon.targets.joins and is_a_name and last.says("braced", "plus"):
            lexicon.aliases[first.text] = last.points
        last.names = Items() if first.is_group else sides[:-1]
        last.roles.add("equated")
        return [first, chain[1], last] if first.is_group else [last]
    if last.value is None:
        return [first] if last.says("formula", "symbol") else chain
    _take_in_sides(chain, sides)
    name, place, starts = last.names.at(0), numbers_in(last.text), lexicon.targets.starts
    if name.says("word") and place in starts and re.fullmatch(r"\w\w?" if place[1:] else "[A-Z]", name.text):
        lexicon.centres.setdefault(name.text, starts.index(place) + 1)  # `M = (6, 0)`
    return [last]


def _take_in_sides(chain: Items, sides: Items) -> None:
    """The last value gets those just before it as its working, and what stands before them as its names."""
    last, start = sides[-1], max((at for at, item in enumerate(sides, 1) if not item.value), default=0)
    named, working = sides[:start], sides[start:][-MOST_WORKING:]
    text = "".join(f" {chain[chain.index(each) - 1].text} {each.text}" for each in working[1:])
    last.value = Value(working[0].text + text, value_in(last).parts, last.text)
    last.roles = last.roles - {"count"} | {"equated"}
    last.names = Items(x for x in named.without("formula") if not x.value and x.answers == named[0].answers)
    last.names = last.names or named[:1].having("formula")


def with_coordinates(items: Items, lexicon: Lexicon) -> Items:
    """`x = 2, y = 3` is a point."""
    found = [at for at, x in enumerate(items) if x.size == 1 and any(map(is_axis, x.names + items[:at][-2:]))]
    if not len(found) == lexicon.targets.data.dimensions > 1:
        return items
    point = as_point(Items(items[at] for at in found))
    return Items([*items[: found[0]].without("axis"), point, *items[found[-1] + 1 :]])


def is_axis(name: Item) -> bool:
    return name.says("axis") or (bool(_AXIS.fullmatch(name.text)) and not name.groups)


def as_point(coordinates: Items) -> Item:
    parts = [value_in(each).result for each in coordinates]
    text = f"({', '.join(parts)})"
    return Item(text, coordinates[0].line, {"equated"}, value=Value(text, parts, text))
