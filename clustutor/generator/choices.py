"""`--choices`: multiple choice, where each wrong option is what a known mistake gives."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product
from string import ascii_uppercase
from typing import Any, NamedTuple

from clustutor.authoring.narration.titles import slot_message
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import MOST_FORMS, Draft
from clustutor.data import Label, by_first_member
from clustutor.document.blocks import Block, Bullets, Lines, Paragraph, Table
from clustutor.document.formula import coordinates, formula
from clustutor.document.inline import Inline, Listed, Prose, spaced
from clustutor.document.voice import Voice
from clustutor.exact import Num
from clustutor.generator.mistakes import Mistakes
from clustutor.generator.quality import CLEAN_PLACES, differ
from clustutor.generator.search import Candidate, Request, sound_candidates
from clustutor.generator.writing import bilingual, key_lines
from clustutor.grading.values import slips_of
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.writing import key_of, value_of
from clustutor.papers.answers import request_title
from clustutor.papers.guide.method import mistake_text
from clustutor.problem.asking import Request as Asking
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Entry, Form, Layout, Slip, Slot
from clustutor.steps.kinds import NUMERIC
from clustutor.words import LANGUAGES, Refusal, has_message, say

CANDIDATES_PER_FORM = 2
MARKS = "2"
_SCRIPT_CHANGE = re.compile(r"(?<=[一-鿿])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[一-鿿])")
Values = tuple[Any, ...]


class Target(NamedTuple):
    """What one question asks for: a cell, or a whole answer if its cells depend on a numbering."""

    entry: Entry
    keys: Sequence[Any]
    title: Inline

    @property
    def form(self) -> Form:
        return Form.PARTITION if self.entry.layout is Layout.ASSIGNMENT else self.entry.form

    def values_in(self, cells: dict[Any, Any]) -> Values | None:
        if any(key not in cells for key in self.keys):
            return None
        if self.entry.layout is not Layout.ASSIGNMENT:
            return tuple(cells[key] for key in self.keys)
        slots = sorted(set(cells.values()))
        return (tuple(tuple(label for label in cells if cells[label] == slot) for slot in slots),)

    def tells_apart(self, one: Values, other: Values) -> bool:
        """In every numbering, so that no wrong option is the right one in another order."""
        places = self.entry.scope.decimals
        return all(
            any(differ(self.form, a, b, places) for a, b in zip(one, order, strict=True))
            for order in permutations(other)
        )

    def shown(self, values: Values) -> Inline:
        return spaced([value_of(self.form, self._uniform(value)) for value in values], ", ")

    @property
    def places(self) -> int:
        return self.entry.scope.decimals or CLEAN_PLACES

    def is_rounded(self, option: Slip) -> bool:
        return self.form in NUMERIC and any(self._uniform(value) != value for value in option.value)

    def _uniform(self, value: Any) -> Any:
        """All options are written alike, so that the right one does not stand out as the only short one."""
        if self.form is Form.PARTITION:
            return by_first_member(value)
        if self.form is Form.POINT:
            return tuple(each.rounded(self.places) for each in value)
        return value.rounded(self.places) if isinstance(value, Num) else value


def multiple_choice(request: Request, count: int, levels: Sequence[int]) -> tuple[Draft, int]:
    """A question with `count` options, and its level: the first of these where mistakes give so many."""
    if request.trap == "tie":
        raise Refusal(say("generating.choices-with-tie"))
    dice, most = Dice(*request, "choices"), 1
    for level, turn in product(levels, range(MOST_FORMS)):
        for candidate in islice(sound_candidates(request._replace(level=level), turn), CANDIDATES_PER_FORM):
            mistakes = candidate.mistakes()[0]
            for target in _targets(mistakes.part, dice):
                wrong = list(islice(_wrong_options(target, mistakes, dice), count - 1))
                if len(wrong) == count - 1:
                    return _question(candidate, target, wrong, dice), level
                most = max(most, len(wrong) + 1)
    id = "generating.too-few-mistakes" if levels[1:] else "generating.too-few-mistakes-here"
    raise Refusal(say(id, method=request.method, level=request.level, most=most))


def _targets(part: SolvedPart, dice: Dice) -> Iterator[Target]:
    """The asked answers from the last, since that takes the most working; and a few cells of each."""
    for answer in reversed(part.asked):
        entry, path = answer.cells[0].entry, tuple(answer.path.split("."))
        if entry.refit is not None and entry.form is not Form.PARTITION:
            continue  # Endlessly many values are right, as for an eigenvector.
        keys = [cell.key for cell in answer.cells if cell.entry is entry]
        if entry.layout is Layout.ASSIGNMENT or isinstance(keys[0], Slot):
            yield Target(entry, keys, request_title(answer.scope, Asking(path)))
            continue
        for name, own, key in dice.sample(answer.cells, 3):
            title = request_title(answer.scope, Asking(path))
            yield Target(
                own,
                [key],
                _cell_title(title, name.key, slot_message(answer.scope, answer.path)) if name.key else title,
            )


def _cell_title(answer: Inline, key: Sequence[Any], slot: str) -> Inline:
    """A number beside a point is a cluster's. On its own, it is a position in a list."""
    numbered = slot if isinstance(key[0], Label) else "template.position"
    pieces = [say(numbered, number=each + 1) if isinstance(each, int) else key_of(each) for each in key]
    return say("template.cell", answer=answer, key=Listed(pieces))


