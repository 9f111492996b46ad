"""What has been said of each cell, and where in the working the text has got to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from clustutor.data import Label
from clustutor.grading.working.items import Item, Items, Points
from clustutor.grading.working.targets import Key, Target, Targets, numbers_in
from clustutor.steps import Form

Steps = tuple[int, ...]


class Sureness(IntEnum):
    """A later value replaces an earlier one that is no surer."""

    BY_ELIMINATION = 0
    BY_SHAPE = 1
    BY_HEADING = 2
    BY_SENTENCE = 3
    BY_NAME = 4


@dataclass
class Fact:
    """`key` is a cell's, with the student's own numbers. A partition has a fact for each group or point."""

    target: Target
    key: Key
    text: str
    line: int
    sureness: Sureness
    points: Points = ()
    is_inferred: bool = False


Page = dict[Key, Fact]


def sent(target: Target, label: Label, cluster: int | str, line: int, sureness: Sureness) -> Fact:
    """That a point goes to a cluster."""
    return Fact(target, ("point", label), str(cluster), line, sureness, (label,), is_inferred=True)


class Notebook:
    def __init__(self, targets: Targets) -> None:
        self.targets = targets
        self.pages: dict[tuple[Target, Steps], Page] = {}
        self.at: dict[str, int] = {}
        # The stems whose numbers the student has written, and those that a word such as `final` has ended.
        self.headed: set[str] = set()
        self.closed: set[str] = set()
        self.has_ended = self.is_correcting = self.has_moves = self.is_updating = False
        self.unchanged: set[Steps] = set()
        # The answers that the last heading or sentence spoke of, and the point or cluster that it is about.
        self.topic: list[str] = []
        self.subject = Item("", 0)
        self.last_table = ""  # the answer that the last table of points and clusters was for
        self.topic_line, self.counts_from = 0, 1
        self.last: tuple[Fact, Steps] | None = None
        self._in_this_sentence: list[Fact] = []

    def follow(self, items: Items) -> None:
        """Notes what a sentence says of where the working has got to."""
        step, self._in_this_sentence = items.step, []
        is_a_title = items[0].says("result") and not items[2:] and not any(self.pages.values())  # `Answer:`
        if step and not self.targets.joins:
            self._go_to(*step)
        elif not step and items.says("final", "result") and not (items.says("row") or is_a_title):
            self._conclude()
        self.has_ended |= items.says("stop")
        if items.says("unchanged"):
            self.unchanged.update(self.steps_of(target) for target in self.targets.all if target.stems)

    def _go_to(self, stem: str, number: int) -> None:
        stems = list(self.targets.steps)
        if self.at.get(stem) != number:
            self.topic, self.subject = [], Item("", 0)
        for inner in stems[stems.index(stem) + 1 :] if self._is_outer(stem) else ():
            self.at.pop(inner, None)
            self.headed.discard(inner)
        self.at[stem] = number
        self.headed.add(stem)
        self.closed.clear()

    def _is_outer(self, stem: str) -> bool:
        return any(stem in each.stems[:-1] for each in self.targets.all)

    def _conclude(self) -> None:
        self.has_ended = True
        stems = [stem for stem in self.targets.steps if stem not in self.closed]
        self.closed.update(stem for stem in stems if not self._is_outer(stem) or len(stems) == 1)

    def target_for(self, targets: Sequence[Target]) -> Target:
        """Of one answer's places in and after the rounds, that which the text has got to."""
        is_open = [each for each in targets if self.closed.isdisjoint(each.stems)] or targets[-1:]
        is_between = [each for each in is_open if each.stems and self.headed.issuperset(each.stems)]
        found = (is_between or is_open)[0]
        # After the last run's own result, `final` is about all the runs.
        is_done = self.closed and found.form is Form.PARTITION and found.stems and self.page(found)
        return targets[-1] if is_done else found

    def steps_of(self, target: Target) -> Steps:
        return tuple(self.at.get(stem, self._first(stem, target)) for stem in target.stems)

    def _first(self, stem: str, target: Target) -> int:
        """Picks count from the first that is asked, and rounds from 1."""
        is_counted_on = stem != "round" and len(target.stems) == 1 and not self.targets.joins
        asked = [at[0] for each in self.targets.all if each.stems == target.stems for at in each.asked_at]
        return min(asked) if is_counted_on and asked else min(self.targets.steps[stem])

    def page(self, target: Target, steps: Steps | None = None) -> Page:
        return self.pages.setdefault((target, self.steps_of(target) if steps is None else steps), {})

    def put(
        self, target: Target, key: Key, item: Item, sureness: Sureness, steps: Steps | None = None
    ) -> None:
        """Writes an item's value, or else its points."""
        item.is_used = True
        text, points = (item.value.text, ()) if item.value else ("", item.points)
        self.write(Fact(target, key, text, item.line, sureness, points), steps)

    def write(self, fact: Fact, steps: Steps | None = None) -> None:
        target = fact.target
        if steps is None:
            self._turn_page(fact)
            steps = self.steps_of(target)
        page = self._opened(target, steps)
        old = None if self.is_correcting else page.get(fact.key)
        differs = old is not None and not _repeats(fact, old)
        twins = (x for x in self.targets.called(target.word) if x.stems == target.stems)
        later = [x for x in twins if x.order > target.order]
        if later and later[0].is_asked and (differs or (self.is_updating and not target.is_asked)):
            # Under such a heading, or written again with another value, it is the answer after an update.
            self.write(replace(fact, target=later[0], is_inferred=True), steps)
        elif old and (fact.sureness < old.sureness or not differs):
            old.is_inferred |= differs
        else:
            fact.is_inferred |= differs or fact.sureness < Sureness.BY_NAME
            page.pop(fact.key, None)
            page[fact.key] = fact
            self.last = fact, steps
            self._in_this_sentence.append(fact)

    def write_clusters(self, facts: Sequence[Fact], is_whole: bool, is_final: bool) -> None:
        """A sentence's clusters replace those that they overlap, unless both have numbers."""
        target, kind = facts[0].target, facts[0].key[0]
        labels = {label for fact in facts for label in fact.points}
        listed = [fact for fact in self.page(target).values() if fact.key[0] != "point"]
        if again := [fact for fact in listed or self.page(target).values() if labels & set(fact.points)]:
            was_whole = sum(len(x.points) for x in listed) >= len(self.targets.points)
            differs = not {x.points for x in facts} <= {x.points for x in listed}
            self._turn_page(again[0], is_again=was_whole and differs)
        page = self._opened(target, self.steps_of(target))
        if is_final:
            page.clear()
        for key, old in list(page.items()):
            if key[0] != "point" and (is_whole or "group" in (key[0], kind)) and labels & set(old.points):
                if not is_whole and kind == "group" and len(facts) == 1 and labels <= set(old.points):
                    return  # a part of a cluster is only mentioned
                del page[key]
        page.update((fact.key, fact) for fact in facts)

    def is_settled(self, target: Target, key: Key, text: str, sureness: Sureness, may_go_on: bool) -> bool:
        """Whether a guess meets a surer value, where no new round can begin."""
        old = self.page(target).get(key)
        if not old or self.is_correcting or (may_go_on and self._may_turn_page(target)):
            return False
        return sureness < min(old.sureness, Sureness.BY_SENTENCE) and not is_same_value(text, old.text)

    def _may_turn_page(self, target: Target) -> bool:
        stems = [stem for stem in target.stems[-1:] if stem not in self.headed]
        return any(self.steps_of(target)[-1] < max(self.targets.steps[stem]) for stem in stems)

    def _turn_page(self, fact: Fact, is_again: bool = False) -> None:
        """Without headings, a new round begins when an answer comes round again."""
        target, page, steps = fact.target, self.page(fact.target), self.steps_of(fact.target)
        old = page.get(fact.key)
        if not old or self.is_correcting or self.targets.joins or not self._may_turn_page(target):
            return
        has_gone_on = any(each.order > target.order for each in self._written(target, steps))
        is_full = target.is_numeric and len(page) >= len(target.keys) and not _repeats(fact, old)
        if fact.sureness >= old.sureness - 1 and (has_gone_on or is_full or is_again):
            self.at[target.stems[-1]] = steps[-1] + 1

    def _written(self, like: Target, steps: Steps) -> list[Target]:
        return [x for (x, at), page in self.pages.items() if page and at == steps and x.stems == like.stems]

    def is_restated(self, target: Target, key: Key, text: str, words: Items) -> bool:
        """Whether a value only repeats what a round starts from: a given, or the round before's result."""
        steps, givens = self.steps_of(target), self.targets.givens(target)
        if not steps or not givens or any(x.order < target.order for x in self._written(target, steps)):
            return False
        if steps[-1] > 1:
            before = self.page(target, (*steps[:-1], steps[-1] - 1)).get(key)
            return before is not None and is_same_value(text, before.text)
        if words.says("new", "final") or "=" in text:
            return False
        starts = self.targets.starts if target.size > 1 else []
        return numbers_in(text) in starts if starts else givens.issuperset(numbers_in(text))

    def _opened(self, work: Target, steps: Steps) -> Page:
        """A page to write on. What a round opened with, before its own work, belongs to the round before."""
        is_first = steps and steps[-1] > 1 and not self.page(work, steps)
        for target in self._written(work, steps) if is_first else ():
            if target.order > work.order and self.targets.givens(target):
                page, earlier = self.page(target, steps), self.page(target, (*steps[:-1], steps[-1] - 1))
                for fact in (x for x in page.values() if not (earlier and x in self._in_this_sentence)):
                    fact.sureness = Sureness.BY_SHAPE
                if not earlier:
                    earlier.update(page)
                    page.clear()
        return self.page(work, steps)

    def centre_at(self, text: str) -> int | None:
        """The number of the latest centre with these coordinates."""
        pages = [page for (target, _), page in self.pages.items() if target.word == "centroids"]
        centres = [(key[0], numbers_in(result_of(fact.text))) for page in pages for key, fact in page.items()]
        found = [at for at, each in (*enumerate(self.targets.starts), *centres) if each == numbers_in(text)]
        return found[-1] + self.counts_from if found else None

    def position(self, index: int) -> int:
        """From 0, whether the student counts from 0 or from 1."""
        return max(index - self.counts_from, 0)

    def note_counting(self, *indexes: int | None) -> None:
        if 0 in indexes:
            self.counts_from = 0


def result_of(text: str) -> str:
    return text.replace("≈", "=").rpartition("=")[2].strip()


def _repeats(fact: Fact, old: Fact) -> bool:
    if not fact.target.is_numeric:
        return fact.points == old.points and fact.text == old.text
    return is_same_value(fact.text, old.text)


def is_same_value(later: str, earlier: str) -> bool:
    """Perhaps rounded, or as a percentage."""
    new, known = result_of(later), result_of(earlier)
    ours, theirs = numbers_in(new), numbers_in(known)
    places = max((len(each.rstrip(",) %").partition(".")[2]) for each in new.split()), default=0)
    scale = 100 if new.endswith("%") and not known.endswith("%") else 1
    slack = 0.51 * 10.0**-places if places or scale > 1 else 0
    is_shorter = len(new) <= len(known) or "/" in known or scale > 1
    are_near = all(abs(a - b * scale) <= slack for a, b in zip(ours, theirs, strict=False))
    return new == known or (is_shorter and len(ours) == len(theirs) > 0 and are_near)
