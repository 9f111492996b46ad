"""Sending points to a cluster: `A → cluster 1`, `B and C go to the second centre`, a table's cell."""

from __future__ import annotations

import re

from clustutor.grading.working.items import STATING, Item, Items, Points, value_in
from clustutor.grading.working.notebook import Notebook, Sureness, sent
from clustutor.grading.working.numbering import number_in

_LEADS = ("goes", "nearest", "moves")


class Assignments:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        self.word = self.targets.partitions[0].word

    def read(self, items: Items) -> None:
        subject = Item()
        if len(items) == 3 and items[0].is_one_point and items[1].says("has") and items[2:].unused.lists():
            items = Items([items[2], Item(roles={"goes"}), items[0]])  # `B gets A and C`
        for at, item in enumerate(items):
            if _is_subject(items, at, has_one=bool(subject.groups)):
                subject = item
            elif not subject.groups and item.names:
                subject = Item(groups=item.names[0].groups[:1])
            if item.says("in-cell"):
                owner, cluster = self._in_cell(item, items[at - 1])
            else:
                owner = subject if subject.groups else self.book.subject
                cluster = None if owner is item else self._destination(items, at)
            if owner.points and cluster is not None:
                item.is_used = owner.is_used = True
                centre = item.points if isinstance(cluster, str) else ()  # it is in its own cluster
                self._send((*centre, *owner.points), cluster, item.line)
                self.book.has_moves |= items.says("moves")
        self._label_vector(items)

    def _send(self, labels: Points, cluster: int | str, line: int) -> None:
        target = self.book.target_for(self.targets.partitions)
        for label in labels:
            self.book.write(sent(target, label, cluster, line, Sureness.BY_SENTENCE))

    def _in_cell(self, item: Item, before: Item) -> tuple[Item, int | str | None]:
        column, row = item.names[-2:]
        owner, other = (column, row) if column.groups else (row, column)
        if item.is_group and not item.is_used and not owner.groups and column.says("cluster"):
            return item, column.index  # a column for each cluster
        if item.says("yes"):
            return owner, other.index
        spoken = other.answers if other.text else self.book.topic[:1]
        is_meant = other.says("cluster", *_LEADS) or self.word in spoken
        is_meant = is_meant and not (other.has_index or other.groups or other.text.lower() == "min")
        is_a_number = item.value and (not is_meant or "distances" in " ".join(other.answers))
        if is_a_number or not before.says("cell", "goes"):
            return owner, None
        if is_meant and not item.is_group and (number := number_in(item)):
            return owner, number
        # Under any heading, the name of a cluster or of its seed can mean nothing else.
        is_meant = is_meant or item.has_index or set(item.points) <= set(self.targets.seeds)
        return owner, item.whole_number if item.value else self._named(item) if is_meant else None

    def _destination(self, items: Items, at: int) -> int | str | None:
        item, following = items[at], items.at(at + 1)
        before = items.clause_before(at)[:5].without("word")
        is_left = before.at(0).says("from") and before.says("moves", "new")
        is_a_heading = following.says("colon") and not item.is_group
        is_moved = following.says("to") and items.at(at + 2).value  # `moves m1 to (2, 3)`
        if is_left or is_a_heading or is_moved or item.says("aside", "row", "cell", "equated", "count"):
            return None
        if not item.value:
            return self._named(item) if self._is_sent_to(items, at, before) else None
        is_small = (item.whole_number or 0) <= len(self.targets.points) // 2 + 1
        is_last = following.says("comma") or following.is_group or item is items[-1]
        is_sent = before.at(0).says("goes") and not items[0].says("counted")
        return item.whole_number if is_small and is_last and is_sent else None

    def _is_sent_to(self, items: Items, at: int, before: Items) -> bool:
        item, last, leads = items[at], before.at(0), before.until("points", "colon", "so")
        # `…, and D to the second` goes on from an earlier verb.
        goes_on = last.says("to") and items[:at].says("moves", "goes") and not items.values
        if goes_on or leads.says("goes", "moves"):
            return True
        if items[at + 1 : at + 3].values and not items.at(at + 1).says("comma", "and", "so", "goes"):
            return False  # a distance follows
        is_a_cluster = item.says("cluster") or self.word in item.answers
        is_stated = last.says("so", "in", "with") or (is_a_cluster and last.says(*STATING, "to", "points"))
        is_a_tag = item is items[-1] and (is_a_cluster or bool(items[at - 1].value))
        is_nearest = (leads + items.clause_after(at)[:2]).says("nearest")
        return is_nearest or (item.has_index and (is_stated or is_a_tag))

    def _named(self, item: Item) -> int | str | None:
        if item.has_index or not item.is_one_point or not self.targets.seeds:
            return item.index
        label, seeds = item.points[0], self.targets.seeds
        return seeds.index(label) + self.book.counts_from if label in seeds else f"of {label}"

    def _label_vector(self, items: Items) -> None:
        """`labels: [0, 0, 1, 1]`, or the same numbers without a name."""
        labels, spoken = self.targets.points, items.with_names.answers
        values = items.values.unused.without("in-cell")
        parts = [part for x in values for part in value_in(x).parts]
        if not 1 < len(parts) == len(labels) or not all(re.fullmatch(r"\d|-1", x) for x in parts):
            return
        numbers = set(map(int, parts))
        counts_up = not spoken and max(numbers) <= len(numbers) == len(self.targets.starts)
        is_named = self.word in (spoken or self.book.topic[:1]) or items.says("cluster")
        if counts_up or (is_named and min(numbers) <= 1 and len(numbers) < len(labels)):
            for label, part in zip(labels, parts, strict=True):
                self._send((label,) if part != "-1" else (), part, values[0].line)
            values.mark_used()


def _is_subject(items: Items, at: int, has_one: bool) -> bool:
    item, before = items[at], items.at(at - 1)
    if not item.is_group or item.says("object", "aside", "remark") or (at and item.is_used):
        return False
    begins_a_clause = before.says("comma", "and", "so", "colon", "of", "but") or before.is_used
    is_a_list = not item.is_one_point and not items.clause_before(at).says("points", "with", *_LEADS)
    return not has_one or begins_a_clause or is_a_list
