"""Which answers a run of numbers may be for: by its name, the words around it, the heading or its shape."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.grading.working.items import Item, any_says
from clustutor.grading.working.notebook import Notebook, Sureness
from clustutor.grading.working.runs import Run, is_initial, value_in

# With more words than this that mean nothing to the reader, a heading no longer speaks for a value.
MOST_PROSE = 6


class Meaning:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        # The answer that the last table of points and clusters was for.
        self.last_table: list[str] = []

    def answers_meant(
        self, run: Run, name: Item | None, headings: Sequence[Item], items: Sequence[Item]
    ) -> Iterator[tuple[str, Sureness]]:
        """From the surest sign to the least."""
        first = run.values[0]
        is_total = any_says((*first.names, *run.before[:4]), "total")
        if (
            is_total
            and self.book.last
            and not any(x.answers for x in (*first.names, *run.before))
            and not headings
        ):
            yield self.book.last[0].target.word.removeprefix("cluster_"), Sureness.BY_NAME
        close = [x for x in run.before if x.answers and not x.says("object", "aside")]
        spoken = [word for each in close for word in each.answers]
        if name and not name.groups and name.index is None and run.before and run.before[0] in close:
            yield from (
                (word, Sureness.BY_NAME) for word in run.before[0].answers if self.is_single(word)
            )  # `mean s`
        for each in filter(None, (name, *headings)):
            words = sorted(
                each.answers,
                key=lambda word: (word not in spoken[:1], word not in spoken, word not in self.book.topic),
            )
            if not (each.groups or each.index is not None or headings or self.book.subject):
                words.sort(key=lambda word: not self.is_single(word))
            sureness = Sureness.BY_SENTENCE if each.says("vague") else Sureness.BY_NAME
            yield from ((word, sureness) for word in self._with_kin(words, run, items))
        is_foreign = name is not None and name.index is None and not name.groups and not name.says("cluster")
        is_foreign = is_foreign and not (name is not None and name.says("final", "total", "result"))
        if name and name.answers and not name.is_group and name.index is None and not name.says("cluster"):
            return
        is_stated = first.says("equated") or any_says(run.before[:2], "is", "colon", "goes")
        for each in close:
            if not is_foreign or run.before.index(each) < 3:
                is_sure = is_stated and sum(x.says("word") for x in run.before[: run.before.index(each)]) < 4
                sureness = Sureness.BY_NAME if is_sure else Sureness.BY_SENTENCE
                yield from (
                    (word, sureness)
                    for word in self._with_kin(
                        sorted(each.answers, key=spoken.count, reverse=True), run, items
                    )
                )
        if is_foreign:
            return
        for each in (x for x in run.before if x.says("object") and not x.says("aside") and x.index is None):
            by_point = [
                word for word in each.answers if any(x.labels_taken == 1 for x in self.targets.called(word))
            ]
            yield from ((word, Sureness.BY_SENTENCE) for word in by_point)
        if len(run.after) > 1 and run.after[0].says("is", "of"):
            yield from ((word, Sureness.BY_SENTENCE) for each in run.after[:4] for word in each.answers)
        is_column_known = (
            not headings
            or not (
                headings[0].says("word", "formula", "sign")
                or (headings[0].answers and headings[0].index is None)
            )
            or headings[0].says("to")
            or (bool(headings[0].groups) and not headings[0].says("word"))
        )
        is_column_known = is_column_known and not any(x.says("total", "counted") for x in headings)
        if not is_column_known or sum(x.says("word") for x in run.before + run.after) > MOST_PROSE:
            return
        if headings and not any(x.groups or x.index is not None or x.says("to") for x in headings):
            return
        for each in run.earlier:
            if not each.says("object", "aside", "cell"):
                yield from ((word, Sureness.BY_HEADING) for word in each.answers)
        is_alone = (
            not any_says(run.before + run.after, "word") or first.says("equated") or len(run.values) > 1
        )
        if is_alone or name or len(value_in(first).parts) > 1:
            yield from ((word, Sureness.BY_HEADING) for word in self._with_kin(self.book.topic, run, items))
        yield from ((word, Sureness.BY_SHAPE) for word in self._fitting(run, name, headings))

    def is_single(self, word: str) -> bool:
        return any(each.keys == [()] for each in self.targets.called(word))

    def _with_kin(self, words: Sequence[str], run: Run, items: Sequence[Item]) -> list[str]:
        """A word also stands for answers that share its symbols: `SSE` of one cluster, `distance` squared."""
        found = []
        for word in words:
            is_squared = any_says(items, "squared") or any_says(run.values[0].names, "squared")
            if is_initial(run) and self.targets.called(f"initial_{word}"):
                return [f"initial_{word}"]
            squared = f"squared_{word}"
            if (is_squared or squared in self.book.topic[:1]) and "√" not in value_in(run.values[0]).text:
                found.append(squared)
            is_total = any_says((*run.values[0].names, *run.before), "total")
            is_for_one = not is_total and items[0].says("cluster") and items[0].index is not None
            found += [f"cluster_{word}"] if is_for_one else []
            symbols = {symbol for each in self.targets.called(word) for symbol in each.answer.symbols}
            if is_total and not self.is_single(word):
                found += [
                    x.word for x in self.targets.all if x.keys == [()] and symbols & set(x.answer.symbols)
                ]
            found.append(word)
            for target in self.targets.called(word)[:1]:
                symbols = set(target.answer.symbols)
                found += [
                    each.word
                    for each in self.targets.all
                    if symbols & set(each.answer.symbols) and each.word.startswith("cluster_")
                    if each.word != squared
                ]
        return found

    def _fitting(self, run: Run, name: Item | None, headings: Sequence[Item]) -> Iterator[str]:
        """With no word for it, a value may still fit only one kind of answer."""
        own = [each for each in (name, *headings) if each]
        near = [*run.before, *run.after, *run.earlier]
        groups = [group for each in (*own, *near) for group in each.groups]
        has_index = any(each.index is not None for each in (*own, *run.before))
        size = len(value_in(run.values[0]).parts)
        numeric = sorted((each for each in self.targets.all if each.is_numeric), key=lambda x: not x.is_asked)
        is_row = len(run.values) > 1 or size > 1 or any(x.index is not None for x in (*own, *run.after))
        if len([group for each in own for group in each.groups]) > 1 or (name and len(name.points) == 2):
            pairs = [each.word for each in numeric if each.is_symmetric]
            is_of_clusters = any(len(group) > 1 for each in headings for group in each.groups)
            if self.targets.joins and is_of_clusters:
                yield from (each.word for each in numeric if each.labels_taken == 2 and each.stems)
            asked_pairs = [each.word for each in numeric if each.is_symmetric and each.is_asked]
            yield from asked_pairs[-1:] or (pairs[:1] if len(pairs) == 1 or name else [])
        if (
            groups
            and len(groups[0]) == 1
            and (is_row or any_says(run.after[:1], "to"))
            and not (has_index and not headings and size > 1)
        ):
            tables = [each.word for each in numeric if len(each.axes) == 2 and each.labels_taken == 1]
            yield from (
                sorted(tables, key=lambda word: word not in self.last_table)[:1]
                if (self.last_table or any(each.is_asked and each.word in tables for each in numeric))
                else [word for word in tables if word == "distances"]
            )
        if has_index and not any(len(each.points) == 1 for each in own):
            lists = [each for each in numeric if len(each.axes) == 1 and not each.labels_taken]
            lists = [
                each
                for each in lists
                if each.size == size and (size > 1 or name) and self.targets.givens(each)
            ]
            yield from {each.word for each in lists} if len({each.word for each in lists}) == 1 else ()
        by_point = {
            each.word for each in numeric if each.is_asked and len(each.axes) == 1 == each.labels_taken
        }
        if (
            len(by_point) == 1
            and [len(group) for group in groups] == [1]
            and not any_says(near, "word", "to")
        ):
            yield from by_point
        asked = {each.word for each in numeric if each.is_asked}
        is_result = (
            any_says((*own, *run.before, *run.earlier), "result", "final") or "result" in self.book.topic
        )
        is_unknown = name is not None and name.index is not None and not name.answers and not headings
        is_bare = (not own or is_unknown) and not any_says(near, "word") and not groups and len(asked) == 1
        is_sole = sum(len(each.asked_keys) for each in numeric) == 1 and (
            run.values[0].says("equated") or any_says(run.before[:1], "is")
        )
        if is_result or is_bare or (is_sole and not has_index):
            fitting = {each.word for each in numeric if each.is_asked and each.size in (size, 1)}
            exact = {each.word for each in numeric if each.is_asked and each.size == size}
            yield from next((words for words in (exact, fitting) if len(words) == 1), ())
