"""Which answers a run of numbers may be for: by its name, the words around it, the heading or its shape."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from clustutor.grading.working.items import Item, Items
from clustutor.grading.working.notebook import Notebook, Sureness
from clustutor.grading.working.runs import Run, is_initial
from clustutor.grading.working.targets import Target

# With more words than this that mean nothing to the reader, a heading no longer speaks for a value.
MOST_PROSE = 6
Guess = tuple[str, Sureness]


class Meaning:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        # The student's own symbols, and what the words beside them have shown them to mean.
        self.symbols: dict[str, str] = {}

    def answers_meant(self, run: Run, name: Item | None) -> Iterator[Guess]:
        """From the surest sign to the least. `name` is the left side of its equation."""
        yield from self._by_name(run, name)
        is_plain = name is not None and name.index is None and not name.says("cluster")
        if name and is_plain and name.answers and not name.is_group:
            return
        # A symbol of the student's own, such as `Z`, is explained by the words just before it or not at all.
        is_own = name and is_plain and not name.groups and not name.says("final", "total", "result")
        yield from self._by_clause(run, reach=3 if is_own else len(run.before))
        if name and name.symbol in self.symbols and not is_own:
            yield self.symbols[name.symbol], Sureness.BY_SENTENCE
        if not is_own and self._may_be_inferred(run):
            yield from ((word, Sureness.BY_HEADING) for word in self._by_heading(run, name))
            yield from ((word, Sureness.BY_SHAPE) for word in self._by_shape(run, name))

    def _is_due(self, word: str) -> bool:
        return any(x.is_asked and len(self.book.page(x)) < len(x.keys) for x in self.targets.called(word))

    def _by_name(self, run: Run, name: Item | None) -> Iterator[Guess]:
        first, spoken = run.first, run.cues.answers
        is_total = (first.names + run.before[:4]).says("total")
        is_unnamed = not run.headings and not (first.names + run.before).answers
        summed = self.book.last[0].target.word.removeprefix("cluster_") if self.book.last else ""
        if is_total and is_unnamed and not (run.before + run.after).says("counted"):
            yield from [(summed, Sureness.BY_NAME)] * self.targets.is_single(summed)
        is_single, topic = self.targets.is_single, self.book.topic
        is_keyed = name and (name.groups or name.has_index)
        is_vague = name and not is_keyed and not (name.answers and all(map(is_single, name.answers)))
        # The word just before a symbol may say more than it does: `mean s`, `the density p1`.
        for word in run.before[:1].answers if name and run.cues[:1] == run.before[:1] else ():
            if (is_single(word) and is_vague) or (name and name.has_index and not is_single(word)):
                yield word, Sureness.BY_NAME
        for each in run.named(name):
            # Of the answers that share a symbol, that which was spoken of last.
            words = sorted(each.answers, key=lambda x: (x not in topic, not self._is_due(x)))
            words.sort(key=lambda x: (x not in spoken[:1], x not in spoken))
            if not (each.groups or each.index is not None or run.headings or self.book.subject.groups):
                words.sort(key=lambda word: not self.targets.is_single(word))
            sureness = Sureness.BY_SENTENCE if each.says("vague") else Sureness.BY_NAME
            yield from ((word, sureness) for word in self._with_kin(words, run))

    def _by_clause(self, run: Run, reach: int) -> Iterator[Guess]:
        """`the SSE is 12`, `to its own cluster: 3`, `12 is the SSE`"""
        spoken = run.cues.answers
        is_stated = run.first.says("equated") or run.before[:2].says("is", "colon", "goes")
        for at, each in enumerate(run.before[:reach]):
            if each in run.cues:
                is_outright = each.says("symbol") and not run.before[:at].without("of")  # `SSE 146`
                is_sure = is_outright or (is_stated and run.before[:at].unknown_words < 4)
                words = sorted(each.answers, key=lambda x: (-spoken.count(x), not self._is_due(x)))
                for word in self._with_kin(words, run):
                    yield word, Sureness.BY_NAME if is_sure else Sureness.BY_SENTENCE
        if not run.after[:1].says("to"):
            yield from ((word, Sureness.BY_SENTENCE) for each in run.after[:4] for word in each.answers)

    def _may_be_inferred(self, run: Run) -> bool:
        """Not in the midst of prose, nor in a column that is for something else."""
        is_a_sum = (run.first.names + run.before[:2]).says("total") and not run.headings
        if (run.before + run.after).unknown_words > MOST_PROSE or is_a_sum:
            return False
        if not run.headings:
            return True
        column = run.headings[0]
        is_other = column.says("word", "formula", "sign") or (bool(column.answers) and column.index is None)
        is_of_a_point = column.says("to") or (bool(column.groups) and not column.says("word"))
        is_keyed = any(x.groups or x.index is not None or x.says("to") for x in run.headings)
        return is_keyed and (is_of_a_point or not is_other) and not run.headings.says("total", "counted")

    def _by_heading(self, run: Run, name: Item | None) -> Iterator[str]:
        """What the sentence spoke of earlier, and else the lines above."""
        words = list(self._with_kin(run.earlier.without("object", "aside", "cell").answers, run))
        is_alone = not (run.before + run.after).says("word") or run.first.says("equated")
        if is_alone or name or len(run.values) > 1 or run.size > 1:
            words += self._with_kin(self.book.topic, run)
        for word in words:
            targets = self.targets.called(word)
            is_measured = not run.after[:1].says("to") or any(x.labels_taken for x in targets)
            # With a symbol of its own, such as `Pr[A]`, it is not one more of the values above.
            is_another = name is not None and bool(name.groups) and not name.is_group and not name.answers
            is_done = any(self.book.page(x) or not x.is_asked for x in targets[:1])
            if is_measured and not (is_another and is_done):
                yield word

    def _with_kin(self, words: Iterable[str], run: Run) -> Iterator[str]:
        """A word also stands for answers that share its symbols: `SSE` of one cluster, `distance` squared."""
        first = run.first
        is_squared = (run.sentence + first.names).says("squared")
        is_total = (first.names + run.before).says("total")
        context = [*run.before, *run.earlier, *run.sentence[0].names, self.book.subject]
        numbered = [x for x in context if x.says("cluster", "ordinal") and x.index is not None]
        for word in words:
            if is_initial(run) and self.targets.called(f"initial_{word}"):
                yield f"initial_{word}"
                return
            if (is_squared or f"squared_{word}" in self.book.topic[:1]) and "√" not in run.text:
                yield f"squared_{word}"
            by_cluster = self.targets.called(f"cluster_{word}", f"cluster_{word}s")[:1]
            for each in by_cluster if numbered and not is_total else ():
                is_open = (self.book.position(numbered[0].index or 0),) not in self.book.page(each)
                if is_open and (each.is_asked or not run.before.says("so")):
                    yield each.word
            symbols = {symbol for each in self.targets.called(word) for symbol in each.answer.symbols}
            kin = [each for each in self.targets.all if symbols & set(each.answer.symbols)]
            if is_total and not self.targets.is_single(word):
                yield from (each.word for each in kin if each.keys == [()])
            if is_total or not (by_cluster and self._is_a_share(word, run)):
                yield word
            yield from (each.word for each in kin if each.word.startswith("cluster_"))

    def _is_a_share(self, word: str, run: Run) -> bool:
        """After the whole: `the SSE of the lower group is 42`, `the SSE is 42 here and 104 there`."""
        items, at = run.sentence, run.sentence.index(run.values[-1])
        words, rest = run.before + items.clause_after(at), items[at + 1 :].without("aside", "count", "object")
        if words.says("new", "final", "each", "or", "to") or not words.says("word", "leaving", "points"):
            return False
        fellow = [x for x in rest.values[:1] if not (x.names or items.clause_before(items.index(x)).answers)]
        is_of_one = any(x.text.removesuffix("'s") in ("cluster", "group") for x in words)
        return bool(fellow or is_of_one) and any(map(self.book.page, self.targets.called(word)))

    def _by_shape(self, run: Run, name: Item | None) -> Iterator[str]:
        """With no word for it, a value may still fit only one kind of answer."""
        own = run.named(name)
        numeric = sorted((each for each in self.targets.all if each.is_numeric), key=lambda x: not x.is_asked)
        has_index = bool((own + run.before + run.earlier.having("cluster").without("object")).indexes)
        # A number for two points is their distance.
        if len(own.groups) > 1 or (name and len(name.points) == 2):
            pairs = [each for each in numeric if each.is_symmetric and not each.stems]
            asked = [each for each in pairs if each.is_asked]
            yield from (x.word for x in asked[-1:] or (pairs[:1] if len(pairs) == 1 or name else []))
        if self._is_row_of_a_point(run, own, has_index):
            yield from self._table_of_points(numeric)
        yield from self._parameter(run, name, has_index)

    def _table_of_points(self, numeric: Sequence[Target]) -> list[str]:
        """That which was last written to, or else one that is asked, or else the distances."""
        tables = [each for each in numeric if len(each.axes) == 2 and each.labels_taken == 1]
        tables.sort(key=lambda x: (x.word != self.book.last_table, not x.is_asked, x.word != "distances"))
        return [x.word for x in tables[:1] if x.is_asked or x.word in (self.book.last_table, "distances")]

    def _parameter(self, run: Run, name: Item | None, has_index: bool) -> Sequence[str]:
        """What goes with a cluster, or comes once for each, is the one parameter that has its size."""
        own = run.named(name)
        lists = [x for x in self.targets.all if x.is_numeric and len(x.axes) == 1 and not x.labels_taken]
        lists = [x for x in lists if x.size == run.size and self.targets.givens(x)]
        if not lists or any(len(x.points) == 1 for x in own.without("braced")):
            return []
        is_for_each = len(run.values) == len(lists[0].keys)
        is_listed = run.size > 1 and (has_index or self.book.subject.has_index or is_for_each)
        is_of_a_cluster = (has_index and name) or _follows_a_cluster(run) or own.says("braced")
        words = list({x.word for x in lists})
        return words if len(words) == 1 and (is_listed or is_of_a_cluster) else []

    def _is_row_of_a_point(self, run: Run, own: Items, has_index: bool) -> bool:
        subject, labels = self.book.subject, self.targets.points
        groups = (own + run.before + run.after + run.earlier).groups + subject.groups
        groups = groups or ([labels] if len(labels) == 1 and not self.targets.states(run.text) else [])
        if not groups or len(groups[0]) > 1 or (has_index and not run.headings and run.size > 1):
            return False
        is_numbered = has_index or any(x.has_index for x in (subject, *run.after))
        is_a_cell = (run.after[:1] + run.headings).says("to") or len(groups) == 2 == len(run.headings)
        return len(run.values) * run.size > 1 or is_numbered or is_a_cell


def _follows_a_cluster(run: Run) -> bool:
    words = run.before + run.earlier
    listed = words.having("points").at(0)
    is_a_cluster = listed.is_used and (len(listed.points) > 1 or listed.says("braced"))
    return is_a_cluster and not listed.says("object") and len(words.until("points")) < 3
