"""The mark scheme: how `check` gives the marks, for someone who marks by hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.titles import path_title
from clustutor.document.blocks import Block, Bullets, Section, Table
from clustutor.document.inline import Inline, Strong, spaced
from clustutor.exact import Num
from clustutor.papers.answers import request_title
from clustutor.problem.asking import Asked
from clustutor.problem.sharing import by_a_guess, down_to_a_half, is_halves
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Choice, Form, Layout, Result, formula
from clustutor.words import say


def mark_scheme(part: SolvedPart) -> list[Block]:
    """It is left out where there is nothing to share."""
    if not _has_scheme(part):
        return []
    rows: list[list[Inline]] = []
    for request in part.requests:
        answers = [answer for answer in part.asked if answer.request is request]
        lines = [[_shown(answer.marks), _given_for(answer, part.is_in_halves)] for answer in answers]
        if len(answers) == 1:
            rows.append([request_title(answers[0].scope, request, bare=True), *lines[0]])
        elif answers and len(set(map(repr, lines))) == 1:
            each = formula("{} × {}", len(answers), answers[0].marks.rounded(2))
            rows.append([request_title(answers[0].scope, request, bare=True), each, lines[0][1]])
        else:
            rows += [[path_title(a.scope, a.path), *line] for a, line in zip(answers, lines, strict=True)]
    header: list[Inline] = [
        Strong(say("solving.scheme")),
        say("solving.scheme.marks"),
        say("paper.scheme.part-marks"),
    ]
    columns = 3 if any(row[2] for row in rows) else 2
    return [Table(header[:columns], [row[:columns] for row in rows])]


def marking_rules(solution: Solution) -> list[Block]:
    """What holds for all the parts, said once at the end."""
    parts = [part for part in solution.parts if _has_scheme(part)]
    if not parts:
        return []
    rules = ["carry", "habit", "arithmetic"]
    rules += ["places"] * any(part.part.decimals for part in parts)
    rules += ["sets"] * any(_is_of_sets(answer) for part in parts for answer in part.asked)
    rules += ["halves"] * any(part.is_in_halves for part in parts)
    blocks: list[Block] = [Bullets([say(f"paper.rule.{rule}") for rule in rules])]
    if not all(part.is_in_halves for part in parts):
        blocks.append(paragraph("paper.rule.exact"))
    elif not all(is_halves(answer.marks) for part in parts for answer in part.asked):
        blocks.append(paragraph("paper.rule.too-few"))
    return [Section(say("paper.rules"), blocks)]


def _has_scheme(part: SolvedPart) -> bool:
    is_shared = sum(len(answer.cells) for answer in part.asked) > 1 or any(map(_guess_at, part.asked))
    return is_shared and (part.stated_marks is not None or part.is_in_halves)


def _given_for(answer: Asked, in_halves: bool) -> Inline:
    """Nothing for an answer that is right or wrong as a whole."""
    marks, in_halves = answer.marks, in_halves and is_halves(answer.marks)
    if guess := _guess_at(answer):
        scale = [(wrong, marks * (1 - wrong / guess)) for wrong in range(1, int(guess) + 1)]
        bands = _bands(scale, in_halves)
        is_set = answer.cells[0].entry.form is Form.SET
        return say("paper.scheme.set" if is_set else "paper.scheme.misplaced", bands=bands) if bands else ""
    count = sum(not cell.entry.steps[cell.key].is_given for cell in answer.cells) or len(answer.cells)
    if count == 1:
        return ""
    if not in_halves or is_halves(marks / count):
        return say("paper.scheme.each", marks=_shown(marks / count), count=count)
    bands = _bands([(right, marks * right / count) for right in range(count - 1, 0, -1)], in_halves)
    return say("paper.scheme.right", count=count, bands=bands) if bands else ""


def _bands(scale: Iterable[tuple[int, Num]], in_halves: bool) -> list[Inline]:
    """`7 → 3; 5 → 2.5`: the worst count that earns each mark above zero. The scale runs from good to bad."""
    worst = {down_to_a_half(marks) if in_halves else marks: count for count, marks in scale}
    bands: list[Inline] = [[n, "\u00a0→\u00a0", _shown(marks)] for marks, n in worst.items() if marks > 0]
    return spaced(bands, say("paper.semicolon"))


def _guess_at(answer: Asked) -> Num | None:
    """For a clustering or a set, the points that a guess would misplace: so many earn nothing."""
    cell = answer.cells[0]
    entry, points = cell.entry, len(answer.scope.data.labels)
    if entry.layout is Layout.ASSIGNMENT and len(answer.cells) == len(entry.steps):
        return by_a_guess(Counter(entry.values.values()).values())
    value: Any = entry.values[cell.key]
    if len(answer.cells) == 1 and entry.form is Form.PARTITION:
        return by_a_guess([*map(len, value), points - sum(map(len, value))])
    if len(answer.cells) == 1 and entry.form is Form.SET and not isinstance(entry.steps[cell.key], Choice):
        return by_a_guess([len(set(value) - {cell.key}), points - len(value)])
    return None


def _is_of_sets(answer: Asked) -> bool:
    return len(answer.cells) > 1 and answer.cells[0].entry.form in (Form.SET, Form.PARTITION)


def _shown(marks: Num) -> Inline:
    return Result(marks.rounded(2), marks.rounded(2) != marks)
