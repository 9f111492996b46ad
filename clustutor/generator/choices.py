"""`--choices`: multiple choice, where each wrong option is what a known mistake gives."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, islice
from string import ascii_uppercase
from typing import NamedTuple

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import MOST_FORMS, Draft, Keys
from clustutor.document.inline import spaced
from clustutor.generator.options import Target, targets, wrong_options
from clustutor.generator.search import Candidate, Request, best_of, solved_draft, sound_candidates
from clustutor.generator.stems import stem
from clustutor.generator.writing import bilingual, key_lines
from clustutor.notation.datasets import DATA_KEYS
from clustutor.papers.guide.method import mistake_text
from clustutor.steps import Slip
from clustutor.steps.kinds import NUMERIC
from clustutor.words import Refusal, say

CANDIDATES_PER_FORM = 3
CANDIDATES_PER_VARIANT = 30
SPARE_OPTIONS = 5
MARKS = "2"
# What the points are called instead of A, B, C. I and O would be taken for digits.
POINT_NAMES = "JKLMNPQRSTUVWXYZ"
_CAPITAL = re.compile(r"\b[A-Z]\b")


class Giveaways(NamedTuple):
    """What the look of the options tells, the gravest first. An option is alone if no other looks like it."""

    is_right_alone: bool = False
    alone: int = 0
    unlike_the_right: int = 0


NO_GIVEAWAYS = Giveaways()


class Question(NamedTuple):
    """`level` and `turn` say which form of the method's problem it was made from."""

    level: int
    turn: int
    draft: Draft
    target: Target
    wrong: Sequence[Slip]

    @property
    def giveaways(self) -> Giveaways:
        return giveaways(self.target, self.wrong)


def giveaways(target: Target, wrong: Sequence[Slip]) -> Giveaways:
    options = [target.right, *(slip.value for slip in wrong)]
    alone = [
        not any(target.look_alike(one, other) for other in options if other is not one) for one in options
    ]
    unlike = sum(target.shape(option) != target.shape(options[0]) for option in options)
    return Giveaways(alone[0], sum(alone), unlike)


def multiple_choice(request: Request, count: int, levels: Sequence[int]) -> tuple[Draft, int]:
    """A question with `count` options, and its level: the first of these where mistakes give good ones."""
    if request.trap == "tie":
        raise Refusal(say("generating.choices-with-tie"))
    question = _first_question(request._replace(variant=""), count, tuple(levels))
    if request.variant:
        question = _variant_of(question, request._replace(level=question.level), count)
    return _written(question, Dice(*request, "letters")), question.level


@lru_cache
def _first_question(request: Request, count: int, levels: Sequence[int]) -> Question:
    """The one that settles what every variant asks."""
    most, best = 1, None

    def full_questions(level: int) -> Iterator[Question]:
        nonlocal most
        for turn in range(MOST_FORMS):
            for question in _questions(request._replace(level=level), turn, count, CANDIDATES_PER_FORM):
                most = max(most, len(question.wrong) + 1)
                if len(question.wrong) + 1 == count:
                    yield question

    for level in levels:
        best = _best(chain([best] if best else [], full_questions(level)))
        if best and not best.giveaways.alone:
            break
    if best:
        return best
    id = "generating.too-few-mistakes" if levels[1:] else "generating.too-few-mistakes-here"
    raise Refusal(say(id, method=request.method, level=request.level, most=most))


def _variant_of(first: Question, request: Request, count: int) -> Question:
    """The same answer of the same form. If no other numbers give the options, only their order changes."""
    found = _questions(request, first.turn, count, CANDIDATES_PER_VARIANT, first.target.path)
    return _best((each for each in found if len(each.wrong) + 1 == count), first.giveaways) or first


def _best(questions: Iterable[Question], good_enough: Giveaways = NO_GIVEAWAYS) -> Question | None:
    return best_of(questions, lambda each: each.giveaways <= good_enough, lambda each: each.giveaways)


def _questions(
    request: Request, turn: int, count: int, candidates: int, path: str = ""
) -> Iterator[Question]:
    """With up to `count` options, on the answer at `path` or else on any."""
    dice = Dice(*request, turn, "choices")
    for candidate in map(_with_other_names, islice(sound_candidates(request, turn), candidates)):
        mistakes = candidate.mistakes()[0]
        for target in targets(mistakes.part, dice):
            if path in ("", target.path):
                offered = list(islice(wrong_options(target, mistakes, dice), count - 1 + SPARE_OPTIONS))
                wrong = _most_alike(target, offered, count - 1, dice)
                yield Question(request.level, turn, candidate.draft, target, wrong)


def _most_alike(target: Target, offered: Sequence[Slip], count: int, dice: Dice) -> Sequence[Slip]:
    """Of equally good sets, one that puts the right value at a drawn rank, so that no rank pays."""
    rank = dice.between(0, count)

    def faults(wrong: Sequence[Slip]) -> tuple[Giveaways, int]:
        smaller = sum(target.numbers(slip.value) < target.numbers(target.right) for slip in wrong)
        return giveaways(target, wrong), abs(smaller - rank)

    return min(combinations(offered, min(count, len(offered))), key=faults)


def _with_other_names(candidate: Candidate) -> Candidate:
    """The options are A, B, C, so the points become P, Q, R."""
    draft = candidate.draft
    values = (value for keys in (draft.keys, *draft.parts.values()) for value in keys.values())
    used = sorted({letter for value in values for letter in _CAPITAL.findall(value)})
    old = [letter for letter in used if letter < "P"]
    free = [letter for letter in POINT_NAMES if letter in old or letter not in used]
    start = min(POINT_NAMES.index("P"), len(free) - len(old))
    names = dict(zip(old, free[start:], strict=False))

    def renamed(keys: Keys) -> Keys:
        return {key: _CAPITAL.sub(lambda m: names.get(m[0], m[0]), value) for key, value in keys.items()}

    parts = {name: renamed(keys) for name, keys in draft.parts.items()}
    draft = draft._replace(keys=renamed(draft.keys), parts=parts)
    return Candidate(draft, solved_draft(draft))


def _written(question: Question, dice: Dice) -> Draft:
    target, entry, draft = question.target, question.target.entry, question.draft
    options = dice.shuffled([Slip("", target.right), *question.wrong])
    letters = ascii_uppercase[: len(options)]
    workings = [
        entry.line(key) for key in target.keys if target.form in NUMERIC and entry.steps[key].working()
    ]
    right = say("template.right", working=spaced(workings, "; ")) if workings else say("template.right-plain")
    notes = [draft.preface] if draft.preface else []
    if any(target.is_rounded(option.value) for option in options):
        notes.append(say("template.rounded", places=target.places))
    texts = [bilingual(text, once_if_alike=True) for text in target.written([each.value for each in options])]
    reasons = [bilingual(mistake_text(option) if option.mistake else right) for option in options]
    keys = {
        "method": "choice",
        "topic": target.part.part.method.name,
        **{key: value for key, value in draft.keys.items() if key in (*DATA_KEYS[1:], "labels")},
        "stem": bilingual(stem(target, notes)),
        "options": key_lines(dict(zip(letters, texts, strict=True))),
        "why": key_lines(dict(zip(letters, reasons, strict=True))),
        "answer": next(letter for letter, option in zip(letters, options, strict=True) if not option.mistake),
        "marks": MARKS,
    }
    return Draft(keys)
