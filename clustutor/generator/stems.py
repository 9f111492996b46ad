"""The words of a multiple-choice question, from its data to the question mark."""

from __future__ import annotations

import re
from collections.abc import Sequence

from clustutor.authoring.narration.titles import cell_phrase, key_title, own_title, step_title
from clustutor.document.blocks import Block, Bullets, Lines, Paragraph, Table
from clustutor.document.formula import coordinates, formula
from clustutor.document.inline import Inline, Prose, spaced
from clustutor.generator.options import Target
from clustutor.generator.writing import in_each_language
from clustutor.notation.writing import key_of
from clustutor.papers.wording import definitions
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Form
from clustutor.words import Message, first_message, say

# The method's task may ask something of its own, which the options do not answer.
_OTHER_QUESTION = re.compile(r"[^.。\n]*[?？]")
# Chinese sets Latin letters off with a space, which a message cannot know that it needs.
_SCRIPT_CHANGE = re.compile(r"(?<=[一-鿿])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9)])(?=[一-鿿])")


def stem(target: Target, notes: Sequence[Inline]) -> Inline:
    """The points, the task, what the question takes for granted, and last the question."""
    part = target.part
    task = _edited(spaced([*map(_flat, part.part.method.question(part.solved))], "\n"), _OTHER_QUESTION, "")
    question = _edited(_question(target), _SCRIPT_CHANGE, " ")
    return spaced([*_points(part), task, *_definitions(target), *notes, question], "\n")


def _question(target: Target) -> Message:
    """`stems.json` words those that their title does not suit: `merge.height`, or `silhouette.mean`."""
    scope, (*steps, word) = target.entry.scope, target.path.split(".")
    name = re.sub(r"_\d+", "", target.path)
    arguments = dict(zip("ab", map(key_of, target.key), strict=False))
    step: Inline = step_title(steps[-1]) if steps else ""
    ids = f"stems.{scope.answers.catalogue}.{name}", f"stems.{name}"
    if own := first_message(*ids, step=step, **arguments):
        return own
    title: Inline = own_title(target.entry, target.path)
    if target.key:
        by_key = say("solving.cell-of", name=title, key=key_title(scope, target.path, target.key))
        title = cell_phrase(scope, word, target.key) or by_key
    elif len(target.keys) == 1:
        title = first_message(f"solving.only.{word}") or title
    is_list = target.form in (Form.SET, Form.SEQUENCE, Form.PARTITION)
    frame = "which-are" if is_list else "what-are" if len(target.keys) > 1 else "what-is"
    return say(f"stems.{frame}{'-in' if steps else ''}", name=title, step=step)


def _definitions(target: Target) -> list[Message]:
    word = target.path.rpartition(".")[2]
    return [each for each in definitions(target.part) if re.split("[.-]", each.id)[-1] == word]


def _edited(text: Inline, pattern: re.Pattern[str], replacement: str) -> Prose:
    return Prose(
        {language: pattern.sub(replacement, each) for language, each in in_each_language(text).items()}
    )


def _points(part: SolvedPart) -> list[Inline]:
    """Points are named in the text. A matrix stays the file's data, so that it is set as a table."""
    points = [formula("{} = {}", label, coordinates(point)) for label, point in part.part.data.points.items()]
    return [say("solving.data.listed", count=len(points), points=spaced(points, ", "))] if points else []


def _flat(block: Block) -> Inline:
    """A block of the method's question as lines of text."""
    match block:
        case Paragraph(text):
            return text
        case Lines(items) | Bullets(items):
            return spaced(items, "\n")
        case Table(header, rows) if header[1:] and all(isinstance(name, int) for name in header[1:]):
            # A curve reads better by its columns: `k = 1: SSE = 150`.
            names, *columns = zip(header, *rows, strict=True)
            return spaced([_row(names, column, " = ") for column in columns], "\n")
        case Table(header, rows):
            return spaced([_row(header, row) for row in rows], "\n")
    return ""


def _row(header: Sequence[Inline], row: Sequence[Inline], link: str = " ") -> Inline:
    if not header:
        return ["[", spaced(row, ", "), "]"]
    cells = [[name, " = ", cell] for name, cell in zip(header[1:], row[1:], strict=False) if cell != ""]
    return [*([header[0], link] if header[0] else []), row[0], ": ", spaced(cells, ", ")]
