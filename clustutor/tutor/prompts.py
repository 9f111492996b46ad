"""Each question as a sentence that a teacher would say.

A catalogue may word one under `ask.ANSWER.SHAPE`. Any other is built from the answer's title.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clustutor.authoring.narration.blocks import named_point
from clustutor.authoring.narration.titles import cell_phrase, key_title, own_title, stage_of, within
from clustutor.data import Label
from clustutor.document.blocks import Block, Paragraph
from clustutor.document.formula import subscript
from clustutor.document.inline import AsInExam, Capitalised, Inline, Listed, Strong
from clustutor.papers.blank_sheet import form_hint, typed_form
from clustutor.papers.wording import empty_set_rule, order_of
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Entry, Form, Layout, Slot, formula
from clustutor.steps.entry import key_pieces
from clustutor.tutor.questions import FITS_IN_A_ROW, Question
from clustutor.words import Message, first_message, say

MOST_COORDINATES_SHOWN = 4


def prompt(part: SolvedPart, question: Question, opening: str) -> Block:
    """`opening` is `first`, `next` or `go-on`. Within a round or merge, its name opens the sentence."""
    entry, keys, start, _ = question
    rest = [key_pieces(key)[len(start) :] for key in keys]
    ends = [] if entry.layout is Layout.ASSIGNMENT else [each[-1] for each in rest if each]
    text, stage = sentence(entry, entry.path, start, ends), stage_of(entry.path)
    opened = say(
        f"tutor.opening.{'stage' if stage and opening != 'go-on' else opening}", stage=stage, text=text
    )
    # Nothing comes after the choice of an option.
    whole = Capitalised(text) if entry.form is Form.LETTERS else opened
    return Paragraph(AsInExam(say("tutor.prompt", text=Strong(whole), how=how_to_type(part, entry, ends))))


def answer_noun(entry: Entry) -> Inline:
    """`the centroids of round 1`"""
    return within(say("solving.the", name=own_title(entry)), entry.path.split(".")[:-1])


def sentence(entry: Entry, path: str, start: Sequence[Any], ends: Sequence[Any]) -> Message:
    """Asks for the cells whose keys are `start` and then one of `ends`; with no ends, all under `start`."""
    scope, word, title = entry.scope, path.rpartition(".")[2], own_title(entry, path)
    if len(ends) == 1:
        start, ends = [*start, *ends], []
    shape = "-".join([*map(_kind, start), *(f"{_kind(end)}s" for end in ends[:1])])
    names = Listed([_name(entry, path, end) for end in ends])
    subjects = [_subject(entry, path, piece) for piece in start]
    numbers = [piece for piece in (*start[-1:], *ends) if isinstance(piece, int)]
    arguments = {
        **dict(zip("abc", subjects, strict=False)),
        "title": title,
        "names": names,
        "centres": Listed([formula(subscript("c", number)) for number in numbers]),
        "shares": Listed([formula(subscript("γ", number)) for number in numbers]),
    }
    key = ".".join(filter(None, (word, shape)))
    topic = next(iter(entry.steps.values())).topic
    ids = (f"{scope.answers.catalogue}.ask.{key}", f"tutor.ask.{topic}.{key}", f"tutor.ask.{key}")
    if own := first_message(*ids, **arguments):
        return own
    if start and not ends and (phrase := cell_phrase(scope, word, start)):
        return say("tutor.find", title=phrase)
    is_whole_list = len(ends) == sum(key_pieces(each)[:-1] == tuple(start) for each in entry.steps)
    is_named = bool(ends) and not (isinstance(ends[0], int) and is_whole_list)
    frame = "tutor.decide" if entry.form is Form.YES_NO else "tutor.find"
    suffix = (".for" if start else "") + (".each" if is_named else "")
    return say(frame + suffix, title=title, subject=_joined(subjects, start), names=names)


def _kind(piece: Any) -> str:
    return "number" if isinstance(piece, int) else "name"


def _subject(entry: Entry, path: str, piece: Any) -> Inline:
    point = entry.scope.data.points.get(piece) if isinstance(piece, Label) else None
    if point and len(point) <= MOST_COORDINATES_SHOWN:
        return named_point(piece, point)
    return _name(entry, path, piece)


def _name(entry: Entry, path: str, piece: Any) -> Inline:
    """A number after a point's label stands for a component, or whatever the answer counts."""
    is_counted = type(piece) is int and isinstance(key_pieces(next(iter(entry.steps)))[0], Label)
    return key_title(entry.scope, path, [Slot(piece) if is_counted else piece])


def _joined(subjects: list[Inline], start: Sequence[Any]) -> Inline:
    """`A and B`, or `row 1 of component 2` within a matrix."""
    if len(start) > 1 and isinstance(start[0], Slot) and type(start[1]) is int:
        id = "tutor.matrix-row" if len(start) == 2 else "tutor.matrix-entry"
        return say(id, of=subjects[0], row=start[1] + 1, column=start[-1] + 1)
    return Listed(subjects)


def how_to_type(part: SolvedPart, entry: Entry, ends: Sequence[Any]) -> Message:
    form, order = typed_form(entry), order_of(part, entry.path.rpartition(".")[2])
    if len(ends) > 1 and form not in FITS_IN_A_ROW:
        return say("sheet.form.several")
    if len(ends) > 1:
        count = say(f"tutor.row.{form.name.lower()}", count=len(ends))
        return say("tutor.ordered", how=count, order=order or say("tutor.in-order"))
    how = say("tutor.row.sequence") if order and form is Form.SEQUENCE else form_hint(entry, ())
    if form is Form.SET and empty_set_rule(part):
        return say("tutor.or-none", how=how)
    return say("tutor.ordered", how=how, order=order) if order and form is not Form.NUMBER else how
