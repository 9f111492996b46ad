"""The blank answer sheet. It gives nothing away, not even the number of rounds."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from clustutor.authoring.narration.titles import own_title
from clustutor.data import Label
from clustutor.document.inline import Inline
from clustutor.document.voice import Voice
from clustutor.papers.marks import part_marks
from clustutor.papers.wording import empty_set_rule, order_of, places_rule
from clustutor.papers.worked import problem_title
from clustutor.problem.asking import Asked
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Entry, Form, Group, Layout
from clustutor.steps.entry import key_pieces
from clustutor.steps.kinds import NUMERIC
from clustutor.words import Message, exam_language, say

COMMENT_COLUMN = 28
MOST_LISTED_KEYS = 30


def typed_form(entry: Entry) -> Form:
    """The form in which a cell is typed. A point on a line is a number."""
    if entry.layout is Layout.ASSIGNMENT:
        return Form.PARTITION
    is_on_a_line = entry.form is Form.POINT and len(next(iter(entry.values.values()))) == 1
    return Form.NUMBER if is_on_a_line else entry.form


def form_hint(entry: Entry, axes: tuple[object, ...]) -> Message:
    """How to write a value that has these pieces of key left."""
    form = typed_form(entry)
    one = say(f"sheet.form.{form.name.lower()}")
    if not axes or entry.layout is Layout.ASSIGNMENT:
        return one
    if len(axes) > 1:
        return say("sheet.form.matrices" if len(axes) > 2 else "sheet.form.table")
    if isinstance(axes[0], int):
        return say(
            "sheet.form.points"
            if form is Form.POINT
            else "sheet.form.list"
            if form in NUMERIC
            else "sheet.form.several"
        )
    return say("sheet.form.by-group" if isinstance(axes[0], Group) else "sheet.form.by-name")


def blank_sheet(solution: Solution, language: str) -> str:
    voice = Voice(exam_language(language), gloss=False)

    def comment(text: Inline, indent: int = 0) -> str:
        return "\n".join(f"{'  ' * indent}# {line}" for line in voice.plain(text).split("\n"))

    lines = [comment(problem_title(solution)), comment(say("sheet.instructions"))]
    for part in solution.parts:
        lines.append("")
        depth = int(bool(part.name))
        if part.name:
            lines.append(_line(0, _key(part.name), voice.plain(part_marks(part))))
        if part.is_in_prose:
            lines.append(comment(say("sheet.by-hand"), depth))
        lines += [comment(rule, depth) for rule in (empty_set_rule(part), places_rule(part)) if rule]
        for indent, key, hint in _outline(part, voice):
            lines.append(_line(indent + depth, key, voice.plain(hint)))
    return "\n".join(lines) + "\n"


def _key(text: str) -> str:
    return text if re.fullmatch(r"\w[\w+-]*", text) else json.dumps(text, ensure_ascii=False)


def _line(indent: int, key: str, hint: str) -> str:
    text = f"{'  ' * indent}{key}:"
    return f"{text:<{COMMENT_COLUMN - 2}}  # {hint}" if hint else text


def shown_answers(part: SolvedPart) -> list[Asked]:
    """The asked answers; of those asked for every round or merge, only the first."""
    shown: dict[tuple[object, str], Asked] = {}
    for answer in part.asked:
        path = re.sub(r"\d+", "", answer.path) if answer.request.is_for_each_step else answer.path
        shown.setdefault((answer.request, path), answer)
    return list(shown.values())


def _outline(part: SolvedPart, voice: Voice) -> Iterator[tuple[int, str, Inline]]:
    opened: list[str] = []
    answers = shown_answers(part)
    first_seen = list(dict.fromkeys(answer.path.rpartition(".")[0] for answer in answers))
    for answer in sorted(answers, key=lambda answer: first_seen.index(answer.path.rpartition(".")[0])):
        *prefix, word = answer.path.split(".")
        for depth, step in enumerate(prefix):
            if opened[: depth + 1] != prefix[: depth + 1]:
                is_open = any(
                    each.request.path[depth].endswith("*")
                    for each in answers
                    if each.path.startswith(f"{step}.")
                )
                yield depth, step.replace("_", " "), say("sheet.repeat") if is_open else ""
        opened = prefix
        for extra, key, hint in _answer_lines(answer, word, order_of(part, word), voice):
            yield len(prefix) + extra, key, hint


def _answer_lines(
    answer: Asked, word: str, order: Message | None, voice: Voice
) -> Iterator[tuple[int, str, Inline]]:
    first, name = answer.cells[0], word.replace("_", " ")
    entry, axes = first.entry, first.name.key
    title = own_title(entry, answer.path)
    meaning = "" if voice.plain(title).casefold() == name else say("sheet.meaning", name=title)
    if order:
        ordered = say("solving.ordered", name=title, order=order) if meaning else order
        meaning = say("sheet.meaning", name=ordered)
    if answer.request.key:
        depth = next(
            (n for n in range(len(axes), 0, -1) if len({cell.name.key[:n] for cell in answer.cells}) == 1), 0
        )
        dotted = str(first.name._replace(part="", path=name, key=axes[:depth]))
        yield 0, dotted, [meaning, form_hint(entry, axes[depth:])]
        return
    labels = list(
        dict.fromkeys(
            key_pieces(cell.key)[0] for cell in answer.cells if cell.name.key == key_pieces(cell.key) != ()
        )
    )
    # Keys are listed only where they are all the points, since any other choice of them is an answer.
    lists_points = entry.layout is not Layout.ASSIGNMENT and 0 < len(labels) <= MOST_LISTED_KEYS
    lists_points = lists_points and isinstance(labels[0], Label)
    if lists_points and entry.layout is Layout.PAIRS:
        yield 0, name, [meaning, say("sheet.form.rows")]
        for label in labels:
            others = ", ".join(cell.key[1].shown for cell in answer.cells if cell.key[0] == label)
            yield 1, _key(label), say("sheet.to", points=others)
    elif lists_points and tuple(labels) == entry.scope.data.labels:
        yield 0, name, [meaning, form_hint(entry, axes[1:])]
        yield from (
            (1, _key(label), label.shown if label.shown.strip('"') != label else "") for label in labels
        )
    else:
        yield 0, name, [meaning, say("sheet.form.numbers") if order and axes else form_hint(entry, axes)]
