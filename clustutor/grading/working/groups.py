"""Placing a sentence's points: in clusters, in a named set, as one point's neighbours, or in an order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from clustutor.grading.working.items import Item, Points, any_says, clause_before
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.targets import Target, is_of_points
from clustutor.steps import Form

_OF_POINTS = (Form.SET, Form.SEQUENCE, Form.LABEL)
_STATING = ("is", "colon", "goes", "dash", "equals")


class Groups:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        partitions = self.targets.of_form(Form.PARTITION)
        self.partitions = self.targets.called(partitions[0].word) if partitions else []

    def read(self, items: Sequence[Item]) -> None:
        items = [each for each in items if not each.says("filler")]
        self._named_sets(items)
        if self.partitions:
            self._clusters(items)
            self._assignments(items)
            self._label_vector(items)
        self._chosen_number(items)

    def _label_vector(self, items: Sequence[Item]) -> None:
        """`labels: [0, 0, 1, 1]`"""
        word, labels = self.partitions[0].word, self.targets.data.labels
        values = [x for x in items if x.value and not x.is_used and not x.says("in-cell")]
        parts = [part for x in values if x.value for part in x.value.parts]
        spoken = [each for x in items for name in (x, *x.names) for each in name.answers] or self.book.topic[
            :1
        ]
        if word in spoken and len(parts) == len(labels) > len(set(parts)) and all(map(str.isdecimal, parts)):
            for label, part in zip(labels, parts, strict=True):
                fact = Fact(
                    self._partition_target(), ("point", label), part, values[0].line, Sureness.BY_SENTENCE
                )
                self.book.write(replace(fact, points=(label,)))
            for value in values:
                value.is_used = True

    def _chosen_number(self, items: Sequence[Item]) -> None:
        """`p2 is nearest`, where the answer is a cluster's number."""
        numbered = [x for x in items if x.index is not None and not x.says("aside")]
        for word in (word for item in items if not item.says("aside") for word in item.answers):
            for target in self.targets.called(word)[:1]:
                if target.form is Form.COUNT and target.keys == [()] and len(numbered) == 1:
                    text = str(self.book.position(numbered[0].index or 0) + 1)
                    self.book.write(Fact(target, (), text, items[0].line, Sureness.BY_SENTENCE))

    def _sets_called(self, words: Sequence[str]) -> list[Target]:
        found = ([each for each in self.targets.called(word) if each.form in _OF_POINTS] for word in words)
        joined = self.targets.joins[0] if self.targets.joins else None
        return [self.book.target_for(each) for each in found if each and each[0] is not joined]

    def _named_sets(self, items: Sequence[Item]) -> None:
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
                and any_says(items[at + 1 : at + 2], *_STATING)
                and len(items) == at + 3
                and items[-1].is_group
            ):
                for target in (x for x in self.targets.of_form(Form.LABEL) if item.step[0] in x.stems):
                    self._write_set(target, items[-1], [], Sureness.BY_SENTENCE)  # `Pick 2 is E`
            if not item.is_group and not item.value and (targets := self._sets_called(item.answers)):
                self._around_cue(targets[0], items, at)
        if not any(item.is_used and item.is_group for item in items):
            self._under_heading(items)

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
        following = list(_until(items[at + 1 :], "cell"))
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
        if is_several and self.partitions and self.partitions[0].word in cue.answers:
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
        is_stated = any_says(between[-3:], *_STATING) and sum(x.says("word") for x in between) < 6
        subjects = [
            x
            for x in items[:at]
            if (x.is_group or x.says("row"))
            and x.groups
            and not x.says("object", "aside", "equated", "remark")
        ]
        is_predicate = (
            any_says(items[max(at - 3, 0) : at], *_STATING, "so", "cell", "comma", "equated") and subjects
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
            if len(owner.points) == 1 and sign.says(*_STATING) and group.is_group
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
        if near and before[0] is near[0] and any_says(items[at + 1 : at + 2], "comma", "and", "so"):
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
        return first if any_says(items[:at], *_STATING, "so", "equated") or len(items) < 4 else None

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
        if is_row and by_point and any_says(items[: items.index(groups[1])][-1:], *_STATING, "cell"):
            self._write_set(by_point[0], groups[1], groups[:1], Sureness.BY_HEADING)
        elif len(groups) == 1 and stated[-1] is groups[0] and (len(stated) == 1 or stated[-2].says("goes")):
            for target in self._sets_called(self.book.topic)[:1]:
                self._write_set(target, groups[0], [], Sureness.BY_HEADING)

    def _clusters(self, items: Sequence[Item]) -> None:
        found = list(self._cluster_mentions(items))
        lists = [x for x in items if x.is_group and not x.is_used and not x.says("aside")]
        is_all_listed = sorted(label for x in lists for label in x.points) == sorted(self.targets.data.labels)
        if is_all_listed and len(lists) > max(1, len(found)) and not any(x.index for x in items):
            between = items[items.index(lists[0]) : items.index(lists[-1])]
            if all(x.is_group or x.says("sign", "comma", "and") for x in between) and any_says(
                between, "sign"
            ):
                found = [(None, each) for each in lists]  # `A B | C D`
        labels = [label for _, group in found for label in group.points]
        is_whole = len(set(labels)) == len(self.targets.data.labels) and len(found) > 1
        word = self.partitions[0].word
        is_spoken_of = any(
            word in x.answers or x.says("cluster") for item in items for x in (item, *item.names)
        )
        is_bare = all(
            x.is_group or x.says("comma", "and", "sign", "so", "goes", "colon", "result", "final") or x.step
            for x in items
        )
        is_listing = (
            len(found) > 1 and len(set(labels)) == len(labels) and all(g.says("braced") for _, g in found)
        )
        if not (
            is_whole
            or is_spoken_of
            or (is_bare and (is_listing or word in self.book.topic))
            or (is_listing and not self.targets.joins)
        ):
            found = [(index, group) for index, group in found if index is not None]
        if not found or (any_says(items, "initial") and not any_says(items, "new", "so", "goes")):
            return
        target = self._partition_target()
        facts = []
        for index, group in found:
            group.is_used = True
            key = ("cluster", index) if index is not None else ("group", frozenset(group.points))
            facts.append(
                Fact(
                    target,
                    key,
                    "",
                    group.line,
                    Sureness.BY_NAME,
                    group.points,
                    index is None and not is_whole,
                )
            )
        self.book.write_clusters(facts, is_whole)

    def _partition_target(self) -> Target:
        return self.partitions[-1] if self.targets.joins else self.book.target_for(self.partitions)

    def _cluster_mentions(self, items: Sequence[Item]) -> Iterator[tuple[int | None, Item]]:
        for at, item in enumerate(items):
            if (
                not item.is_group
                or item.is_used
                or item.says("aside")
                or (item.says("object") and not item.says("braced"))
            ):
                continue
            before = [x for x in clause_before(items, at) if not x.says("word")]
            before = [
                x
                for x in before
                if not (
                    x.is_group
                    and len(x.points) == 1
                    and x.points[0] in self.targets.seeds
                    and any_says(before, "of")
                )
            ]
            before = list(_until(before, "points"))
            names = [
                *item.names,
                *(before[:3] if any_says(before[:1], *_STATING, "has") or item.says("braced") else []),
            ]
            name = next((x for x in names if x.index is not None and not x.says("object")), None)
            if name and (
                name.says("cluster")
                or item.says("braced")
                or len(item.points) > 1
                or not name.answers
                or self.partitions[0].word in name.answers
            ):
                if not (self.targets.joins and not name.says("cluster")) or item.says("braced"):
                    yield (None if self.targets.joins else name.index), item
            elif item.says("braced", "plus") or (len(item.groups) == 1 and len(item.points) > 1):
                if item.points:
                    yield None, item
            elif (
                (
                    any_says(before[:1], "has", "is", "colon")
                    and any_says(before[1:3], "cluster")
                    and not self.targets.joins
                )
                or (len(items) == 1 and self.partitions[0].word in self.book.topic[:1])
                or any_says(items[at + 1 : at + 4], "together")
                or (any_says(before[:2], "together") and len(item.points) > 1)
            ):
                yield None, item

    def _assignments(self, items: Sequence[Item]) -> None:
        """`A → cluster 1`, `B and C go to the second centre`, or a table's cell."""
        if self.targets.joins:
            return
        target, subject = self._partition_target(), None
        for at, item in enumerate(items):
            is_start = (
                at == 0
                or any_says(items[at - 1 : at], "comma", "and", "so", "colon", "of", "but")
                or not subject
            )
            if item.says("row") or (
                item.is_group and not item.says("object", "aside", "remark") and is_start and not item.is_used
            ):
                subject = item if item.groups else None
            elif not subject and (named := [x for x in item.names if x.groups and not x.says("heading")]):
                subject = Item("", item.line, groups=named[0].groups[:1])
            owner = (
                next((x for x in item.names if x.says("heading") and x.groups), None)
                if item.says("in-cell")
                else subject
            )
            owner = owner or (
                Item("", 0, groups=[self.book.subject])
                if self.book.subject and not item.says("in-cell")
                else None
            )
            if owner and owner is not item and (index := self._destination(items, at)) is not None:
                item.is_used = owner.is_used = True
                for label in owner.points:
                    self.book.write(
                        Fact(target, ("point", label), str(index), item.line, Sureness.BY_SENTENCE, (label,))
                    )
                self.book.has_moves = self.book.has_moves or any_says(items, "moves")

    def _destination(self, items: Sequence[Item], at: int) -> int | str | None:
        item = items[at]
        if item.says("aside", "row", "cell"):
            return None
        if item.says("in-cell"):
            word = self.partitions[0].word
            is_meant = any(
                x.says("cluster", "goes", "nearest") or word in x.answers
                for x in item.names[-2:]
                if x.index is None and not x.groups
            )
            if (
                not is_meant
                or not items[at - 1].says("cell", "goes")
                or any("distances" in x.answers for x in item.names)
            ):
                return None
            return item.whole_number if item.whole_number is not None else self._named(item)
        before = clause_before(items, at)[:4]
        following = items[at + 1 : at + 3]
        leads = list(_until(before, "points", "colon", "so"))
        is_led = any_says(leads, "goes", "nearest", "moves") or (
            any_says(following[:2], "nearest") and not any(x.value for x in following)
        )
        is_noun = item.says("cluster") and item.index is not None
        is_led = is_led or (
            is_noun
            and (
                any_says(before[:1], *_STATING, "so", "in", "to", "points")
                or (at == len(items) - 1 and at > 0)
            )
        )
        if not is_led or item.says("equated") or (any_says(following[:1], "colon") and not item.is_group):
            return None
        if item.whole_number is not None and any_says(before[:1], "goes") and not item.says("count"):
            return (
                item.whole_number
                if (item.whole_number <= len(self.targets.data.labels) // 2 + 1 and at + 1 == len(items))
                or any_says(following[:1], "comma")
                else None
            )
        return self._named(item)

    def _named(self, item: Item) -> int | str | None:
        if item.index is not None:
            return item.index
        if item.is_group and len(item.points) == 1 and self.targets.seeds:
            label, seeds = item.points[0], self.targets.seeds
            return seeds.index(label) + self.book.counts_from if label in seeds else f"of {label}"
        return None


def _until(items: Sequence[Item], *roles: str) -> Iterator[Item]:
    for item in items:
        if item.says(*roles):
            return
        yield item


def partition_of(facts: Sequence[Fact]) -> list[Points]:
    """Listed clusters count first. A point that they leave out goes where it was sent."""
    clusters = {str(fact.key[1]): fact.points for fact in facts if fact.key[0] != "point"}
    listed = {label for points in clusters.values() for label in points}
    sent = {fact.points[0]: fact.text for fact in facts if fact.key[0] == "point"}
    for label, name in sent.items():
        if label not in listed:
            name = next(
                (own for own, points in clusters.items() if any(sent.get(x) == name for x in points)), name
            )
            clusters[name] = (*clusters.get(name, ()), label)
    return [
        clusters[name]
        for name in (sorted(clusters, key=int) if all(map(str.isdecimal, clusters)) else clusters)
    ]
