"""Placing points in a named set, as one point's neighbours, or in an order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clustutor.grading.working.items import STATING, Item, any_says, clause_before, until
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.targets import Target, is_of_points
from clustutor.steps import Form

_OF_POINTS = (Form.SET, Form.SEQUENCE, Form.LABEL)


class NamedSets:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets

    def _sets_called(self, words: Sequence[str]) -> list[Target]:
        found = ([each for each in self.targets.called(word) if each.form in _OF_POINTS] for word in words)
        joined = self.targets.joins[0] if self.targets.joins else None
        return [self.book.target_for(each) for each in found if each and each[0] is not joined]

    def read(self, items: Sequence[Item]) -> None:
        for at, item in enumerate(items):
            if item.says("aside", "object") or item.is_used:
                continue
            if (
                item.says("in-cell")
                and item.says("yes", "none")
                and (owner := next((x for x in item.names if x.groups), None))
            ):
                for target in self._sets_called([word for name in item.names for word in name.answers])[:1]:
                    if target.keys != [()]:
                        self._write_set(target, item, [owner], Sureness.BY_NAME)
                    elif item.says("yes"):
                        self._classify(target, owner, item)
            elif item.is_group or item.says("none"):
                for name in item.names:
                    for target in self._sets_called(name.answers or self._topic_for(item))[:1]:
                        self._write_set(target, item, [name, *item.names[-1:]], Sureness.BY_NAME)
            if (
                item.step
                and any_says(items[at + 1 : at + 2], *STATING)
                and len(items) == at + 3
                and items[-1].is_group
            ):
                for target in (x for x in self.targets.of_form(Form.LABEL) if item.step[0] in x.stems):
                    self._write_set(target, items[-1], [], Sureness.BY_SENTENCE)  # `Pick 2 is E`
            if not item.is_group and not item.value and (targets := self._sets_called(item.answers)):
                self._around_cue(targets[0], items, at)
        if not any(item.is_used and item.is_group for item in items):
            self._under_heading(items)
        last = self.book.last[0] if self.book.last else None
        if last and items and last.line == items[0].line and last.target.form in _OF_POINTS:
            # Points that are left over may belong to the set too.
            last.is_inferred |= any(x.is_group and not x.is_used and not x.says("aside") for x in items)

    def _topic_for(self, item: Item) -> list[str]:
        return (
            []
            if item.says("in-cell") or any(name.index is not None for name in item.names)
            else self.book.topic[:1]
        )

    def _around_cue(self, target: Target, items: Sequence[Item], at: int) -> None:
        """`core points: A, B`, `A and B are core`, `the neighbours of A are B, C`"""
        cue = items[at]
        if cue.says("row"):
            cells = [each for each in items if each.says("in-cell") and each.is_group]
            return self._write_set(target, cells[0], [cue], Sureness.BY_NAME) if len(cells) == 1 else None
        following = list(until(items[at + 1 :], "cell"))
        group = next(
            (
                x
                for x in following
                if (x.is_group or x.says("none")) and not x.says("object", "aside", "remark")
            ),
            None,
        )
        between = following[: following.index(group)] if group else []
        is_several = group and any_says(following[following.index(group) + 1 :][:2], "braced")
        if is_several and self.targets.partitions and self.targets.partitions[0].word in cue.answers:
            return None
        if target.keys != [()] and group and is_of_points(target.axes[0]) and not cue.groups:
            if self._write_rows(target, following, Sureness.BY_NAME):
                return None
            owner = [x for x in (*between, *reversed(items[:at])) if x.is_group][:1]
            if (
                not owner
                and any_says(between[-1:], "of")
                and (rest := [x for x in following if x.is_group][1:])
            ):
                owner, group, between = [group], rest[0], []
            owner = owner or [Item("", 0, groups=[self.book.subject])]
            return self._write_set(target, group, owner, Sureness.BY_NAME)
        is_direct = not any_says(between, "comma", "reason", "so", "and", "of", "with") and not any(
            x.answers and x.answers != cue.answers for x in between
        )
        is_stated = any_says(between[-3:], *STATING) and sum(x.says("word") for x in between) < 6
        subjects = [
            x
            for x in items[:at]
            if (x.is_group or x.says("row"))
            and x.groups
            and not x.says("object", "aside", "equated", "remark")
        ]
        is_predicate = (
            any_says(items[max(at - 3, 0) : at], *STATING, "so", "cell", "comma", "equated") and subjects
        )
        if group and is_direct and is_stated:
            return self._write_set(target, group, [cue], Sureness.BY_NAME)
        if group and not between and not is_predicate:
            return self._classify(target, group, cue)
        if at and items[at - 1].says("none"):
            is_new = (
                target.form is Form.SET and not self.book.page(target) and not any_says(following[:1], "word")
            )
            return self._write_set(target, items[at - 1], [cue], Sureness.BY_SHAPE) if is_new else None
        if (
            len(target.keys) == 1
            and not target.labels_taken
            and (subject := self._subject(items, at, subjects))
        ):
            self._classify(target, subject, cue)
        return None

    def _write_rows(self, target: Target, items: Sequence[Item], sureness: Sureness) -> bool:
        """`A: {A, B}, B: {A, B, C}`"""
        rows = [
            (owner, group)
            for owner, sign, group in zip(items, items[1:], items[2:], strict=False)
            if len(owner.points) == 1 and sign.says(*STATING) and group.is_group
        ]
        for owner, group in rows:
            self._write_set(target, group, [owner], sureness)
        return bool(rows)

    def _subject(self, items: Sequence[Item], at: int, subjects: Sequence[Item]) -> Item | None:
        cue, before = items[at], clause_before(items, at)
        if cue.says("in-cell"):
            return next((name for name in reversed(cue.names) if name.groups), None)
        if any_says(before[:1], "to", "of", "with") or any_says(before[:2], "compare"):
            return None
        near = [x for x in before if x in subjects]
        if near and before[0] is near[0] and any_says(items[at + 1 : at + 2], "comma", "and", "so", "colon"):
            return near[0]
        if (
            near
            and any_says(before[: before.index(near[0])], "is")
            and not any_says(before[before.index(near[0]) + 1 :][:1], "colon")
        ):
            return near[0]
        named = [
            name
            for x in items[:at]
            for name in (*x.names, x)
            if len(name.points) == 1 and not name.says("object", "aside")
        ]
        first = (
            subjects[0]
            if subjects and (not named or items.index(subjects[0]) == 0)
            else named[0]
            if named
            else None
        )
        if sum(x.says("word") for x in items) > 8:
            return None
        if first is None and self.book.subject and any_says(before, "is", "goes", "so") and len(items) < 8:
            return Item("", cue.line, groups=[self.book.subject])
        return first if any_says(items[:at], *STATING, "so", "equated") or len(items) < 4 else None

    def _classify(self, target: Target, subject: Item, cue: Item) -> None:
        """A point is of one kind, and the last word on it counts."""
        subject.is_used = True
        if target.form is not Form.SET or target.stems:
            return self._write_set(target, subject, [cue], Sureness.BY_SENTENCE, subject.line)
        for other in self.targets.of_form(Form.SET):
            fact = self.book.page(other).get(()) if other.keys == [()] and not other.stems else None
            if fact and other is not target and fact.text == "each":
                fact.points = tuple(label for label in fact.points if label not in subject.points)
        page = self.book.page(target)
        fact = page.setdefault((), Fact(target, (), "each", cue.line, Sureness.BY_SENTENCE, is_inferred=True))
        if fact.text == "each":
            fact.points, fact.line = tuple(dict.fromkeys((*fact.points, *subject.points))), cue.line
        return None

    def _write_set(
        self, target: Target, group: Item, names: Sequence[Item], sureness: Sureness, line: int = 0
    ) -> None:
        key: tuple[Any, ...] = ()
        if target.keys != [()] and is_of_points(target.axes[0]):
            owner = next((name.points for name in names if name.points), ())
            if len(owner) != 1:
                return
            key = owner
        elif group.says("in-cell") and len(group.names[-1].points) == 1:
            return  # a row is about its own point
        elif target.keys != [()]:
            index = next((name.index for name in names if name.index is not None), None)
            if index is None and len(group.points) == len(target.keys):
                for key, label in zip(target.keys, group.points, strict=True):
                    self.book.write(Fact(target, key, "", group.line, sureness, (label,)))
                group.is_used = True
            if index is None or len(group.points) != 1:
                return
            key = (self.book.position(index),)
        if target.form is Form.LABEL and len(group.points) != 1:
            return
        if (
            target.form is Form.SEQUENCE
            and len(group.points) < 2
            and sureness < Sureness.BY_NAME
            and not target.stems
        ):
            return
        group.is_used = True
        steps = (
            next(
                (
                    (name.index,)
                    for name in names
                    if name.index and name.index in self.targets.steps.get(target.stems[-1], ())
                ),
                None,
            )
            if len(target.stems) == 1 and not key
            else None
        )
        if not any_says(names, "initial") or target.form is Form.SEQUENCE:
            self.book.write(Fact(target, key, "", line or group.line, sureness, group.points), steps)

    def _under_heading(self, items: Sequence[Item]) -> None:
        """`A → A, B, C` under `Neighbourhoods`, or points alone under a set's name."""
        groups = [
            x for x in items if (x.is_group or x.says("row")) and x.groups and not x.says("aside", "remark")
        ]
        if not groups or any(
            x.index is not None or x.says("cluster") for x in (*items[:2], *groups[0].names)
        ):
            return
        by_point = [x for x in self.targets.of_form(Form.SET) if x.keys != [()]]
        is_row = len(groups) > 1 and len(groups[0].points) == 1 and items.index(groups[0]) < 2
        stated = [x for x in items if not x.says("aside", "comma", "remark")]
        if (
            is_row
            and by_point
            and len(groups) > 3
            and self._write_rows(by_point[0], items, Sureness.BY_HEADING)
        ):
            return
        if is_row and by_point and any_says(items[: items.index(groups[1])][-1:], *STATING, "cell"):
            self._write_set(by_point[0], groups[1], groups[:1], Sureness.BY_HEADING)
        elif len(groups) == 1 and stated[-1] is groups[0] and (len(stated) == 1 or stated[-2].says("goes")):
            for target in self._sets_called(self.book.topic)[:1]:
                self._write_set(target, groups[0], [], Sureness.BY_HEADING)
