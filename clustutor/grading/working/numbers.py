"""Placing a sentence's numbers and points. Names come first, then the words around, then the heading."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clustutor.grading.working.items import Item, Value, any_says, clause_after, clause_before
from clustutor.grading.working.keys import Mentions, cells_meant
from clustutor.grading.working.notebook import Fact, Notebook, Steps, Sureness
from clustutor.grading.working.targets import Key, Target
from clustutor.steps import Form, Group

# With more words than this that mean nothing to the reader, a heading no longer speaks for a value.
MOST_PROSE = 6


class Run(NamedTuple):
    """Values with nothing but commas between them, and the words around them."""

    values: list[Item]
    before: list[Item]  # in its clause, the nearest first
    after: list[Item]
    earlier: list[Item]  # in the sentence, the nearest first


class Numbers:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        # Values that wait for the rest of their row.
        self._waiting: dict[tuple[Target, Steps, tuple[Key, ...]], list[tuple[Item, str]]] = {}
        self._by_shape: list[str] = []
        self._last_by_label = -2

    def read(self, items: Sequence[Item]) -> None:
        for run in _runs(items):
            if not self._correct(run):
                self._place(run, items)

    def _correct(self, run: Run) -> bool:
        """`…, sorry, should be 0.429` replaces the value before."""
        first, last = run.values[0], self.book.last
        if not last or first.names or any(x.answers or x.index for x in run.before) or len(run.values) > 1:
            return False
        fact, steps = last
        is_meant = any_says(run.before[:3], "should-be") and fact.target.is_numeric
        if not is_meant or len(_value(first).parts) != fact.target.size:
            return False
        first.is_used = True
        self.book.page(fact.target, steps)[fact.key] = Fact(
            fact.target, fact.key, _value(first).text, first.line, fact.sureness, is_inferred=True
        )
        return True

    def _place(self, run: Run, items: Sequence[Item]) -> None:
        first = run.values[0]
        equated = [name for name in first.names if not name.says("heading")]
        headings = [name for name in first.names if name.says("heading")]
        if self._is_given(run, equated):
            for value in run.values:
                value.is_used = value.says("in-cell") or self.targets.states(_value(value).result)
            return
        names: Sequence[Item | None] = equated or [None]  # type: ignore[list-item]
        for written in names:
            name = self._as_symbol(written, first)
            own = [name, *headings] if name else headings
            for word, sureness in self._answers_meant(run, name, headings, items):
                targets = [each for each in self.targets.called(word) if each.is_numeric]
                if self._try(word, targets, run, own, sureness):
                    self._also(word, run, name, items)
                    break

    def _also(self, word: str, run: Run, name: Item | None, items: Sequence[Item]) -> None:
        """A sentence's only value may answer twice: `the diameter is d(A, B) = 5`, `5, between A and B`."""
        values = [x for x in items if x.value and not x.says("aside")]
        if len(values) > 1:
            return
        if name and len(name.groups) == 2:
            words = [each for x in (*run.before, *run.earlier)[:4] for each in x.answers]
            words = [*(each for x in values[0].names for each in x.answers), *words]
            if word := next((each for each in words if self._is_single(each)), ""):
                self._try(
                    word,
                    [x for x in self.targets.called(word) if x.is_numeric],
                    run,
                    [],
                    Sureness.BY_SENTENCE,
                )
        pairs = [x.points for x in (*items, *values[0].names) if len(x.points) == 2]
        for target in self.targets.called(f"{word}_pair") if len(pairs) == 1 else ():
            self.book.write(Fact(target, (), "", values[0].line, Sureness.BY_SENTENCE, pairs[0]))

    def _as_symbol(self, name: Item | None, value: Item) -> Item | None:
        """`E = 12` is a cost, unless it stands in a list such as `D = 8, E = 12`."""
        if (
            name
            and not name.groups
            and name.index is None
            and not name.says("symbol")
            and not self._is_numeric(name)
        ):
            return None if len(name.text) > 3 or not name.text.isascii() else name  # the end of a phrase
        if name is None or not name.is_group:
            return name
        is_in_a_list = value.line - self._last_by_label <= 1
        if name.answers and not is_in_a_list:
            return Item(name.text, name.line, {"symbol"}, name.answers)
        self._last_by_label = value.line
        return Item(name.text, name.line, {"points"}, groups=name.groups)

    def _is_given(self, run: Run, names: Sequence[Item]) -> bool:
        """A setting, a point's coordinates, or what the method starts from."""
        if _is_initial(run) and not any(x.groups and x.answers for x in names):
            return not any(each.word.startswith("initial_") for each in self.targets.all)
        headings = run.values[0].names[-2:] if run.values[0].says("in-cell") else []
        if any(x.says("running") or (x.says("total") and not x.answers) for x in headings):
            return True  # a table's margin
        if any(name.says("setting") and not name.answers for name in run.values[0].names):
            return not any(each.answers for each in run.before[:6])
        if names and names[0].is_group and len(names[0].points) == 1:
            return self.targets.point_at(_value(run.values[0]).result) == names[0].points[0]
        return any_says(run.before[:2], "setting") and not names

    def _answers_meant(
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
                (word, Sureness.BY_NAME) for word in run.before[0].answers if self._is_single(word)
            )  # `mean s`
        for each in filter(None, (name, *headings)):
            words = sorted(
                each.answers,
                key=lambda word: (word not in spoken[:1], word not in spoken, word not in self.book.topic),
            )
            if not (each.groups or each.index is not None or headings or self.book.subject):
                words.sort(key=lambda word: not self._is_single(word))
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
                yield from ((word, sureness) for word in self._with_kin(each.answers, run, items))
        if is_foreign:
            return
        if len(run.after) > 1 and run.after[0].says("is", "of"):
            yield from ((word, Sureness.BY_SENTENCE) for each in run.after[:4] for word in each.answers)
        is_column_known = (
            not headings
            or not (
                headings[0].says("word", "formula", "sign")
                or (headings[0].answers and headings[0].index is None)
            )
            or headings[0].says("to")
            or bool(headings[0].groups)
        )
        is_column_known = is_column_known and not any(x.says("total", "counted") for x in headings)
        if not is_column_known or sum(x.says("word") for x in run.before + run.after) > MOST_PROSE:
            return
        if first.says("in-cell") and not (headings[0].groups or headings[1].groups or headings[0].index):
            if headings[1].index is None and not headings[0].says("to"):
                return
        for each in run.earlier:
            if not each.says("object", "aside", "cell"):
                yield from ((word, Sureness.BY_HEADING) for word in each.answers)
        is_alone = (
            not any_says(run.before + run.after, "word") or first.says("equated") or len(run.values) > 1
        )
        if is_alone or name or len(_value(first).parts) > 1:
            yield from ((word, Sureness.BY_HEADING) for word in self._with_kin(self.book.topic, run, items))
        yield from ((word, Sureness.BY_SHAPE) for word in self._fitting(run, name, headings))

    def _is_numeric(self, name: Item) -> bool:
        return (
            any(each.is_numeric for word in name.answers for each in self.targets.called(word))
            or "heights" in name.answers
        )

    def _is_single(self, word: str) -> bool:
        return any(each.keys == [()] for each in self.targets.called(word))

    def _with_kin(self, words: Sequence[str], run: Run, items: Sequence[Item]) -> list[str]:
        """A word also stands for answers that share its symbols: `SSE` of one cluster, `distance` squared."""
        found = []
        for word in words:
            is_squared = any_says(items, "squared") or any_says(run.values[0].names, "squared")
            if _is_initial(run) and self.targets.called(f"initial_{word}"):
                return [f"initial_{word}"]
            squared = f"squared_{word}"
            if (is_squared or squared in self.book.topic[:1]) and "√" not in _value(run.values[0]).text:
                found.append(squared)
            is_total = any_says((*run.values[0].names, *run.before), "total")
            is_for_one = not is_total and items[0].says("cluster") and items[0].index is not None
            found += [f"cluster_{word}"] if is_for_one else []
            symbols = {symbol for each in self.targets.called(word) for symbol in each.answer.symbols}
            if is_total and not self._is_single(word):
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
        size = len(_value(run.values[0]).parts)
        numeric = sorted((each for each in self.targets.all if each.is_numeric), key=lambda x: not x.is_asked)
        is_row = len(run.values) > 1 or size > 1 or any(x.index is not None for x in (*own, *run.after))
        if len([group for each in own for group in each.groups]) > 1 or (name and len(name.points) == 2):
            pairs = [each.word for each in numeric if each.is_symmetric]
            is_of_clusters = any(len(group) > 1 for each in headings for group in each.groups)
            if self.targets.joins and is_of_clusters:
                yield from (each.word for each in numeric if each.labels_taken == 2 and each.stems)
            yield from pairs[:1] if len(pairs) == 1 or name else []
        if (
            groups
            and len(groups[0]) == 1
            and (is_row or any_says(run.after[:1], "to"))
            and not (has_index and not headings and size > 1)
        ):
            tables = [each.word for each in numeric if len(each.axes) == 2 and each.labels_taken == 1]
            yield from (
                sorted(tables, key=lambda word: word not in self._by_shape)[:1]
                if (self._by_shape or any(each.is_asked and each.word in tables for each in numeric))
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
        is_bare = not own and not any_says(near, "word") and not groups and len(asked) == 1
        is_sole = sum(len(each.asked_keys) for each in numeric) == 1 and run.values[0].says("equated")
        if is_result or is_bare or (is_sole and not has_index):
            fitting = {each.word for each in numeric if each.is_asked and each.size in (size, 1)}
            exact = {each.word for each in numeric if each.is_asked and each.size == size}
            yield from next((words for words in (exact, fitting) if len(words) == 1), ())

    def _try(self, word: str, targets: list[Target], run: Run, own: list[Item], sureness: Sureness) -> bool:
        listed = [each for each in self.targets.all if each.answer.listed_in == word]
        if listed and not targets:
            return self._fill_list(listed[0], run, own, sureness)
        by_axes: dict[tuple[type, ...], list[Target]] = {}
        for each in targets:
            by_axes.setdefault(
                tuple(int if isinstance(axis[0], int) else type(axis[0]) for axis in each.axes), []
            ).append(each)
        kinds = [self.book.target_for(each) for each in by_axes.values()]
        has_clusters = any(len(group) > 1 for name in own for group in name.groups) or any(
            len(name.groups) == 1 for name in own[:1] if name.answers
        )
        kinds.sort(key=lambda each: any(isinstance(axis[0], Group) for axis in each.axes) != has_clusters)
        has_points = any(name.groups for name in own)
        kinds.sort(key=lambda each: bool(each.labels_taken) != has_points)
        return any(self._fill(target, run, own, sureness) for target in kinds)

    def _fill_list(self, target: Target, run: Run, own: list[Item], sureness: Sureness) -> bool:
        """`h2 = 4`, or all the heights at once."""
        texts = _texts(run.values, 1)
        index = next((name.index for name in own if name.index), None)
        count = len(self.targets.steps[target.stems[0]])
        if index is None and (len(texts) < 2 or not count <= len(texts) < len(self.targets.data.labels)):
            return False
        for number, (item, text) in enumerate(texts[:1] if index else texts, index or 1):
            item.is_used = True
            self.book.write(Fact(target, (), text, item.line, sureness), (number,))
        return True

    def _fill_coordinate(self, target: Target, item: Item, index: int, sureness: Sureness) -> bool:
        """`μ1` and `μ2` may be the coordinates of one answer."""
        if len(_value(item).parts) > 1:
            return False
        found = self._waiting.setdefault((target, (), ()), [])
        found[index - 1 :] = [(item, _value(item).result)]
        if len(found) == target.size:
            for each, _ in found:
                each.is_used = True
            self.book.write(
                Fact(target, (), f"({', '.join(text for _, text in found)})", item.line, sureness)
            )
        return True

    def _fill(self, target: Target, run: Run, own: list[Item], sureness: Sureness) -> bool:
        book, texts = self.book, _texts(run.values, target.size)
        if (
            not texts
            and target.keys == [()]
            and not target.stems
            and len(run.values) == 1
            and own
            and own[0].index
        ):
            return self._fill_coordinate(target, run.values[0], own[0].index, sureness)
        if not texts or (target.form is Form.COUNT and not re.search(r"(?<![.\d])\d+$", texts[0][1])):
            return False
        if run.values[0].says("count") and not (target.form is Form.COUNT and run.after[0].stems):
            return False
        if target.answer.listed_in and self.targets.joins:
            return False  # a merge's height goes with its merge
        subject = (
            [Item("", 0, groups=[book.subject])]
            if book.subject and not any_says(run.before, "total") and not run.values[0].says("in-cell")
            else []
        )
        earlier = (
            run.earlier[-1:] if target.is_symmetric and any(x.value for x in run.earlier) else run.earlier
        )
        near = [x for x in (*run.before, *run.after, *earlier) if not x.says("cell", "aside")]
        near = [
            each
            for item in near
            for each in (item, *item.names[:1])
            if not each.says("heading") or each is item
        ]
        if sureness < Sureness.BY_NAME and not target.labels_taken and not own:
            if any(each.is_group and len(each.points) == 1 for each in run.before):
                return False
        is_of_a_point = any(
            x.is_group and len(x.points) == 1 and y.says("of")
            for x, y in zip(run.before, run.before[1:], strict=False)
        )
        if is_of_a_point and not own and target.keys == [()]:
            return False
        cells = cells_meant(target, Mentions(own, [*near, *subject]), len(texts), book)
        if cells is None or (len(cells) > 1 and len(target.keys) > len(cells) == 0):
            return False
        if len(cells) == 1 and len(texts) > 1 and run.values[0].says("equated") and len(run.values) > 1:
            texts = _texts(run.values[:1], target.size)
        if len(texts) > len(cells):
            return False
        is_in_order = len(cells) > 1
        if (
            len(texts) == 1 < len(cells)
            and any_says((*run.after, *run.before), "each")
            and len(target.axes) == 1
        ):
            texts = texts * len(cells)
        elif len(texts) < len(cells):
            if target.is_symmetric and not any(name.groups for name in own):
                return False
            if (
                sureness is Sureness.BY_SHAPE
                and not run.values[0].says("in-cell")
                and not any_says(run.after, "to")
            ):
                return False
            place = target, book.steps_of(target), tuple(cells)
            waiting = [each for each in self._waiting.pop(place, []) if each[0].line >= texts[0][0].line - 12]
            texts = waiting + texts if len(waiting + texts) <= len(cells) else texts
            if len(texts) < len(cells):
                self._waiting[place] = texts
                return True
        words = [*own, *run.before, *run.earlier]
        is_restated = all(
            book.is_restated(target, key, text, words) for key, (_, text) in zip(cells, texts, strict=True)
        )
        for key, (item, text) in zip(cells, texts, strict=True):
            item.is_used = True
            is_diagonal = (
                len(key) == 2 and key[0] == key[1] and target.is_symmetric and key not in target.keys
            )
            if not is_diagonal and not is_restated:
                book.write(Fact(target, key, text, item.line, sureness, is_inferred=is_in_order))
        if len(target.axes) == 2 and not target.is_symmetric:
            self._by_shape = [target.word]
        return True


def _is_initial(run: Run) -> bool:
    start = next((x for x in (*run.before, *run.earlier) if x.says("initial", "new", "so", "goes")), None)
    return start.says("initial") if start else run.values[0].says("as-initial")


def _value(item: Item) -> Value:
    assert item.value is not None
    return item.value


def _texts(values: Sequence[Item], size: int) -> list[tuple[Item, str]]:
    """A bracket is one value if it has the right size, and else a list of them."""
    texts = []
    for item in values:
        value = _value(item)
        if len(value.parts) == size:
            texts.append((item, value.text))
        elif size == 1:
            texts += [(item, part) for part in value.parts]
        elif (
            len(value.parts) > size
            and len(value.parts) % size == 0
            and sum(map(value.result.count, ")]")) > 1
        ):
            rows = (value.parts[at : at + size] for at in range(0, len(value.parts), size))
            texts += [(item, f"({', '.join(row)})") for row in rows]
        elif len(values) == size and all(len(_value(each).parts) == 1 for each in values):
            return [(item, f"({', '.join(_value(each).result for each in values)})")]
        else:
            return []
    return texts


def _runs(items: Sequence[Item]) -> Iterator[Run]:
    run: Run | None = None
    passed = 0
    for at, item in enumerate(items):
        if item.value is None or item.is_used or item.says("aside"):
            continue
        gap = [each for each in items[passed:at] if not each.says("unit", "filler")]
        is_bare = all(name.says("heading") for name in item.names)
        is_next = all(each.says("comma", "and", "or", "goes", "sign") and not each.answers for each in gap)
        if run and is_next and is_bare and len(item.value.parts) == len(_value(run.values[0]).parts):
            if any_says(gap, "or"):
                last = run.values[-1]
                last.value, item.is_used = (
                    _value(last)._replace(text=f"{_value(last).text} or {item.value.text}"),
                    True,
                )
            elif any_says(gap, "goes") and any(
                x.index is not None for x in (*run.before, *run.values[0].names)
            ):
                run.values[-1].is_used, item.names = True, run.values[-1].names  # `c1: (0, 1) → (1, 1)`
                run.values[-1] = item
            else:
                run.values.append(item)
            run.after[:] = _tail(items, at)
        else:
            if run:
                yield run
            before = [each for each in clause_before(items, at) if not run or each not in run.after]
            taken = [each for each in run.after if each.says("object")] if run else []
            earlier = [each for each in reversed(items[:at]) if each not in before and each not in taken]
            run = Run([item], before, _tail(items, at), [] if item.says("in-cell") else earlier)
        passed = at + 1
    if run:
        yield run


def _tail(items: Sequence[Item], at: int) -> list[Item]:
    """The words after a value that are about it, as in `3 from B`."""
    after = [each for each in clause_after(items, at) if not each.says("unit")]
    is_about_it = after and (after[0].says("to", "of", "is", "each", "remark") or items[at].says("count"))
    return after if is_about_it else []
