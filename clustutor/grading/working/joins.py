"""Following the merges of a method that builds a tree from below. Each is a set and a height."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.data import Label
from clustutor.grading.working.items import Item, Points, any_says, clause_before
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.targets import Target


class Joins:
    def __init__(self, book: Notebook, sets: Target, heights: Target) -> None:
        self.book, self.sets, self.heights = book, sets, heights
        self.made: dict[int, Points] = {}
        # The number that a heading has given to the next merge.
        self._headed: int | None = None
        # The distances that were written for pairs of clusters, and the last that was called the least.
        self._between: dict[frozenset[str], Item] = {}
        self._least: Item | None = None
        self._closest: list[Label] = []

    def read(self, items: Sequence[Item]) -> None:
        for item in items:
            self._name_points(item)
            if item.step:
                self._headed = item.step[1]
        for piece in _split_at_joins(items):
            self._read(piece)

    def _name_points(self, item: Item) -> None:
        """Until it is defined, `G3` is the third point alone."""
        targets = self.book.targets
        is_a_name = item.index and item.says("symbol") and self.sets.word in item.answers and not item.names
        if is_a_name and not item.groups and (item.index or 0) <= len(targets.data.labels):
            item.groups, item.roles = (
                [(targets.numbered(item.index or 0) or targets.data.labels[0],)],
                {"points"},
            )

    def _read(self, items: Sequence[Item]) -> None:
        for at, item in enumerate(items):
            pair = [label for name in item.names[:1] if not name.says("heading") for label in name.points]
            if item.value and len(pair) > 1:
                self._between[frozenset(self._whole(pair))] = item
            if (
                item.value
                and not item.says("aside")
                and any_says(clause_before(items, at) + list(items[at + 1 : at + 3]), "nearest")
            ):
                self._least = item
        named = [label for x in items if x.is_group and not x.says("aside") for label in x.points]
        if any_says(items, "nearest") and not any(map(_is_verb, items)):
            bare = [x for x in items if x.value and not x.says("aside", "count")]
            self._least = bare[0] if len(bare) == 1 else self._least
            self._closest = named or [x for each in bare[:1] for name in each.names[:1] for x in name.points]
        points = self._merged(items)
        known = next((number for number, made in self.made.items() if set(made) == set(points)), None)
        number = known or (self._record(points, items) if len(points) > 1 else None)
        if number is None and not self.made and not self._headed:
            return
        # The height may follow in a sentence of its own.
        is_due = (
            bool(self.made) and not self.book.page(self.heights, (max(self.made),)) and self._headed is None
        )
        is_due = is_due and not any(x.is_group for x in items) and not any_says(items, "row")
        height = self._height(items, is_merge=number is not None or is_due)
        sureness = Sureness.BY_NAME if height else Sureness.BY_HEADING
        if number and not known and not height:
            height = self._between.get(frozenset(points)) or self._least
        if height and height.value:
            index = next((name.index for name in height.names[:1] if self.heights.word in name.answers), None)
            own = index if index in (*self.made, len(self.made) + 1) and "h" in height.names[0].text else None
            height.is_used = True
            fact = Fact(self.heights, (), height.value.text, height.line, sureness)
            self.book.write(fact, (own or number or self._headed or max(self.made),))
        if number and not known:
            self._least, self._closest = None, []

    def _record(self, points: Points, items: Sequence[Item]) -> int:
        is_redone = self.book.is_correcting and self.made and self._headed is None
        number = len(self.made) + (not is_redone)
        if self._headed and self._headed in self.made and self.book.is_correcting:
            number = self._headed or number
        self.made[number], self._headed = points, None
        self.book.at[self.sets.stems[0]] = number
        line = next(item.line for item in items)
        self.book.write(Fact(self.sets, (), "", line, Sureness.BY_SENTENCE, points), (number,))
        return number

    def _whole(self, labels: Sequence[str]) -> Points:
        """A point brings the cluster that it is in."""
        earlier = list(self.made.values())[: -1 if self.book.is_correcting else None]
        found = {*labels, *(label for made in earlier if not set(made).isdisjoint(labels) for label in made)}
        return tuple(label for label in self.book.targets.data.labels if label in found)

    def _merged(self, items: Sequence[Item]) -> Points:
        groups = [x for x in items if x.is_group and not x.says("aside")]
        is_all = any_says(items, "everything") and len(self.made) == len(self.book.targets.data.labels) - 2
        verbs = [
            at
            for at, x in enumerate(items)
            if (_is_verb(x) or (is_all and x.says("everything"))) and not x.says("aside")
        ]
        labels = [label for x in groups for label in x.points]
        everything = self.book.targets.data.labels
        is_listing = len(groups) > 1 and sorted(labels) == sorted(everything)
        is_marked = any(x.step for x in items) or self._headed is not None
        has_height = self._height(items, is_merge=False) is not None or any_says(items, "at")
        if has_height and not groups and any_says(items, "final") and len(self.made) == len(everything) - 2:
            return everything
        if any_says(items, "would", "cut") or (
            not verbs and any_says(items, "final", "result") and not has_height
        ):
            return ()
        if sum(len(x.groups) for x in groups) == len(set(labels)) == len(labels) == len(everything) > 2:
            return ()  # the start, with every point alone
        if not verbs and self._ends_with_a_measured_pair(items):
            items[-1].is_used = True
            return self._whole(items[-1].points)
        if not verbs:
            if is_listing and (len(groups) > 2 or not any_says(items, "plus", "with", "dash")):
                new = [each for x in groups for each in x.groups if len(each) > 1 and not self._is_made(each)]
                is_step = is_marked or has_height or any(x.value for x in items)
                if len(new) == 1 and (is_step or self.made):
                    return new[0]
                if new or not (is_step and len(groups) == 2 and len(self.made) == len(everything) - 2):
                    return ()
            is_short = sum(x.says("word") for x in items) < 3 and not any(
                x.value and x.names and x.names[0].groups and not x.says("in-cell") for x in items[:1]
            )
            is_plain = (
                any_says(items, "plus")
                or has_height
                or is_marked
                or (items and items[-1].is_group and any_says(items[-2:-1], "goes"))
            )
            values = [x for x in items if x.value and not x.says("aside")]
            is_last = len(set(labels)) == len(everything) and len(self.made) == len(everything) - 2
            is_pair = (
                len(values) == 1 and len(labels) > 1 and not any_says(items, "to", "dash", "is", "nearest")
            )
            is_plain = is_plain or is_last or (is_pair and not any(map(_is_of_points, values[0].names)))
            if not (groups and is_short and is_plain) or (
                any_says(items, "row") and not any(x.step for x in items)
            ):
                return ()
            is_half = len(groups[0].points) == 1 or self._is_made(groups[0].points)
            chosen = groups[: 1 + is_half] if groups[0].says("in-cell") else groups
        else:
            chosen = self._around(items, verbs[0])
        labels = [label for x in chosen for label in x.points]
        if verbs and not labels:
            pairs = [x.names[0] for x in items if x.value and x.names and len(x.names[0].points) > 1]
            source = pairs[-1:] or [
                x for x in (self._least.names[:1] if self._least else []) if len(x.points) > 1
            ]
            labels = [label for name in source for label in name.points] or list(self._closest)
            if is_all or (not labels and any_says(items, "final") and len(self.made) == len(everything) - 2):
                labels = list(everything)
        if (
            verbs
            and len(chosen) == 1
            and self.made
            and (len(labels) == 1 or (any_says(items, "them") and self._is_made(tuple(labels))))
        ):
            labels += self.made[max(self.made)]
        for item in chosen:
            item.is_used = item.is_used or not is_listing or len(chosen) == len(groups)
        return self._whole(labels)

    def _ends_with_a_measured_pair(self, items: Sequence[Item]) -> bool:
        """`d(C, D) = 4, giving {C, D}`"""
        return (
            len(items) > 1
            and items[-1].is_group
            and not items[-1].says("aside", "in-cell")
            and items[-2].says("is", "goes", "so", "cluster")
            and frozenset(self._whole(items[-1].points)) in self._between
        )

    def _is_made(self, points: Points) -> bool:
        return any(set(points) == set(made) for made in self.made.values())

    def _around(self, items: Sequence[Item], verb: int) -> list[Item]:
        """The points of the verb's own clause, or else of the nearest clause that has some."""
        clauses: list[list[Item]] = [[]]
        for item in items:
            clauses += (
                [[]]
                if item.says("comma", "cell", "so", "goes", "colon", "leaving") and not _is_verb(item)
                else []
            )
            clauses[-1].append(item)
        own = next(at for at, clause in enumerate(clauses) if items[verb] in clause)
        if any_says(clauses[own], "them") and not any(x.is_group for x in clauses[own]):
            own = 0  # those that the sentence began with
        for at in (
            own,
            *range(own + 1, min(own + 2, len(clauses))),
            *range(own - 1, -1, -1),
            *range(own + 2, len(clauses)),
        ):
            if groups := [x for x in clauses[at] if x.is_group and not x.says("aside")]:
                following = clauses[at + 1][:2] if at + 1 < len(clauses) else []
                is_half = len(groups) == 1 and (len(groups[0].points) == 1 or self._is_made(groups[0].points))
                if is_half and len(following) == 2 and following[0].says("comma") and following[1].is_group:
                    groups.append(following[1])  # `merge PR, Q`
                return groups[:2]
        return []

    def _height(self, items: Sequence[Item], is_merge: bool) -> Item | None:
        values = [
            (at, x)
            for at, x in enumerate(items)
            if x.value and len(x.value.parts) == 1 and not x.says("aside", "count") and not x.is_group
        ]
        if len(values) > 1 and values[0][0] == 1 and items[0].says("step"):
            values.pop(0)[1].is_used = True  # in `Level 2 (d = 4)`, the 2 only counts
        words = {self.heights.word, self.heights.answer.listed_in}
        found = []
        for at, item in values:
            names = item.names or [x for x in clause_before(items, at)[:3] if not x.is_group]
            is_of_a_pair = any(_is_of_points(name) and not name.says("row") for name in item.names)
            is_named = any(not words.isdisjoint(x.answers) or "distances" in x.answers for x in names)
            is_strong = any(x.says("height") or (x.text.startswith("h") and x.says("symbol")) for x in names)
            is_listed = (
                at + 2 < len(items)
                and items[at + 2].value
                and not items[at + 2].names
                and items[at + 1].says("comma", "goes", "and")
            )
            if is_listed and not any(x.is_group for x in items):
                return None
            if not is_of_a_pair and (is_strong or (is_merge and (is_named or any_says(names[:1], "at")))):
                found.append(item)
        if found or not is_merge:
            return (
                found[-1 if self.book.is_correcting else 0]
                if found and (is_merge or len(found) == 1)
                else None
            )
        bare = [
            x
            for _, x in values
            if not any(name.groups or name.says("setting", "counted") for name in x.names)
        ]
        return bare[0] if len(bare) == 1 else None


