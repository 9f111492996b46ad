"""Placing a sentence's numbers and points. Names come first, then the words around, then the heading."""

from __future__ import annotations

from clustutor.grading.working.filling import Filling
from clustutor.grading.working.items import Item, Items, value_in
from clustutor.grading.working.leftovers import Leftovers
from clustutor.grading.working.meaning import Meaning
from clustutor.grading.working.notebook import Fact, Notebook, Sureness
from clustutor.grading.working.runs import Run, is_initial, runs_in


class Numbers:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        self._meaning, self._fill, self.leftovers = Meaning(book), Filling(book).fill, Leftovers(book)
        self._last_by_label = -2

    def read(self, items: Items) -> None:
        for run in runs_in(items):
            if self._is_given(run):
                for value in run.values:
                    value.is_used = value.says("in-cell") or self.targets.states(value_in(value).result)
            elif not (self._correct(run) or self._place_respectively(run)):
                self._place(run)
                if run.first.is_used and (rest := run.values.unused):
                    # The name of `b = 6, 4/6 = 0.67` is for the first value alone.
                    run = run._replace(values=rest, before=Items(), earlier=run.before + run.earlier)
                    self._place(run)
                self.leftovers.add(run)

    def _is_given(self, run: Run) -> bool:
        """What the method starts from, a setting, a point's coordinates, or a table's margin."""
        names, headings = run.names, run.headings
        if is_initial(run) and not any(x.groups and x.answers for x in names):
            meant = self.targets.called(*(names + run.cues).at(0).answers)
            is_asked = meant and all(x.is_asked and not x.stems and not self.targets.givens(x) for x in meant)
            return not is_asked and not any(x.word.startswith("initial_") for x in self.targets.all)
        if names and "=" in run.text:
            return False  # it is worked out
        if headings and not (headings[1].says("total") and self._singles(headings[:1])):
            is_a_margin = any(x.says("running") or (x.says("total") and not x.answers) for x in headings)
            if is_a_margin or (headings[0].says("initial") and not headings[0].says("to")):
                return True
        if any(name.says("setting") and not name.answers for name in run.first.names):
            return not run.before[:6].answers
        if names and names[0].is_one_point:
            return self.targets.point_at(value_in(run.first).result) == names[0].points[0]
        return run.before[:2].says("setting") and not names

    def _singles(self, items: Items) -> list[str]:
        """The answers that they name and that are one value."""
        return [word for word in items.answers if self.targets.is_single(word)]

    def _correct(self, run: Run) -> bool:
        """`…, sorry, should be 0.429` replaces the value before."""
        is_named = run.first.names or any(x.answers or x.index for x in run.before)
        is_a_remark = run.first.says("remark") and run.earlier[:2].says("correct")
        is_called_so = is_a_remark or run.before[:1].says("correct") or run.before[:3].says("should-be")
        if is_named or run.values[1:] or not self.book.last or not is_called_so:
            return False
        fact, steps = self.book.last
        if fact.target.is_numeric and run.size == fact.target.size:
            self.book.put(fact.target, fact.key, run.first, Sureness.BY_SENTENCE, steps)
        return run.first.is_used

    def _place_respectively(self, run: Run) -> bool:
        """`the single and complete distances are 15 and 26`"""
        words = [word for x in reversed(run.before + run.earlier) for word in self._singles(Items([x]))[:1]]
        if len(set(words)) == len(words) == len(run.values) > 1 and not run.earlier.values:
            for word, value in zip(words, run.values, strict=True):
                self._fill(word, run._replace(values=Items([value])), Items(), Sureness.BY_SENTENCE)
        return run.first.is_used

    def _place(self, run: Run) -> None:
        # The A of `c1 = A = (1, 1)` names nothing new.
        sides = [*run.names[:1], *(x for x in run.names[1:] if not x.is_group)]
        for name in [self._as_symbol(each, run) for each in sides] or [None]:
            for word, sureness in self._meaning.answers_meant(run, name):
                if self._fill(word, run, run.named(name), sureness):
                    self._also(word, run)
                    if name and not name.answers and not name.is_group and sureness > Sureness.BY_HEADING:
                        self._meaning.symbols[name.symbol] = word
                    break
        # In `false positives: … = 3`, the last value is the one named, whatever stands between.
        is_last = run.first is run.sentence.without("counted").back()
        if is_last and not run.first.is_used and run.sentence.says("colon"):
            sureness = Sureness.BY_HEADING if run.sentence.values[1:] else Sureness.BY_NAME
            for word in self._singles(run.sentence.until("colon"))[-1:]:
                self._fill(word, run._replace(before=run.before.having("total")), Items(), sureness)

    def _also(self, word: str, run: Run) -> None:
        """A sentence's only value may answer twice: `the diameter is d(A, B) = 5`, `5, between A and B`."""
        if Items(x for x in run.sentence if x is not run.first and not x.says("aside")).values:
            return
        topic = Item(answers=self.book.topic if run.sentence.says("so") else [])
        others = self._singles(run.first.names + run.before + run.earlier + [topic])
        if others and any(each.is_symmetric for each in self.targets.called(word)):
            word = others[0]
            self._fill(word, run, Items(), Sureness.BY_SENTENCE)
        pairs = [x.points for x in (*run.sentence, *run.first.names) if len(x.points) == 2]
        for target in self.targets.called(f"{word}_pair") if len(pairs) == 1 else ():
            self.book.write(Fact(target, (), "", run.first.line, Sureness.BY_SENTENCE, pairs[0]))

    def _as_symbol(self, name: Item, run: Run) -> Item | None:
        """Nothing for the end of a phrase. `E = 12` is a cost, unless it is in a list: `D = 8, E = 12`."""
        value = run.first
        if name.is_group:
            if name.answers and value.line - self._last_by_label > 1 and not value.says("object"):
                name.groups, name.roles = [], {"symbol"}
                return name
            self._last_by_label = value.line
            return Item(name.text, name.line, {"points"} | (value.roles & {"object"}), groups=name.groups)
        is_measured = value.says("object") and value.size == 1 and not run.sentence.says("moves", "new")
        if name.has_index and is_measured:
            return Item(name.text, name.line, {"object"}, index=name.index)  # `to c1 = 3` is a distance
        is_numeric = any(x.is_numeric for x in self.targets.called(*name.answers))
        is_short = name.text.isascii() and not name.text[3:]
        is_a_symbol = name.groups or name.has_index or name.says("symbol") or is_short
        is_a_name = is_numeric or "heights" in name.answers or (is_a_symbol and not name.says("filler"))
        return name if is_a_name else None
