"""Following the merges of a method that builds a tree from below, clause by clause.

Two clusters are merged when a clause says so, when they are called the closest, or when their union is used
as one cluster. `heights` then finds the number that goes with each merge.
"""

from __future__ import annotations

import re

from clustutor.grading.working.clauses import Clause, clauses_of
from clustutor.grading.working.forest import Forest
from clustutor.grading.working.heights import write_distances, write_heights
from clustutor.grading.working.items import Items, Points
from clustutor.grading.working.lexicon import Lexicon
from clustutor.grading.working.notebook import Notebook, Sureness
from clustutor.grading.working.targets import Target


class Joins:
    def __init__(self, book: Notebook, lexicon: Lexicon, sets: Target, heights: Target) -> None:
        self.book, self.lexicon, self.heights, self.forest = book, lexicon, heights, Forest(book, sets)
        self._merges_due = len(book.targets.steps[sets.stems[0]])
        self._clauses: list[Clause] = []
        # What waits for the next merge: a heading's number, and the clause that calls a pair the closest.
        self._heading: int | None = None
        self._closest: Clause | None = None
        self._last_heading = self._contradictions = 0

    def begin_step(self, number: int) -> None:
        self._merge_closest()
        # A step that is written a second time is being put right.
        is_again = 0 < number == self._last_heading == len(self.forest.made) and self._heading is None
        self.book.is_correcting |= is_again
        self._heading = self._last_heading = number

    def read(self, items: Items) -> None:
        self._prepare(items)
        sentence = clauses_of(items, self.forest)
        for clause in sentence if items.says("join") or not items.says("would", "cut") else ():
            self._note_units(clause)
            self._clauses.append(clause)
            is_done = items[0].says("row") and any(each.merges for each in clause.earlier)
            is_denied = clause.says("not") and clause.items.having("join").says("aside")
            if not (clause.says("would", "cut", "or") or is_done or is_denied):
                self._read_clause(clause)
                write_distances(clause, self.forest)
        if items.says("call") or any(clause.merges for clause in sentence):
            self._name_cluster(items[2:] if items.at(1).says("colon") else items)

    def finish(self) -> None:
        self._merge_closest()
        forest = self.forest
        is_guessed = not forest.made and self._merge_measured_pairs()
        # The distance between the last two clusters says all that there is to say of their merge.
        last = [x for x in self._clauses if x.pair == forest.labels and x.items.values]
        if last and forest.has_two_left and len(forest.made) < self._merges_due:
            self._merge(last[-1], forest.labels)
        measured = self._measured_pairs()
        pairs = [clause.pair for clause in measured]
        if pairs != forest.made and sorted(pairs) == sorted(forest.made):
            # Where each merge has one distance and there are no others, those give the order.
            forest.undo_from(1)
            for clause in measured:
                self._merge(clause, clause.pair)
        write_heights(self._clauses, forest, self.heights)
        # Merges that nothing calls so, or that cannot all have happened, are only our guess.
        for (target, _), page in self.book.pages.items() if is_guessed or self._contradictions > 1 else ():
            for fact in page.values() if target in (forest.sets, self.heights) else ():
                fact.sureness = Sureness.BY_ELIMINATION

    def _prepare(self, items: Items) -> None:
        """Notes what means something only among merges."""
        first, number = items[0], len(self.forest.made) + 1
        if first.whole_number == number and items.at(1).is_group and items[-1].value:
            first.step, first.value, first.is_used = ("", number), None, True  # a row's number
        for at, item in enumerate(items):
            before, second = items.at(at - 1), items.at(at + 2)
            if item.value and any("height" in x.answers and not x.groups for x in item.names):
                item.roles.add("height")
            if item.value and second.value and not second.names and items[at + 1].says("comma", "and"):
                item.roles.add("listed")
                second.roles.add("listed")
            # Until it is defined, `G3` is the third point alone.
            is_a_name = item.says("symbol") and self.forest.sets.word in item.answers and not item.groups
            is_taken = f"{item.symbol}1" in self.lexicon.aliases
            is_defined = is_taken or before.says("is", "in", "call", "cluster")
            if is_a_name and not is_defined and (label := self.book.targets.numbered(item.index or 0)):
                item.groups, item.roles = [(label,)], {"points"}

    def _read_clause(self, clause: Clause) -> None:
        forest, points = self.forest, clause.lists.points
        if (step := clause.items.step) and (points or not any(each.merges for each in clause.earlier)):
            self.begin_step(step[1])
        if clause.says("then"):
            self._merge_closest()
        clause.pair = forest.whole(points if len(points) > 1 else clause.measured.points or points)
        is_headed = self._heading is not None
        if sum(len(x.points) > 1 for x in clause.lists) > len(forest.labels) or self._read_listing(clause):
            return
        if len(points) > 1 and (clause.has_verb or clause.is_marked(is_headed)) and self._merge_named(clause):
            return
        is_a_step = any(x.step for x in clause.lead.items) and not clause.later
        if forest.span(points) < 2 and clause.hints_at_a_merge(is_headed, forest.has_two_left):
            self._merge(clause, self._pair_meant(clause))
        elif forest.span(clause.pair) == 2 and (clause.is_called_closest or is_a_step):
            if self._closest and self._closest.items[0].line != clause.items[0].line:
                self._merge_closest()
            self._closest = clause

    def _read_listing(self, clause: Clause) -> bool:
        """All the clusters, as they stand after a merge. The last two are a pair like any other."""
        forest, groups = self.forest, clause.lists.groups
        new = [group for group in groups if forest.span(group) > 1]
        is_all = sorted(label for group in groups for label in group) == sorted(forest.labels)
        is_last_pair = len(groups) == 2 and not new
        if not is_all or is_last_pair or clause.says("dash", "to") or not (groups[1:] or forest.has_two_left):
            return False
        # One that leaps over several merges tells nothing of their order.
        for group in new if len(new) == 1 or clause.items.values else ():
            self._merge(clause, group)
        return True

    def _merge_named(self, clause: Clause) -> bool:
        """Points are gathered until they lie in two clusters."""
        forest, points = self.forest, clause.lists.points
        if self.book.is_correcting and forest.made and not any(x.says("would") for x in clause.sentence):
            number = min(self._heading or len(forest.made), len(forest.made))
            if forest.number_of(points) != number:
                forest.undo_from(number)
            self.book.is_correcting = False
        gathered: Points = ()
        for item in clause.lists:
            gathered += item.points
            if forest.span(gathered) > 1:
                self._merge(clause, gathered)
                gathered = ()
        for item in clause.lists:
            item.is_used |= bool(clause.merges)
        return bool(clause.merges)

    def _pair_meant(self, clause: Clause) -> Points:
        """`so merge them`, `so it joins AB`, `C joins next`, `the last two merge`"""
        forest, points = self.forest, clause.lists.points
        subject = next((x.points for each in clause.earlier for x in each.lists if not x.says("object")), ())
        named = [x.pair for x in (*clause.earlier, self._closest) if x and not points]
        them = [(*points, *subject), () if points else self._only_pair_above()] if clause.says("them") else []
        choices = [clause.measured.points, *reversed(named), *them]
        if pair := next((each for each in choices if forest.span(each) == 2), None):
            return pair
        points = points or next((x.pair for x in clause.earlier if x.pair and not x.merges), ())
        if points and not forest.made and not self._closest:
            self._closest = next((x for x in reversed(self._clauses) if forest.span(x.pair) == 2), None)
        self._merge_closest()
        if points[1:] and forest.number_of(points) == len(forest.made) and not clause.says("them", "with"):
            return points  # the last merge again
        if forest.has_two_left:
            return forest.labels
        return (*points, *forest.made[-1]) if points and forest.made else ()

    def _only_pair_above(self) -> Points:
        pairs = [x.pair for last in self._clauses[-2:-1] for x in last.sentence if x.pair]
        return pairs[0] if len(pairs) == 1 else ()

    def _merge(self, clause: Clause, points: Points) -> None:
        closest, line = self._closest, clause.items[0].line
        if closest and closest.items[0].line < line and set(closest.pair) < set(points):
            self._merge_closest()
        if not points:
            return
        if number := self.forest.number_of(points):
            made = self.forest.made[number - 1]
            self._contradictions += len(set(points)) < len(made) and made not in clause.merges
        else:
            made, self._closest = self.forest.merge(points, line), None
        clause.merges.append(made)
        self._heading = None

    def _merge_closest(self) -> None:
        closest, self._closest = self._closest, None
        if closest:
            self._merge(closest, closest.pair)

    def _note_units(self, clause: Clause) -> None:
        """In `d(AB, C)`, `C joins AB`, `((A, B), C)` and a matrix's headings, A and B have been merged."""
        is_a_pair = clause.says("dash", "to") or clause.items[2:-1][-1:].says("arrow")
        is_a_pair = is_a_pair and bool(clause.items.values)
        names = clause.measured or (clause.lists if is_a_pair or clause.says("with", "join") else Items())
        groups = names.groups
        is_apart = len(groups) == 2 and set(groups[0]).isdisjoint(groups[1])
        nested = sorted((group for item in clause.items for group in item.nested), key=len)
        for group in (*nested, *(groups if is_apart else ())):
            named = [x for x in self._clauses if set(x.pair) == set(group)]
            is_certain = named or clause.measured or is_a_pair or group in nested
            if is_certain and self.forest.span(group) == 2 and len(self.forest.whole(group)) == len(group):
                self._merge(named[-1] if named else Clause(clause.items), group)

    def _measured_pairs(self) -> list[Clause]:
        return [x for x in self._clauses if x.pair[1:] and any(not y.names[1:] for y in x.items.values)]

    def _merge_measured_pairs(self) -> bool:
        """With no word of merging, the last pairs that have a number are the merges, if they make a tree."""
        for clause in self._clauses:
            clause.pair = clause.pair or (self.forest.labels if clause.says("everything") else ())
        pairs = self._measured_pairs()
        earlier, last = pairs[: -self._merges_due], pairs[-self._merges_due :]
        if len(last) < self._merges_due or (earlier and earlier[-1].items[0].line == last[0].items[0].line):
            return False
        for clause in last:
            if self.forest.span(clause.pair) != 2:
                self.forest.undo_from(1)
                return False
            self._merge(clause, clause.pair)
        return True

    def _name_cluster(self, items: Items) -> None:
        """An unknown name in the sentence of a merge, or after `call it`, is the new cluster's."""
        if items.says("call"):
            self._merge_closest()
        names = [x.text for x in items.with_names if not x.groups and not x.says("heading")]
        names = [name for name in names if re.fullmatch(r"[A-HJ-Z]|[A-Z]\d+", name)]
        if self.forest.made and len(names) == 1:
            self.lexicon.aliases.setdefault(names[0], self.forest.made[-1])