def _wrong_options(target: Target, mistakes: Mistakes, dice: Dice) -> Iterator[Slip]:
    right = target.values_in(target.entry.values)
    taken = [right or ()]
    for slip in _slips(target, mistakes, dice):
        if slip.value is not None and all(target.tells_apart(slip.value, other) for other in taken):
            taken.append(slip.value)
            yield slip


def _slips(target: Target, mistakes: Mistakes, dice: Dice) -> Iterator[Slip]:
    """First those made at the very step, and then those that are carried to it from earlier ones."""
    entry = target.entry
    offered = {key: slips_of(entry.steps[key]) for key in target.keys}
    for habit in dice.shuffled(
        dict.fromkeys((s.mistake, s.variant) for each in offered.values() for s in each)
    ):
        slipped = {
            key: s.value for key in offered for s in reversed(offered[key]) if (s.mistake, s.variant) == habit
        }
        yield Slip(habit[0], target.values_in(entry.values | slipped), habit[1])
    for habit in dice.shuffled(mistakes.kinds):
        theirs = mistakes.values_with(habit, entry)
        yield Slip(
            habit[0], target.values_in(theirs) if theirs.keys() == entry.values.keys() else None, habit[1]
        )


def _question(candidate: Candidate, target: Target, wrong: Sequence[Slip], dice: Dice) -> Draft:
    part, entry = candidate.solution.parts[0], target.entry
    options = dice.shuffled([Slip("", target.values_in(entry.values)), *wrong])
    lettered = dict(zip(ascii_uppercase, options, strict=False))
    workings = [
        entry.line(key) for key in target.keys if target.form in NUMERIC and entry.steps[key].working()
    ]
    right = say("template.right", working=spaced(workings, "; ")) if workings else say("template.right-plain")
    text = [
        *_points(part),
        *map(_flat, part.part.method.question(part.solved)),
        _stem(target, part.part.method.catalogue),
        *([say("template.rounded", places=target.places)] if any(map(target.is_rounded, options)) else []),
    ]
    keys = {
        "text": bilingual(spaced(text, "\n")),
        "method": "choice",
        "topic": part.part.method.name,
        **{key: value for key, value in candidate.draft.keys.items() if key in (*DATA_KEYS[1:], "labels")},
        "options": key_lines(
            {
                letter: bilingual(target.shown(slip.value), once_if_alike=True)
                for letter, slip in lettered.items()
            }
        ),
        "why": key_lines(
            {
                letter: bilingual(mistake_text(slip) if slip.mistake else right)
                for letter, slip in lettered.items()
            }
        ),
        "answer": next(letter for letter, slip in lettered.items() if not slip.mistake),
        "marks": MARKS,
    }
    return Draft(keys)


def _stem(target: Target, catalogue: str) -> Prose:
    """Some answers' usual names are too bare to ask for, as `mean` is."""
    ids = f"template.which.{catalogue}.{target.entry.path}", f"template.which.{target.entry.path}"
    stem = say(next(filter(has_message, ids), "template.which"), answer=target.title)
    # Chinese sets Latin letters off with a space, which a message cannot know that it needs.
    texts = {language: Voice(language, gloss=False).plain(stem) for language in LANGUAGES}
    return Prose({language: _SCRIPT_CHANGE.sub(" ", text) for language, text in texts.items()})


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
        case Table(header, rows):
            return spaced([_row(header, row) for row in rows], "\n")
    return ""


def _row(header: Sequence[Inline], row: Sequence[Inline]) -> Inline:
    cells = [[name, " = ", cell] for name, cell in zip(header[1:], row[1:], strict=False)]
    return [header[0], " ", row[0], ": ", spaced(cells, ", ")]
