"""Which cells of an answer a run of values is for, going by the points and numbers that are named."""

from __future__ import annotations

import re
from itertools import product
from typing import Any

from clustutor.grading.working.items import Items, Points, value_in
from clustutor.grading.working.notebook import Notebook
from clustutor.grading.working.runs import Run
from clustutor.grading.working.targets import Key, Target, is_of_points, numbers_in


def cells_meant(target: Target, own: Items, near: Items, count: int, book: Notebook) -> list[Key]:
    """The cells that are left open, in order. None, if one of the values' `own` names does not suit."""
    groups, axes, indexes = _groups_named(target, own), target.axes, own.indexes
    is_of_clusters = "clusters" in own.answers
    if count == len(target.keys) > 1 and len(axes) == 2 and not groups and not is_of_clusters:
        return list(target.keys)  # the whole table, whatever it is called
    if is_of_clusters and own.says("row") and [type(axis[0]) for axis in axes] == [int]:
        return []
    # The number of `p2` says which of several a step changes, and that of `d2(u, v)` names the metric.
    is_one_of_several = target.stems and not axes and book.targets.called(f"{target.word}s")
    is_a_metric = target.is_symmetric and len(groups) == 2 and not own.says("heading", "cluster")
    if is_a_metric or (is_one_of_several and not book.page(target)):
        indexes = []
    if indexes and not target.labels_taken and len(str(indexes[0])) == len(axes) > 1:
        return [tuple(int(digit) - 1 for digit in str(indexes[0]))]  # `Σ121`
    if (pieces := _pieces_named(target, own, near, groups, indexes, book)) is None:
        return []
    return _listed(target, pieces, near, count, book) or _completed(target, pieces, near, count, book)


def in_written_order(cells: list[Key], target: Target, run: Run) -> list[Key]:
    """As many values in a line as there are points make a column."""
    line = numbers_in(re.split(r"[;\]]", value_in(run.first).result)[0]) if run.size > 1 else run.values
    axes = [] if target.is_symmetric else target.axes
    is_turned = len(axes) == 2 and len(line) == len(axes[0]) != len(axes[1])
    return sorted(cells, key=lambda key: axes[1].index(key[1])) if is_turned else cells


def _pieces_named(
    target: Target, own: Items, near: Items, groups: list[Points], indexes: list[int], book: Notebook
) -> list[Any] | None:
    """What the names say of each axis. Nothing, if they say more than there are axes for."""
    pieces: list[Any] = [None] * len(target.axes)
    if len(pieces) == 2 and target.labels_taken == 1 and not groups and indexes[:1] > [10]:
        pieces[0], indexes = book.targets.numbered(indexes[0] // 10), [indexes[0] % 10]  # `γ21`
    # In `to C = 5`, the point that is measured was named before.
    is_far_end = len(groups) == 1 < len(pieces) and own.having("object").groups and _has_subject(near)
    for at, axis in enumerate(target.axes):
        if is_of_points(axis):
            if groups and len(groups[0]) == 1 and (at or not is_far_end):
                pieces[at] = groups.pop(0)[0]
        elif indexes:
            pieces[at], indexes = _position(axis, indexes[0], book), []
            if pieces[at] is None:
                return None
        elif groups and (seed := _named_after(groups[0], axis, book)) is not None:
            pieces[at], groups = seed, groups[1:]
    if indexes and pieces == [None] and not own.says("cluster", "of-cluster"):
        pieces, indexes = [book.targets.numbered(indexes[0])], []  # `s1`
    # A cluster that goes by its members is whichever comes next.
    is_left_over = 1 in map(len, groups) or (groups and target.labels_taken == len(pieces))
    return None if indexes or is_left_over else pieces


def _groups_named(target: Target, own: Items) -> list[Points]:
    """A row's point comes before its column's."""
    if target.axes and not target.labels_taken:
        # A cluster's members are no key, nor is the point that a step is about.
        own = Items(x for x in own.without("braced") if not (target.stems and x.index and x.answers))
    groups = Items(sorted(own, key=lambda x: (x.says("object"), not x.says("row")))).groups
    groups = groups if len(target.axes) == 2 == len(groups) else list(dict.fromkeys(groups))
    is_a_pair = len(groups) == 1 and len(groups[0]) == 2 == target.labels_taken and not own.says("row")
    return [(label,) for label in groups[0]] if is_a_pair else groups  # `AB = 5`


def _has_subject(near: Items) -> bool:
    return any(len(x.points) == 1 and not x.says("object") for x in near)


def _position(axis: list[Any], index: int, book: Notebook) -> Any:
    if isinstance(axis[0], str):
        return str(index) if str(index) in axis else None
    return book.position(index) if book.position(index) < len(axis) else None


def _named_after(group: Points, axis: list[Any], book: Notebook) -> int | None:
    """A cluster that goes by its seed, or a point's entry in a vector."""
    choices = (each for each in (book.targets.seeds, book.targets.points) if len(each) == len(axis))
    return next((each.index(group[0]) for each in choices if len(group) == 1 and group[0] in each), None)


def _listed(target: Target, pieces: list[Any], near: Items, count: int, book: Notebook) -> list[Key]:
    """One name for each value: `c1 and c3 stay at …`, `A and B have …`, `A to B and C is …`"""
    if count == 1 or None not in pieces or (count == len(target.keys) and not target.labels_taken):
        return []
    if pieces == [None] and not target.labels_taken:
        keys = [(book.position(x.index),) for x in reversed(near) if x.index is not None and x.answers]
        return list(dict.fromkeys(keys)) if len(set(keys)) == count else []
    groups = next((x.groups for x in near if len(x.groups) == count), [])
    if target.labels_taken == 2:
        one = [*filter(None, pieces), *(x.points[0] for x in near if len(x.points) == 1)][:1]
        return [(each, group[0]) for each in one for group in groups]
    return [(group[0],) for group in groups] if len(pieces) == 1 else []


def _completed(target: Target, pieces: list[Any], near: Items, count: int, book: Notebook) -> list[Key]:
    """Other words fill what is still open, until there are no more cells than values."""

    def open_cells() -> list[Key]:
        if None not in pieces:
            return [tuple(pieces)]
        keys = [*target.keys, *(key[::-1] for key in target.keys if target.is_symmetric and any(pieces))]
        return [key for key in keys if all(a is None or a == b for a, b in zip(pieces, key, strict=True))]

    for item, (at, axis) in product(near, enumerate(target.axes)):
        if pieces[at] is not None or not (item.groups or item.has_index) or len(open_cells()) == count:
            continue
        if is_of_points(axis):
            unused = [group[0] for group in item.groups if len(group) == 1 and group[0] not in pieces]
            is_far_end = item.says("object") and at == 0 and (len(pieces) > 1 or _has_subject(near))
            pieces[at] = unused[0] if 0 < len(unused) <= pieces.count(None) and not is_far_end else None
        elif item.index is not None and (target.labels_taken or not item.says("object")):
            is_enough = count == 1 or len(open_cells()) == count * len(axis)
            pieces[at] = _position(axis, item.index, book) if is_enough else None
        elif count == 1 and item.says("object") and item.groups:
            pieces[at] = _named_after(item.points, axis, book)
    asked = [key for key in open_cells() if key in target.asked_keys]
    return asked if len(asked) == count else open_cells()