def _is_of_points(name: Item) -> bool:
    """The `d` of `d = 4` is not, even where a point is called so."""
    return bool(name.groups) and not (name.is_group and name.answers)


def _is_verb(item: Item) -> bool:
    return (item.says("join") and not item.step) or (item.says("cell") and item.names[0].says("join"))


def _split_at_joins(items: Sequence[Item]) -> list[Sequence[Item]]:
    """A sentence may tell of several merges. Each then has a piece, which starts at a comma or `then`."""
    cuts, last_break = [0], 0
    for at, item in enumerate(items):
        if item.says("comma", "then"):
            last_break = at
        is_next = (_is_verb(item) or item.says("at", "plus")) and not item.says("in-cell", "cell")
        told = items[cuts[-1] : last_break]
        has_merge = any(x.is_group for x in told) and any(_is_verb(x) or x.says("at", "plus") for x in told)
        is_next = is_next and (_is_verb(item) or any(x.value for x in told))
        is_listed = (
            at > 1 and item.says("comma") and items[at - 2].is_group and items[at - 1].text.startswith("(")
        )
        so_far = items[cuts[-1] : at]
        goes_on = item.says("then") and any(x.is_group for x in so_far) and any_says(so_far, "height", "at")
        if (is_listed and items[at - 1].value) or (goes_on and any(x.value for x in items[at:])):
            cuts.append(at)  # `AB (1), CD (3)`, or `… at 1, then …`
        elif (
            is_next
            and has_merge
            and any(x.is_group or x.says("everything") for x in items[last_break : at + 5])
        ):
            cuts.append(last_break)
    return [items[start:end] for start, end in zip(cuts, [*cuts[1:], len(items)], strict=True)]
