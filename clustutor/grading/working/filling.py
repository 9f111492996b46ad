"""Writing a run of values into the cells of one answer, if they fit."""

from __future__ import annotations

from clustutor.grading.working.items import Item, Items, value_in
from clustutor.grading.working.keys import cells_meant, in_written_order
from clustutor.grading.working.notebook import Fact, Notebook, Steps, Sureness, result_of
from clustutor.grading.working.runs import Run, Text, texts_of
from clustutor.grading.working.targets import Key, Target, is_of_points
from clustutor.steps import Form

LONGEST_WAIT = 12  # lines


class Filling:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        # Values that wait for the rest of their row.
        self._waiting: dict[tuple[Target, Steps, tuple[Key, ...]], list[Text]] = {}

    def fill(self, word: str, run: Run, own: Items, sureness: Sureness) -> bool:
        """`own` are the run's names. One word may name several answers, such as two kinds of distance."""
        kinds: dict[tuple[bool, ...], list[Target]] = {}
        for each in self.targets.all:
            listed_as = (each.answer.listed_in, each.word, "distances" * run.before.says("join"))
            if each.answer.listed_in and word in listed_as and self._fill_list(each, run, own, sureness):
                return True
        for each in self.targets.called(word):
            is_of_a_merge = self.targets.joins and each.stems and (each.axes or each.answer.listed_in)
            if each.is_numeric and not is_of_a_merge:
                kinds.setdefault(tuple(map(is_of_points, each.axes)), []).append(each)
        targets = [self.book.target_for(each) for each in kinds.values()]
        targets.sort(key=lambda x: bool(x.labels_taken) != bool(own.groups))
        return any(self._fill(target, run, own, sureness) for target in targets)

    def _fill_list(self, target: Target, run: Run, own: Items, sureness: Sureness) -> bool:
        """`h2 = 4`, or all the heights at once."""
        texts, points = texts_of(run.values, 1), len(self.targets.points)
        named = Items(x for x in own if target.word in x.answers[:1])
        index = next((each for each in named.indexes if 0 < each < points), 0)
        is_keyed = own.indexes or any(x.groups for x in (*own, *run.before))
        are_all = max(2, len(self.targets.steps[target.stems[0]])) <= len(texts) < points
        if not index and (is_keyed or not are_all):
            return False
        for number, (item, text) in enumerate(texts[:1] if index else texts, index or 1):
            item.is_used = True
            self.book.write(Fact(target, (), text, item.line, sureness), (number,))
        return True

    def _fill(self, target: Target, run: Run, own: Items, sureness: Sureness) -> bool:
        texts = texts_of(run.values, target.size)
        is_one_number = run.size == len(run.values) == 1
        if not texts and is_one_number and not (target.axes or target.stems) and own and own[0].index:
            return self._fill_coordinate(target, run.first, own[0].index, sureness)
        if not texts or not _suits(target, run, own, sureness):
            return False
        cells = cells_meant(target, own, self._near(target, run), len(texts), self.book)
        may_begin_a_round = bool(own) or len(texts) * run.size > 1
        if not cells or self.book.is_settled(target, cells[0], run.text, sureness, may_begin_a_round):
            return False
        texts = _shared_out(texts, target, len(cells), run)
        if len(texts) > len(cells) or (len(texts) < len(cells) and not _may_wait(target, run, own, sureness)):
            return False
        cells = in_written_order(cells, target, run)
        if len(texts) < len(cells):
            place = target, self.book.steps_of(target), tuple(cells)
            waiting = [x for x in self._waiting.pop(place, []) if x[0].line >= run.first.line - LONGEST_WAIT]
            texts = waiting + texts if len(waiting + texts) <= len(cells) else texts
            if len(texts) < len(cells):
                self._waiting[place] = texts
                return True
        self._write(target, dict(zip(cells, texts, strict=True)), own + run.before + run.earlier, sureness)
        if target.size > run.size:
            run.values.mark_used()  # a point's coordinates, without brackets
        return True

    def _fill_coordinate(self, target: Target, item: Item, index: int, sureness: Sureness) -> bool:
        """`μ1` and `μ2` may be the coordinates of one answer."""
        found = self._waiting.setdefault((target, (), ()), [])
        found[index - 1 :] = [(item, value_in(item).result)]
        if len(found) == target.size:
            Items(each for each, _ in found).mark_used()
            self.book.write(Fact(target, (), f"({', '.join(x for _, x in found)})", item.line, sureness))
        return True

    def _near(self, target: Target, run: Run) -> Items:
        """The words that may say which cell is meant, the nearest first."""
        book, is_one_of_many = self.book, target.is_symmetric and run.earlier.values
        words = run.before + run.after + (run.earlier[-1:] if is_one_of_many else run.earlier)
        words = words.without("cell", "aside")
        near = Items(x for item in words for x in (item, *item.names[:1].without("heading")))
        is_done = book.subject.points in book.page(target) and not book.is_correcting
        has_many = run.values[1:] or any(len(group) > 1 for group in near.groups)
        is_apart = run.before.says("total") or run.headings or (target.is_symmetric and has_many)
        return near if is_done or is_apart else Items([*near, book.subject])

    def _write(self, target: Target, cells: dict[Key, Text], words: Items, sureness: Sureness) -> None:
        book = self.book
        book.note_counting(*(words.indexes if len(cells) < len(target.keys) else ()))
        is_restated = all(book.is_restated(target, key, text, words) for key, (_, text) in cells.items())
        for key, (item, text) in cells.items():
            item.is_used = True
            is_diagonal = target.is_symmetric and key[0] == key[1] and key not in target.keys
            if not is_diagonal and not is_restated:
                book.write(Fact(target, key, text, item.line, sureness, is_inferred=len(cells) > 1))
        if len(target.axes) == 2 and not target.is_symmetric:
            book.last_table = target.word


def _suits(target: Target, run: Run, own: Items, sureness: Sureness) -> bool:
    """A count is whole, a sum is no pair's, and a point's value is not that of a cluster or of all points."""
    if target.form is Form.COUNT:
        is_another_count = run.first.says("count") and not (run.after[0].stems or run.before.says("total"))
        return result_of(run.text).isdecimal() and not is_another_count
    if run.first.says("count") or (target.is_symmetric and run.headings.says("total")):
        return False
    lists = [x for x in run.before if x.is_group and x.says("remark") == run.first.says("remark")]
    is_of_a_point = not own and not target.labels_taken and any(x.is_one_point for x in lists)
    return sureness is Sureness.BY_NAME or not is_of_a_point


def _shared_out(texts: list[Text], target: Target, count: int, run: Run) -> list[Text]:
    if count == 1 < len(run.values) and run.first.says("equated") and texts[1:]:
        return texts_of(run.values[:1], target.size)
    if len(texts) == 1 < count == len(run.text.split(" / ")) and "=" not in run.text:
        return [(run.first, text) for text in run.text.split(" / ")]  # `A: 2.2 / 4.5`
    is_for_each = (run.after + run.before).says("each") and len(target.axes) == 1 > target.labels_taken
    return texts * count if is_for_each and len(texts) == 1 else texts


def _may_wait(target: Target, run: Run, own: Items, sureness: Sureness) -> bool:
    """Whether too few values may be the first of a row."""
    if target.is_symmetric:
        return not run.headings and bool(own.groups) and sureness is not Sureness.BY_SHAPE
    follows_a_cluster = any(x.is_group and x.is_used for x in run.before + run.earlier)
    is_a_cell = bool(run.headings) or run.after.says("to")
    return sureness is not Sureness.BY_SHAPE or is_a_cell or follows_a_cluster
