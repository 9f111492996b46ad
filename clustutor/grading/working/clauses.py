"""A sentence about merges, cut into clauses, and the signs in each that it tells of a merge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from clustutor.grading.working.forest import Forest
from clustutor.grading.working.items import Items, Points

_BREAKS = ("comma", "then", "so", "but", "colon", "cell", "leaving", "reason", "arrow")


@dataclass(eq=False)
class Clause:
    items: Items
    sentence: Sequence[Clause] = field(default=(), repr=False)
    # The clusters that it names, as one, and those that it makes.
    pair: Points = ()
    merges: list[Points] = field(default_factory=list)

    def says(self, *roles: str) -> bool:
        return self.items.says(*roles)

    @property
    def lists(self) -> Items:
        return self.items.lists("row", "remark") or self.items.lists("row")

    @property
    def measured(self) -> Items:
        """The names of its distances. The `d` of `d = 4` is none, even where a point is called so."""
        names = (name for item in self.items if item.value for name in item.names if name.groups)
        return Items(x for x in names if not (x.is_one_point and x.answers))

    @property
    def earlier(self) -> Sequence[Clause]:
        return self.sentence[: self.sentence.index(self)]

    @property
    def later(self) -> Sequence[Clause]:
        return self.sentence[self.sentence.index(self) + 1 :]

    @property
    def lead(self) -> Clause:
        """The clause before, if it names no points: `The closest pair:`"""
        return self.earlier[-1] if self.earlier and not self.earlier[-1].pair else Clause(Items())

    @property
    def measured_pair(self) -> Points:
        """Its own, or that of the next clause in `the distance is 4, between D and E`."""
        return self.pair or next((x.pair for x in self.later[:1] if x.items.at(1).says("of")), ())

    @property
    def is_called_closest(self) -> bool:
        return self.says("nearest") or self.lead.says("nearest")

    @property
    def has_verb(self) -> bool:
        """Its own, or that of its column, or that of `we merge:` before it."""
        words = [x.names[0] if x.says("cell") else x for x in self.items if not x.says("aside")]
        if any(x.says("join") and (not x.step or self.says("points")) for x in words):
            return True
        if self.says("together") and (self.says("them") or len(self.pair) > 1):
            return True
        is_sent = any(x.says("goes") and not x.says("arrow") for x in self.items)
        return bool(self.pair) and (is_sent or (self.lead.says("join") and not self.lead.merges))

    def is_marked(self, is_headed: bool) -> bool:
        """Whether its pair is merged with no verb: `A + B`, `(A, B) at 2`, `… → {A, B}`, `then CD`."""
        if self.is_called_closest or self.says("to") or self.items.unknown_words > 2:
            return False
        first = self.lists[0]
        if first.nested or self.says("plus", "height", "then") or all(x.says("remark") for x in self.items):
            return True
        is_one_set = self.lists == [first] and len(first.groups) == 1
        follows_a_merge = bool(self.earlier and self.earlier[-1].merges)
        if self.items.values and (self.says("at") or (is_one_set and follows_a_merge)):
            return True
        is_a_result = self.items[-1] is first and self.says("so", "is", "equated", "new")
        if is_one_set and (is_a_result or self.items[0].says("arrow")):
            return True
        # The first pair of a sentence may be under a step's heading, or beside a height.
        is_plain = not (self.says("word") or self.lead.says("word"))
        is_headed = is_headed and is_plain and sum(x.says("points") for x in self.later) < 2
        beside = [self.lead, *(x for x in self.later[:1] if not x.says("points"))]
        is_first = not any(each.merges or each.pair for each in self.earlier)
        return is_first and (is_headed or any(each.says("at", "height") for each in beside))

    def hints_at_a_merge(self, is_headed: bool, has_two_left: bool) -> bool:
        """Whether it tells of one without naming both clusters."""
        if any(each.merges for each in self.earlier) and not self.says("then", "points", "everything", "and"):
            return False
        if not self.pair and any(x.says("points") for x in self.later[:1]) and not self.says("them"):
            return False  # the next clause names them
        has_height = any(each.items.values for each in (self.lead, self, *self.later[:1]))
        if has_two_left and self.says("everything") and not self.says("leaving"):
            return has_height or self.has_verb or self.says("goes", "together")
        is_last = self.says("together", "final", "at") or (is_headed and not self.lists)
        is_last = is_last and has_two_left and not self.says("row")
        is_next = bool(self.lists) and self.says("then", "plus", "final", "at")
        return self.has_verb or (has_height and (is_next or is_last))


def clauses_of(items: Items, forest: Forest) -> list[Clause]:
    sentence: list[Clause] = []
    sentence += (Clause(each, sentence) for each in _cut(items, forest))
    return sentence


def _cut(items: Items, forest: Forest) -> Iterator[Items]:
    """Nothing parts the two clusters of a merge, or a colon and its number."""
    clause: Items = Items()
    for at, item in enumerate(items):
        following = items.at(at + 1)
        is_break = item.says(*_BREAKS) or (item.says("and") and clause.values)
        is_half = item.says("cell") and forest.span(clause.lists("row").points) == 1
        is_between = items.at(at - 1).is_group and following.is_group
        parts_a_pair = is_between and (is_half or item.says("comma", "and"))
        parts_a_number = following.value and item.says("colon", "arrow", "leaving")
        parts_a_number = parts_a_number and clause.says("points", "join", "nearest")
        parts_a_subject = item.says("then") and clause.at(0).is_group and not clause[1:].without("is")
        is_held = parts_a_pair or parts_a_number or parts_a_subject or item.says("remark")
        if is_break and not is_held and not all(x.says(*_BREAKS, "filler") for x in clause):
            yield clause
            clause = Items()
        clause.append(item)
    yield clause
