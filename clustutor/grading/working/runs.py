"""A sentence's numbers and points in runs, each with the words around it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from clustutor.grading.working.equations import as_point
from clustutor.grading.working.items import Item, Items, value_in
from clustutor.grading.working.notebook import is_same_value

# A value, and its text or that of one of its parts.
Text = tuple[Item, str]


class Run(NamedTuple):
    """Values with nothing but commas between them, and the words around them."""

    values: Items
    before: Items  # in its clause, the nearest first
    after: Items
    earlier: Items  # in the sentence, the nearest first
    sentence: Items

    @property
    def first(self) -> Item:
        return self.values[0]

    @property
    def names(self) -> Items:
        """The left sides of its equation."""
        return self.first.names.without("heading")

    @property
    def size(self) -> int:
        return self.first.size

    @property
    def text(self) -> str:
        return value_in(self.first).text

    @property
    def headings(self) -> Items:
        """Those of its column and its row."""
        return self.first.names.having("heading")

    def named(self, name: Item | None) -> Items:
        """One of its names, with its headings."""
        return Items([name] if name else []) + self.headings

    @property
    def cues(self) -> Items:
        """The words of its clause that name an answer."""
        cues = _cues(self.before)
        return Items(x for x in cues if x.says("remark") == self.first.says("remark")) or cues


def runs_in(items: Items) -> Iterator[Run]:
    run: Run | None = None
    passed = 0
    for at, item in enumerate(items):
        if item.value is None or item.is_used or item.says("aside"):
            continue
        gap, before = items[passed:at].without("unit", "filler"), items.clause_before(at)
        if run and _goes_on(run, gap, item, before):
            _extend(run, gap, item)
            run.after[:] = _tail(items, at)
        else:
            if run:
                yield run
            run = _begun(items, at, before, taken=run.after if run else Items())
        passed = at + 1
    if run:
        yield run


def _begun(items: Items, at: int, clause: Items, taken: Items) -> Run:
    """`taken` are the words that are about the run before."""
    before = Items(each for each in clause if each not in taken)
    others = before + taken.having("object") + items.having("points").having("remark")
    earlier = Items() if items[at].says("in-cell") else Items(x for x in items[:at][::-1] if x not in others)
    return Run(items[at : at + 1], before, _tail(items, at), earlier, items)


def _cues(words: Items) -> Items:
    return Items(x for x in words.without("object", "aside") if x.answers)


def _goes_on(run: Run, gap: Items, item: Item, before: Items) -> bool:
    if item.size != run.size or item.names.without("heading"):
        return False
    signs = ("comma", "and", "or", "goes", "sign", *(("is", "word") if gap.says("or") else ()))
    if all(each.says(*signs) and not each.answers for each in gap):
        return True
    # `{A, B} with mean 2, {C, D} with mean 7` is a list too.
    cues = _cues(before)
    is_keyed = _is_keyed(gap + run.before + run.earlier)
    is_parallel = bool(cues and run.cues) and cues[0].answers == run.cues[0].answers and not run.first.names
    return is_parallel and not is_keyed and any(len(x.points) > 1 and x.is_used for x in gap)


def _is_keyed(items: Items) -> bool:
    return any(x.has_index or len(x.points) == 1 for x in items)


def _extend(run: Run, gap: Items, item: Item) -> None:
    last = value_in(run.values[-1])
    is_one_cell = len(run.values) == 1 and _is_keyed(run.before + run.first.names)
    is_updated = run.cues.answers and not any(word.startswith("height") for word in run.cues.answers)
    if gap.says("or") or " or " in last.text:
        # The marker refuses a choice that is left open, but `3/4 or 0.75` is none.
        item.is_used = True
        if not is_same_value(value_in(item).text, last.text):
            run.values[-1].value = last._replace(text=f"{last.text} or {value_in(item).text}")
    elif gap.says("goes") and (is_one_cell or (gap.says("arrow") and is_updated)):
        run.values[-1].is_used, item.names = True, run.values[-1].names  # `c1: (0, 1) → (1, 1)`
        run.values[-1] = item
    else:
        run.values.append(item)


def _tail(items: Items, at: int) -> Items:
    """The words after a value that are about it: `3 from B`, `4 under single linkage`."""
    clause = items.clause_after(at)
    after = clause.without("unit")
    leads_to_a_value = any(x.value for x in items[at + len(clause) + 1 :][:1])
    is_its_name = after[:3].answers and not leads_to_a_value and not after.says("so", "goes")
    is_about_it = after[:1].says("to", "of", "is", "each", "remark") or items[at].says("count")
    return after if is_about_it or is_its_name else Items()


def texts_of(values: Items, size: int) -> list[Text]:
    """A bracket is one value if it has the right size, and else a list of them."""
    texts = []
    for item in values:
        value = value_in(item)
        if len(value.parts) == size:
            texts.append((item, value.text))
        elif size == 1:
            texts += [(item, part) for part in value.parts]
        elif len(value.parts) % size == 0 and sum(map(value.result.count, ")]")) > 1:
            rows = (value.parts[at : at + size] for at in range(0, len(value.parts), size))
            texts += [(item, f"({', '.join(row)})") for row in rows]
        elif len(values) % size == 0 and all(each.size == 1 for each in values):
            points = (values[at : at + size] for at in range(0, len(values), size))
            return [(point[0], as_point(point).text) for point in points]
        else:
            return []
    return texts


def is_initial(run: Run) -> bool:
    signs = (run.before + run.earlier).having("initial", "new", "so", "goes", "moves")
    return signs[0].says("initial") if signs else run.first.says("as-initial")
