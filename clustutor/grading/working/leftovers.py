"""A second look at the values that nothing named, for the answers that nothing gave.

Values that are written alike and follow each other form a series. An answer takes the last series that has
its shape, and several answers take theirs in the order of the working.
"""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.grading.working.items import Items, value_in
from clustutor.grading.working.keys import cells_meant, in_written_order
from clustutor.grading.working.notebook import Fact, Notebook, Steps, Sureness, result_of
from clustutor.grading.working.runs import Run, Text, texts_of
from clustutor.grading.working.targets import Key, Target
from clustutor.steps import Form

MOST_WORDS = 5  # that mean nothing to the reader, in the clause of a value
_COUNTERS = tuple("ijknNKt")  # as in `for k = 1, 2`


class Leftovers:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        self._series: list[list[Run]] = []
        # The series that may go on, by its symbol or its column's heading, and the size of a value.
        self._open: dict[tuple[str, int], list[Run]] = {}
        self._written: set[str] = set()

    def add(self, run: Run) -> None:
        name = run.first.names.at(0)
        is_a_symbol = not name.is_group and (name.says("heading", "formula") or not name.symbol[3:])
        # A value with no name may have the same place in each line: `b = 9 → 7/9`.
        lead = run.earlier.values.at(0)
        follows = lead.names.at(0).symbol if lead.is_used and not name.text else ""
        look = (name.symbol if is_a_symbol else "") or (follows and f"after {follows}"), run.size
        if run.first.is_used:
            # A value that has found its place ends a series, unless a symbol or a column holds it together.
            self._open = {key: series for key, series in self._open.items() if key[0]}
            return
        if look not in self._open or _is_keyed(self._open[look][-1]) != _is_keyed(run):
            self._open[look] = []
            self._series.append(self._open[look])
        self._open[look].append(run)

    def place(self) -> None:
        self._written = {target.word for (target, _), page in self.book.pages.items() if page}
        left = [runs for each in self._series if (runs := [x for x in each if not x.first.is_used])]
        # With no sign that the text is about this problem, a number in prose is no answer.
        left = [runs for runs in left if self._written or not _is_in_prose(runs[-1])]
        left.sort(key=lambda runs: runs[-1].first.line)
        numeric = []
        for target in self.targets.all:
            if target.answer.listed_in:
                if not all(self.book.page(target, steps) for steps in target.asked_at):
                    any(self._fill_steps(target, run) for runs in reversed(left) for run in reversed(runs))
            elif target.word in self._written:
                continue
            elif target.is_numeric:
                numeric.append(target)
            elif target.is_asked and target.form is Form.PARTITION and not self.targets.joins:
                any(self._fill_labels(target, runs) for runs in reversed(left))
        self._place_numbers(numeric, left)

    def _place_numbers(self, targets: Sequence[Target], left: list[list[Run]]) -> None:
        wanted = [(x, steps) for x in targets for steps in dict.fromkeys(x.asked_at)]
        wanted.sort(key=lambda each: (not each[1], each[1], each[0].order), reverse=True)
        is_one_each = [len(runs) for runs in left[-1:]] == [len(wanted)]
        for target, steps in wanted:
            places = reversed(range(len(left)))
            filled = (at for at in places if self._fill(target, steps, left[at], is_one_each))
            del left[next(filled, len(left)) + 1 :]
        # Working that was not asked may explain a slip, but only if one answer alone has its shape.
        unasked = [x for x in targets if not (x.is_asked or x.stems or self.targets.givens(x))]
        for runs in (each for each in left if all(map(_is_worked_out, each))):
            count = sum(len(run.values) for run in runs)
            fitting = [x for x in unasked if x.labels_taken == 1 and len(x.keys) == count > 1]
            if len(fitting) == 1:
                self._fill(fitting[0], (), runs, is_one_each=False)

    def _write(self, target: Target, key: Key, value: Text, steps: Steps) -> None:
        item, text = value
        item.is_used, points = True, key[1:] if key[:1] == ("point",) else ()
        self.book.write(Fact(target, key, text, item.line, Sureness.BY_ELIMINATION, points), steps)

    def _fill_steps(self, target: Target, run: Run) -> bool:
        """A number for each step, such as the heights of the merges."""
        texts, steps = texts_of(run.values, 1), sorted(set(target.asked_at))
        if len(texts) == len(steps) and self._suits(run, target):
            for step, text in zip(steps, texts, strict=True):
                self._write(target, (), text, step)
        return run.first.is_used

    def _fill_labels(self, target: Target, runs: Sequence[Run]) -> bool:
        """`A: 1, B: 1, C: 2`"""
        owners = [next((x.points for x in (*run.first.names, *run.before) if x.groups), ()) for run in runs]
        numbers = {run.first.whole_number for run in runs}
        counts_up = any(numbers == set(range(start, start + len(numbers))) for start in (0, 1))
        if counts_up and sorted(owners) == sorted((x,) for x in self.targets.points):
            for owner, run in zip(owners, runs, strict=True):
                self._write(target, ("point", *owner), (run.first, run.text), target.asked_at[0])
        return runs[0].first.is_used

    def _fill(self, target: Target, steps: Steps, runs: list[Run], is_one_each: bool) -> bool:
        """Takes from `runs` those that it uses. They may be the last ones, if the others lead up to them."""
        for start in range(max(len(runs) - len(target.keys), 0), len(runs)):
            first, tail = runs[start], runs[start:]
            is_stated = is_one_each or first.before[:3].says("is", "goes", "colon")
            is_concluded = first.sentence.says("so", "result", "final") or all(map(_is_worked_out, tail))
            is_a_result = (is_stated or is_concluded) and not _is_keyed(first)
            if (is_a_result or not start) and (cells := self._cells(target, tail)):
                for key, text in cells.items():
                    self._write(target, key, text, steps)
                del runs[start:]
                return True
        return False

    def _cells(self, target: Target, runs: Sequence[Run]) -> dict[Key, Text]:
        """Nothing unless the values are just as many as are due, and each name suits the answer."""
        texts = [texts_of(run.values, target.size) if self._suits(run, target) else [] for run in runs]
        due = target.asked_keys if sum(map(len, texts)) == len(target.asked_keys) else target.keys
        if not all(texts) or sum(map(len, texts)) != len(due):
            return {}
        found: dict[Key, Text] = {}
        for run, own in zip(runs, texts, strict=True):
            names = Items(x for x in run.first.names.without("filler") if x.groups or x.has_index)
            near = (run.before + run.after + run.earlier).without("cell", "aside")
            keys = in_written_order(cells_meant(target, names, near, len(own), self.book), target, run)
            found.update(zip([x for x in keys if x in due and x not in found], own, strict=False))
        return found if len(found) == len(due) else {}

    def _suits(self, run: Run, target: Target) -> bool:
        for name in run.first.names:
            # The symbol of an answer that is complete may stand for another.
            is_a_symbol = name.says("symbol") and name.answers
            is_free = name.answers[0] in self._written if is_a_symbol else name.is_group or name.has_index
            if name.text in _COUNTERS or (name.answers and target.word not in name.answers and not is_free):
                return False
        is_whole = target.form is not Form.COUNT or result_of(run.text).isdecimal()
        is_plain = (run.before + run.after).unknown_words <= MOST_WORDS
        return is_whole and is_plain and not run.values.says("count")


def _is_keyed(run: Run) -> bool:
    return any(len(x.points) == 1 for x in (*run.first.names, *run.before[:2]))


def _is_worked_out(run: Run) -> bool:
    return all(item.says("equated") or "/" in value_in(item).text for item in run.values)


def _is_in_prose(run: Run) -> bool:
    return not _is_worked_out(run) and (run.sentence.unknown_words > 2 or run.before.says("word"))
