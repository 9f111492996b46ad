"""Placing points in clusters, whether the clusters are listed or each point is sent to one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clustutor.grading.working.items import STATING, Item, Points, any_says, clause_before, until
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.targets import Target
from clustutor.steps import Form


class Clusters:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets

    def read(self, items: Sequence[Item]) -> None:
        if self.targets.partitions:
            self._clusters(items)
            self._assignments(items)
            self._label_vector(items)
        self._chosen_number(items)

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
        word = self.targets.partitions[0].word
        is_spoken_of = any(
            word in x.answers or x.says("cluster", "together") for item in items for x in (item, *item.names)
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
        if (
            self.targets.joins
            and not is_whole
            and not any(x.says("cluster") or x.names for x in items if x.index)
        ):
            return  # between merges, clusters are mentioned two at a time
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
        self.book.write_clusters(facts, is_whole, len(facts) > 1 and any_says(items, "final"))

    def _partition_target(self) -> Target:
        return (
            self.targets.partitions[-1]
            if self.targets.joins
            else self.book.target_for(self.targets.partitions)
        )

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
            before = list(until(before, "points"))
            names = [
                *item.names,
                *(before[:3] if any_says(before[:1], *STATING, "has") or item.says("braced") else []),
            ]
            name = next((x for x in names if x.index is not None and not x.says("object")), None)
            if name and (
                name.says("cluster")
                or item.says("braced")
                or len(item.points) > 1
                or not name.answers
                or self.targets.partitions[0].word in name.answers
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
                or (len(items) == 1 and self.targets.partitions[0].word in self.book.topic[:1])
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
                item.is_group
                and not item.says("object", "aside", "remark")
                and is_start
                and (at == 0 or not item.is_used)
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
            word = self.targets.partitions[0].word
            is_meant = any(
                x.says("cluster", "goes", "nearest") or word in x.answers
                for x in item.names[-2:]
                if x.index is None and not x.groups
            )
            is_meant = is_meant or (len(item.points) == 1 and item.points[0] in self.targets.seeds)
            if (
                not is_meant
                or not items[at - 1].says("cell", "goes")
                or any("distances" in x.answers for x in item.names)
            ):
                return None
            return item.whole_number if item.whole_number is not None else self._named(item)
        before = clause_before(items, at)[:4]
        following = items[at + 1 : at + 3]
        leads = list(until(before, "points", "colon", "so"))
        is_led = any_says(leads, "goes", "nearest", "moves") or (
            any_says(following[:2], "nearest") and not any(x.value for x in following)
        )
        is_noun = (
            item.says("cluster") or self.targets.partitions[0].word in item.answers
        ) and item.index is not None
        is_led = is_led or (
            is_noun
            and (
                any_says(before[:1], *STATING, "so", "in", "to", "points")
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

    def _label_vector(self, items: Sequence[Item]) -> None:
        """`labels: [0, 0, 1, 1]`"""
        word, labels = self.targets.partitions[0].word, self.targets.data.labels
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
