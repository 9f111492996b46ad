"""The places to answer on a paper. Like the blank sheet, they give nothing away."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from clustutor.authoring.narration.titles import cell_title, own_title, stage_of, within
from clustutor.document.inline import Inline, Strong
from clustutor.papers.blank_sheet import form_hint, shown_answers
from clustutor.papers.wording import order_of
from clustutor.problem.asking import Asked
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Entry, Group, Layout, Name
from clustutor.tutor.prompts import how_to_type, sentence
from clustutor.tutor.questions import FITS_IN_A_ROW
from clustutor.words import say

MOST_ROUNDS = 100


class Box(NamedTuple):
    """For the cells whose keys are `start` and then one of `ends`; with no ends, all under `start`."""

    part: SolvedPart
    entry: Entry
    path: str
    start: tuple[Any, ...]
    ends: list[Any]
    # The pieces of key that are left, where it does not list them.
    axes: tuple[Any, ...] = ()
    # Whether it is of a round that there may not be.
    is_optional: bool = False
    label: str = ""

    @property
    def place(self) -> str:
        """Its name on an answer sheet."""
        return str(Name(self.part.name, self.path, self.start))

    @property
    def subject(self) -> Inline:
        if self.start:
            return cell_title(self.entry.scope, Name(self.part.name, self.path, self.start))
        return within(own_title(self.entry, self.path), self.path.split(".")[:-1])

    def prompt(self) -> Inline:
        text = sentence(self.entry, self.path, self.start, self.ends)
        if stage := stage_of(self.path):
            text = say("exam.another-round" if self.is_optional else "exam.in-stage", stage=stage, text=text)
        return say("tutor.prompt", text=Strong(say("exam.box", label=self.label, text=text)), how=self._how())

    def _how(self) -> Inline:
        if not self.axes:
            return how_to_type(self.part, self.entry, self.ends)
        if len(self.axes) == 2:
            return say("exam.table")
        if order := order_of(self.part, self.path.rpartition(".")[2]):
            return say("tutor.ordered", how=say("sheet.form.numbers"), order=order)
        return say("exam.by-group") if isinstance(self.axes[0], Group) else form_hint(self.entry, self.axes)


def question_label(part: SolvedPart) -> str:
    """`q1`, `b`. It begins with a letter, so that no box's label looks like a number."""
    name = re.sub(r"\s+", "-", part.name or "1")
    return name if name[0].isalpha() else f"q{name}"


def boxes(solution: Solution, answered: Collection[str]) -> list[Box]:
    """`answered` are places. Where each round is asked, a round appears once the one before has an answer."""
    return [
        box._replace(label=f"{question_label(part)}.{number}")
        for part in solution.parts
        for number, box in enumerate(_part_boxes(part, answered), 1)
    ]


def _part_boxes(part: SolvedPart, answered: Collection[str]) -> Iterator[Box]:
    first_round = shown_answers(part)
    answers = [each for each in part.asked if not each.request.is_for_each_round or each in first_round]
    each_round = [box for each in answers if each.request.is_for_each_round for box in _boxes(part, each)]
    for answer in answers:
        if not answer.request.is_for_each_round:
            yield from _boxes(part, answer)
        elif each_round:
            yield from _rounds(each_round, answered)
            each_round = []


def _rounds(first: list[Box], answered: Collection[str]) -> Iterator[Box]:
    rounds = [
        [box._replace(path=re.sub(r"round_\d+", f"round_{n}", box.path), is_optional=n > 1) for box in first]
        for n in range(1, MOST_ROUNDS + 1)
    ]
    begun = [n for n, each in enumerate(rounds, 1) if any(box.place in answered for box in each)]
    for each in rounds[: max(begun, default=0) + 1]:
        yield from each


def _boxes(part: SolvedPart, answer: Asked) -> Iterator[Box]:
    """One for the answer, or one for each row of a table that has a row for each point."""
    entry, keys = answer.cells[0].entry, [cell.name.key for cell in answer.cells]
    box, labels = Box(part, entry, answer.path, (), []), entry.scope.data.labels
    if entry.layout is Layout.ASSIGNMENT or not keys[0]:
        yield box
    elif answer.request.key:
        depth = next((n for n in range(len(keys[0]), 0, -1) if len({key[:n] for key in keys}) == 1), 0)
        yield box._replace(start=keys[0][:depth], axes=keys[0][depth:])
    elif len(keys[0]) == 1 and tuple(key[0] for key in keys) == labels:
        in_one_row = entry.form in FITS_IN_A_ROW
        yield from (
            [box._replace(ends=list(labels))] if in_one_row else (box._replace(start=key) for key in keys)
        )
    elif len(keys[0]) == 2 and (entry.layout is Layout.PAIRS or {key[0] for key in keys} == set(labels)):
        for start, row in groupby(keys, key=lambda key: key[:1]):
            yield box._replace(start=start, ends=[key[1] for key in row])
    else:
        # Any other keys, such as the clusters that are left, are themselves an answer.
        yield box._replace(axes=keys[0])
