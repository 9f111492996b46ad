"""Where points go by their values, telling `1, 2 and 3 are core` from `the means are 1, 2 and 3`."""

from __future__ import annotations

import re

from clustutor.grading.working.items import Item, Items, Points
from clustutor.grading.working.notebook import Notebook
from clustutor.grading.working.phrasing import with_lists
from clustutor.steps import Form

_VERBS = ("goes", "join", "colon", "nearest", "in", "with", "plus", "moves", "together")


def with_places(items: Items, book: Notebook) -> Items:
    """A list of values becomes points if the words around it are about points."""
    _name_centres(items, book)
    _name_the_rest(items, book)
    # p is a place, and n one with a name of its own, which begins a list.
    shape = "".join(map(_letter_of, items))
    for found in re.finditer("[np](?:,*p)*", shape):
        are_points = _are_points(items, *found.span(), book)
        for item in items[found.start() : found.end()].having("place"):
            if are_points:
                item.value, item.roles = None, item.roles | {"points"}
            else:
                item.groups, item.roles = [], item.roles - {"braced"}
    return with_lists(items) if items.having("place").says("points") else items


def _letter_of(item: Item) -> str:
    if item.says("place"):
        return "n" if item.names and not item.says("in-cell") else "p"
    return "," if item.says("comma", "and") else "w"


def _name_centres(items: Items, book: Notebook) -> None:
    """A value may only say which centre is meant: `to c1 (0, 0)`, `from m1 = (1, 1):`, `closer to (1, 1)`."""
    for at, item in ((at, item) for at, item in enumerate(items) if item.value):
        before, following = items.clause_before(at), items.at(at + 1)
        last, index = before.at(0), None
        if item.names:
            index = item.names[0].index if item.says("object") and following.says("colon") else None
        elif last.says("object") and item.text[0] in "([":
            index = last.index
        elif last.says("to") or (last.says("goes") and len(item.text) > 1 and at > 1):
            is_a_move = before.says("new", "moves") or "centroids" in (before[1:] + items[:1]).answers
            index = None if is_a_move else book.centre_at(item.text)
        if index is not None:
            items[at] = Item(item.text, item.line, {"object"}, index=index)
        elif last.says("at") and following.says("is") and book.targets.states(item.text):
            items[at] = Item(item.text, item.line, {"filler"})  # `the density at 8 is`


def _name_the_rest(items: Items, book: Notebook) -> None:
    """In `the rest are noise`, they are the points that have no kind or cluster yet."""
    for at, item in enumerate(items):
        start, left_out = at - items.at(at - 1).says("everything"), items.at(at + 1)
        if item.says("except") and left_out.is_group and items[start : at + 4].says("everything", "each"):
            others: list[Points] = [(x,) for x in book.targets.points if x not in left_out.points]
            items[start : at + 2] = [Item(item.text, item.line, {"points"}, groups=others)]
    if not items.says("rest") or book.targets.joins or book.has_moves or items.says("place"):
        return
    sets = [x for x in book.targets.all if x.form in (Form.SET, Form.PARTITION) and not x.axes]
    placed = {label for x in sets for fact in book.page(x).values() for label in fact.points}
    for at, item in enumerate(items):
        rest: list[Points] = [(x,) for x in book.targets.points if x not in placed]
        is_a_subject = items.at(at + 1).says("is", "goes", "colon") or items.at(at + 1).answers
        if item.says("rest") and is_a_subject and placed and rest:
            items[at] = Item(item.text, item.line, {"points"}, groups=rest)
        placed.update(item.points)


def _are_points(items: Items, start: int, end: int, book: Notebook) -> bool:
    first, before, after = items[start], items.clause_before(start), items.clause_after(end - 1)
    is_one = end == start + 1
    if first.says("in-cell"):
        column, row = first.names[-2:]
        if is_one and first.whole_number is not None and column.says("cluster") and row.groups:
            return False  # the number of the row's cluster
        if not column.answers:
            return column.says("join")
    is_given = before[:2].says("setting", "at", "height") or first.names.says("setting")
    if is_given or (is_one and book.targets.data.dimensions > 1 and _is_a_centre(items, start, book)):
        return False
    if said := _wanted_by(first.names.without("row") + before.without("object", "row"), book):
        return said[0] == "points" and not before.says("initial")
    # `{1, 3} with 7`, and `12 and 20, distance 8`
    is_paired = before[:1].says("with", "to", "plus") and before[1:2].says("points")
    is_measured = book.targets.joins and "numbers" in _wanted_by(after.until("is", "of", "to"), book)
    if is_paired or is_measured or first.names:
        return bool(is_paired or is_measured)
    has_a_verb = after[:2].says(*_VERBS) or (start == 0 and after[:1].says("is", "has"))
    is_parted = "¦" in (items.at(start - 1).text, items.at(end).text) and not is_one
    is_a_long_list = end - start > 4 and not _is_under_numbers(book)
    said = _wanted_by(after, book)
    return has_a_verb or is_parted or (said[0] == "points" if said else is_a_long_list)


def _is_a_centre(items: Items, at: int, book: Notebook) -> bool:
    """A cluster of one has its point for a centroid, after that word or under `New centroids`."""
    is_a_result = items[at] is items[-1] and (items[at].names or items.clause_before(at)[1:2].says("cluster"))
    is_spoken_of = "numbers" in _wanted_by(items[:at].without("object", "symbol"), book)
    return is_spoken_of or (bool(is_a_result) and _is_under_numbers(book))


def _is_under_numbers(book: Notebook) -> bool:
    return any(each.is_numeric for each in book.targets.called(*book.topic[:1]))


def _wanted_by(words: Items, book: Notebook) -> list[str]:
    """`points` or `numbers`, for each word that calls for the one or the other."""
    wanted = []
    for word in words:
        targets = book.targets.called(*word.answers)
        if targets or word.says("cluster", "join", "together", "setting"):
            wanted.append("numbers" if targets and targets[0].is_numeric else "points")
    return wanted
