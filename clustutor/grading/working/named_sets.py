"""Placing points in a named set, as one point's neighbours, or in an order."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from clustutor.grading.working.items import STATING, Item, Items
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.subjects import subjects_of
from clustutor.grading.working.targets import Key, Target
from clustutor.steps import Form

_OF_POINTS = (Form.SET, Form.SEQUENCE, Form.LABEL)
# The text of a set that is being gathered point by point.
_GATHERED = "gathered"


class NamedSets:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        self._by_point = [x for x in self.targets.of_form(Form.SET) if x.labels_taken][:1]
        self._picks = [x for x in self.targets.of_form(Form.LABEL) if x.stems][:1]

    def read(self, items: Items) -> None:
        for at, item in enumerate(items):
            if item.says("aside", "object") or item.is_used:
                continue
            if item.is_group or (item.says("none", "yes") and item.names):
                self._by_name(item)
            elif not item.value and (target := self._called(item.answers)):
                (self._of_a_point if target.labels_taken else self._around_cue)(target, items, at)
        if not any(item.is_used for item in items[1:].lists()):
            self._under_heading(items)
        last = self.book.last[0] if self.book.last else None
        if last and items and last.line == items[0].line and last.target.form in _OF_POINTS:
            # Points that are left over may belong to the set too.
            last.is_inferred |= not all(item.is_used for item in items.lists())

    def finish(self, last_line: Items) -> None:
        """If one point is asked for and none was given, it is the one that the last line names."""
        left = Items(x for x in last_line if x.is_one_point and not x.is_used)
        for target in self._picks if len(left.points) == 1 and not last_line.values else ():
            if len(target.asked_at) == 1 and not self.book.page(target, target.asked_at[0]):
                self.book.put(target, (), left[0], Sureness.BY_ELIMINATION, target.asked_at[0])

    def _called(self, words: Sequence[str]) -> Target | None:
        found = ([each for each in self.targets.called(word) if each.form in _OF_POINTS] for word in words)
        joined = self.targets.joins[0] if self.targets.joins else None
        targets = (self.book.target_for(each) for each in found if each and each[0] is not joined)
        return min(targets, key=lambda each: not each.is_asked, default=None)

    def _by_name(self, group: Item) -> None:
        """`N(A) = {A, B}`, or a table's cell, which may only say `yes` or `none`."""
        if group.says("in-cell"):
            owner = next((x for x in reversed(group.names) if x.groups), group.names[-1])
            target = self._called(group.names.answers)
            if target and group.says("yes") and owner.groups and not target.axes:
                self._classify(target, Items([owner]), group.line)
            elif target and not group.says("yes") and (target.axes or len(owner.points) != 1):
                self._write(target, group, owner, Sureness.BY_NAME)
            return
        for name in group.names:
            implied = [x.word for x in self._by_point if len(name.points) == 1] + self.book.topic[:1]
            is_a_cluster = name.has_index or name.says("together", "cluster")
            if target := self._called(name.answers or ([] if is_a_cluster else implied)):
                self._write(target, group, name, Sureness.BY_NAME)

    def _of_a_point(self, target: Target, items: Items, at: int) -> None:
        """`the neighbours of A are B, C`, `A has the neighbours B, C`, `A: B and C in range`"""
        following, before = items[at + 1 :].until("cell", "so"), items[:at].lists("remark")
        if self._write_rows(target, following, Sureness.BY_NAME) or items[:at][-2:].says("in", "at"):
            return
        after = following.having("points", "none").without("aside", "remark", "equated")
        between = following[: following.index(after[0])] if after else Items()
        if len(after) > 1 and between.says("of", "to"):
            owners, group = after[:2]
        elif set(between.answers) - {target.word}:
            return  # `those with 3 neighbours are core: A, B`
        elif after and not after[0].says("object") and not between.says("comma"):
            owners, group = items[at] if items[at].groups else [self.book.subject, *before][-1], after[0]
        elif len(before) == 2 and before[0].is_one_point and before[1] is items[at - 1]:
            owners, group = before
        else:
            return
        for owner in owners.groups:
            self._write(target, group, Item(groups=[owner]), Sureness.BY_NAME)

    def _write_rows(self, target: Target, items: Items, sureness: Sureness) -> bool:
        """`A: {A, B}, B: {A, B, C}`"""
        pairs = pairwise(items.without(*STATING))
        owned = ((x, y) for x, y in pairs if len(x.points) == 1 and not x.says("braced"))
        rows = [(owner, group) for owner, group in owned if group.is_group and not group.names]
        for owner, group in rows:
            self._write(target, group, owner, sureness)
        return bool(rows)

    def _around_cue(self, target: Target, items: Items, at: int) -> None:
        """`core points: A, B`, `core point A`, `no noise`, `A and B are core`"""
        cue, before, following = items[at], items.at(at - 1), items[at + 1 :].until("cell")
        lists = following.having("points", "none").without("object", "aside")
        lists = Items(x for x in lists if x.says("remark") == cue.says("remark") and not any(x.names.indexes))
        between = following[: following.index(lists[0])] if lists else following
        lists_clusters = "clusters" in cue.answers and following[len(between) + 1 :][:2].says("braced")
        if cue.says("row") or lists_clusters:
            return
        subjects = subjects_of(items, at, self.book.subject)
        is_predicate = subjects not in ([], [self.book.subject]) and not lists[:1].says("remark")
        is_predicate = is_predicate and items[:at][-3:].says(*STATING, "so", "cell", "comma", "equated")
        if lists and _is_a_statement(cue, between):
            self._write(target, lists[0], cue, Sureness.BY_NAME)
        elif lists and not between.without("remark") and not is_predicate and not before.says("has"):
            self._classify(target, lists[:1], cue.line)
        elif before.says("none"):
            if target.form is Form.SET and not self.book.page(target) and not following[:1].says("word"):
                self._write(target, Item("", cue.line), cue, Sureness.BY_SHAPE)
        elif subjects and not target.axes:
            self._classify(target, subjects, cue.line)

    def _classify(self, target: Target, subjects: Items, line: int) -> None:
        """A point is of one kind, and the last word on it counts."""
        points = subjects.points
        subjects.mark_used()
        if target.form is not Form.SET or target.stems:
            self._write(target, Item("", line, groups=[points]), Item(), Sureness.BY_SENTENCE)
            return
        empty = Fact(target, (), _GATHERED, line, Sureness.BY_SENTENCE, is_inferred=True)
        own = self.book.page(target).setdefault((), empty)
        for fact in (x for page in self.book.pages.values() for x in page.values() if x.text == _GATHERED):
            fact.points = tuple(x for x in fact.points if x not in points) + (points if fact is own else ())
            fact.line = line if fact is own else fact.line

    def _write(self, target: Target, group: Item, name: Item, sureness: Sureness) -> None:
        if target.form is Form.SEQUENCE and len(group.points) < 2:
            if name.index and self._picks:
                target = self._picks[0]  # `the 3rd centre`
            elif sureness < Sureness.BY_NAME and not target.stems:
                return
        # The 2 of `c2 = E` counts the picks.
        is_a_member = target.form is Form.SET and not target.axes and name.index and group.is_one_point
        is_a_step = len(target.stems) == 1 and name.index in self.targets.steps[target.stems[0]]
        steps = (name.index or 0,) if is_a_step and not (target.axes or is_a_member) else None
        for key, members in self._cells(target, group, name).items():
            old = self.book.page(target).get(key)
            if old and is_a_member and name.index:  # `m2 = E` is one of the medoids
                group.groups = [(*old.points[: name.index - 1], *group.points, *old.points[name.index :])]
            elif old and target in self.targets.kinds and self._is_of_another_cluster(old, group):
                group.groups = [old.points, *group.groups]
            # An algorithm may strike points off a set as it goes.
            is_less = old and old.text != _GATHERED and set(members.points) < set(old.points)
            is_run_down = is_less and name.says("symbol") and not target.axes
            is_given = name.says("initial") and target.form is not Form.SEQUENCE
            if target.form is not Form.LABEL or len(members.points) == 1:
                group.is_used = True
                if not is_given and not (is_run_down and not self.book.is_correcting):
                    self.book.put(target, key, members, sureness, steps)

    def _is_of_another_cluster(self, old: Fact, group: Item) -> bool:
        """Kinds may be listed cluster by cluster, and then a later list adds to the earlier."""
        lines = (fact.line for each in self.targets.partitions for fact in self.book.page(each).values())
        is_new = set(old.points).isdisjoint(group.points) and not self.book.is_correcting
        return is_new and any(line >= old.line for line in lines)

    def _cells(self, target: Target, group: Item, name: Item) -> dict[Key, Item]:
        if target.labels_taken:
            return {name.points: group} if len(name.points) == 1 else {}
        if not target.axes or name.index is not None:
            return {(self.book.position(name.index or 0),) if target.axes else (): group}
        singles = [Item("", group.line, groups=[(label,)]) for label in group.points]
        return dict(zip(target.keys, singles, strict=True)) if len(singles) == len(target.keys) else {}

    def _under_heading(self, items: Items) -> None:
        """`A → A, B, C` under `Neighbourhoods`, or points alone under a set's name."""
        groups = Items(x for x in items.having("points", "row").without("aside", "remark") if x.groups)
        names = items[:2] + (group.names.at(0) for group in groups)
        if not groups or groups[0].says("object", "equated") or names.indexes or names.says("cluster"):
            return
        first, stated = groups[0], items.without("aside", "comma", "remark")
        is_alone = groups == stated[-1:].unused and (first is items[0] or stated.back(2).says("goes"))
        is_a_row = groups[1:] and len(first.points) == 1 and first in items[:2]
        if is_a_row and "clusters" not in self.book.topic[:1]:
            sign = items[items.index(groups[1]) - 1]
            for by_point in self._by_point if sign is first or sign.says(*STATING, "cell", "has") else ():
                if not (len(groups) > 3 and self._write_rows(by_point, items, Sureness.BY_HEADING)):
                    self._write(by_point, groups[1], first, Sureness.BY_HEADING)
        elif is_alone and (target := self._called(self.book.topic)) and not target.axes:
            self._classify(target, groups, first.line)


def _is_a_statement(cue: Item, between: Items) -> bool:
    """Whether the words from a set's name to a list say that the list is that set."""
    if between[3:] and between[0].says("comma") and between[-2].says("comma") and between[-1].says("is"):
        return True  # `the centres, in order, are A, B`
    is_broken = between.says("comma", "reason", "so", "and", "of", "with", "but")
    is_direct = between.unknown_words < 6 and not is_broken
    is_about_it = set(between.without("remark").answers) <= set(cue.answers)
    return is_direct and is_about_it and between[-3:].says(*STATING, "has") and not cue.says("in-cell")
