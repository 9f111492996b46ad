"""From what the user ordered to the text of a problem file: one question, or a paper of several."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from clustutor.authoring.given import reference_in
from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import Draft, Keys, levels_from
from clustutor.document.inline import Inline, Prose
from clustutor.exact import ONE, Num, total
from clustutor.exact.show import show
from clustutor.generator.concepts import concept_source, concept_topics
from clustutor.generator.course import Course, Slot, refuse_untaught
from clustutor.generator.like import Model
from clustutor.generator.marks import marks_for, marks_for_a_class
from clustutor.generator.samplers import able_to_have, method_named
from clustutor.generator.search import Request, find, find_showing, solved_draft
from clustutor.generator.shuffling import with_shuffled_options
from clustutor.generator.writing import as_written, bilingual, file_text, in_each_language, quoted
from clustutor.methods import CALCULATING
from clustutor.notation.node import Node
from clustutor.problem.layers import MOST_PARTS
from clustutor.problem.layout import wording_in
from clustutor.problem.model import Part
from clustutor.problem.sharing import in_halves
from clustutor.problem.solution import SolvedPart
from clustutor.words import Refusal, say

USUAL_LEVEL = 2


class Order(NamedTuple):
    """The options of `generate`. `variant` changes the numbers, and not what is asked.

    `showing` is a known mistake that must change an asked answer, at another level if need be.
    """

    methods: Sequence[str] = ()
    level: int | None = None
    seed: int = 0
    trap: str | None = None
    choices: int | None = None
    like: Model | None = None
    course: Course | None = None
    variant: str = ""
    showing: str | None = None
    student: str = ""


class Generated(NamedTuple):
    """`name` suits a file of it."""

    name: str
    draft: Draft
    text: str


def generate(order: Order, language: str = "en") -> Generated:
    slots = _slots(order)
    questions = [draft for number, slot in enumerate(slots) for draft in _questions(order, slot, number)]
    is_course = order.course is not None and not order.methods and order.like is None
    if len(questions) == 1 and not is_course:
        draft = questions[0]
    else:
        title = order.course.title if order.course else say("template.paper")
        heading = order.course.heading if order.course and is_course else {}
        draft = Draft({"title": bilingual(title), **heading}, parts=_numbered(questions))
    student = {"student": quoted(order.student)} if order.student else {}
    draft = _with(draft, **student, seed=str(order.seed))
    return Generated(_name(order, draft), draft, file_text(draft, _heading(order), language))


def _slots(order: Order) -> list[Slot]:
    if order.like is not None:
        return [Slot(like=[order.like])]
    taught = order.course.methods if order.course else CALCULATING
    refuse_untaught(order.methods, taught)
    slots = [Slot([method]) for method in order.methods] or list(
        order.course.paper if order.course else [Slot(taught)]
    )
    if len(slots) > MOST_PARTS:
        raise Refusal(say("generating.paper-size", most=MOST_PARTS))
    slots = [slot._replace(choices=slot.choices or order.choices) if slot.methods else slot for slot in slots]
    if order.trap is None:
        return slots
    _refuse_unable(order.trap, [method for slot in slots for method in slot.methods])
    return [
        slot._replace(trap=order.trap) if able_to_have(order.trap, slot.methods) else slot for slot in slots
    ]


def _refuse_unable(trap: str | None, methods: Sequence[str]) -> None:
    if not able_to_have(trap, methods):
        named, able = ", ".join(dict.fromkeys(methods)), ", ".join(able_to_have(trap, CALCULATING))
        raise Refusal(say("generating.no-trap", trap=trap, methods=named, able=able))


def _questions(order: Order, slot: Slot, number: int) -> list[Draft]:
    seed = f"{order.seed}.{number}"
    if slot.concepts:
        assert order.course is not None
        drafts = _concept_questions(order.course, order.seed, number)
    elif slot.like:
        drafts = [Dice(seed).choice(slot.like).imitate(Dice(seed, order.variant))]
    else:
        drafts = [_calculation(order, slot, seed)]
    if order.variant:
        dice = Dice(seed, order.variant, "options")
        drafts = [with_shuffled_options(draft, dice) for draft in drafts]
    if slot.marks is None:
        return drafts
    return list(map(_worth, drafts, _shared(slot.marks, [ONE] * len(drafts))))


def _concept_questions(course: Course, seed: int, number: int) -> list[Draft]:
    """Those for the slot at this place in the paper. No two slots get the same question."""
    names = Dice(seed, "concepts").shuffled(concept_topics(course.methods))
    counts = [slot.concepts for slot in course.paper]
    if sum(counts) > len(names):
        raise Refusal(say("generating.too-few-concepts", wanted=sum(counts), count=len(names)))
    return [
        Draft(
            {key.text: as_written(key.text, value) for key, value in concept_source(name).keys}
            | {"marks": "1"}
        )
        for name in names[sum(counts[:number]) :][: counts[number]]
    ]


def _shared(marks: Num, weights: Sequence[Num]) -> list[Num]:
    """In halves, where there are enough."""
    whole = total(weights)
    halves = in_halves(marks, list(map(float, weights))) if all(weights) else None
    return halves or [marks * weight / whole if whole else marks / len(weights) for weight in weights]


def _calculation(order: Order, slot: Slot, seed: str) -> Draft:
    _refuse_unable(slot.trap, slot.methods)
    method = able_to_have(slot.trap, Dice(seed).shuffled(slot.methods))[0]
    stated = slot.level or order.level
    level = stated or (order.course.level if order.course else None) or USUAL_LEVEL
    request = Request(method, level, seed, order.variant, slot.trap)
    if slot.choices:
        from clustutor.generator.choices import multiple_choice

        draft, level = multiple_choice(request, slot.choices, [stated] if stated else levels_from(level))
    else:
        candidate, level = find_showing(request, order.showing) if order.showing else (find(request), level)
        marks = (
            marks_for_a_class(request._replace(variant=""))
            if order.variant
            else marks_for(candidate.solution)
        )
        draft = _with(candidate.draft, marks=str(marks), marking="halves")
        if draft.preface is not None:
            draft = _with(draft, text=bilingual(draft.preface))
    title = bilingual(say(f"{method_named(method).catalogue}.name"))
    return draft._replace(keys={"title": title, "level": str(level), **draft.keys})


def _marks(marks: Num) -> str:
    return show(marks).exact or show(marks).decimal


def _worth(draft: Draft, marks: Num) -> Draft:
    """Its parts keep their shares."""
    shares = _shared(marks, list(map(_share, solved_draft(draft).parts))) if draft.parts else []
    parts = {
        name: {**keys, "marks": _marks(share)}
        for (name, keys), share in zip(draft.parts.items(), shares, strict=True)
    }
    return _with(draft, marks=_marks(marks))._replace(parts=parts)


def _share(part: SolvedPart) -> Num:
    return part.out_of if part.part.marks is None else part.part.marks


def _with(draft: Draft, **keys: str) -> Draft:
    return draft._replace(keys={**draft.keys, **keys})


def _numbered(questions: Sequence[Draft]) -> dict[str, Keys]:
    """The questions as parts 1, 2a, 2b and so on."""
    parts = {
        name: keys for number, draft in enumerate(questions, 1) for name, keys in _as_parts(draft, number)
    }
    if len(parts) > MOST_PARTS:
        raise Refusal(say("problem.too-many-parts", count=len(parts), most=MOST_PARTS))
    return parts


def _as_parts(draft: Draft, number: int) -> Iterator[tuple[str, Keys]]:
    """Each part spells out what it inherited, since the top of a paper serves all its questions."""
    solution = solved_draft(draft)
    names = {
        part.name: f"q{number}{'' if part.name[:1].isalpha() or not part.name else '-'}{part.name}"
        for part in solution.parts
    }
    for part in solution.parts:
        is_first = part is solution.parts[0]
        inherited = {*part.part.settings, *(("title", "text") if is_first else ())} - {"level"}
        keys = {key: value for key, value in draft.keys.items() if key in inherited}
        keys |= draft.parts.get(part.name, {})
        if is_first and solution.problem.text:
            keys |= _under(solution.problem.text, part.part)
        keys = {key: _renamed(value, names) for key, value in keys.items()}
        yield names[part.name], keys | {"marks": _marks(_share(part))}


def _under(text: Prose, first: Part) -> Keys:
    """The keys of a first part that takes in the text above the parts, which is not its own question."""
    if first.text:
        both: list[Inline] = [Prose(text.as_typed), "\n\n", Prose(first.text.as_typed)]
        return {"text": bilingual(Prose(in_each_language(both)))}
    return {"wording": "both"} if first.name and wording_in(first.settings) == "own" else {}


def _renamed(value: str, names: Mapping[str, str]) -> str:
    source = reference_in(Node(value, ""))
    return f"{{from: {names[source]}}}" if source is not None and source in names else value


def _name(order: Order, draft: Draft) -> str:
    if order.like is None:
        return draft.keys.get("topic") or draft.keys.get("method", "paper")
    stem = PureWindowsPath(order.like.name).name.partition(".")[0]
    return "like-" + (re.sub(r"\W+", "-", stem).strip("-") or "input")


def _heading(order: Order) -> list[Inline]:
    """How to make this file again, and what to do with it."""
    options = {
        "--like": order.like and order.like.name,
        "--course": order.course and order.course.name,
        "--level": order.level,
        "--with": order.trap,
        "--choices": order.choices,
        "--seed": order.seed,
    }
    words = [
        *order.methods,
        *(word for option, value in options.items() if value is not None for word in (option, str(value))),
    ]
    words += [word for setting in (order.like.settings if order.like else ()) for word in ("--set", setting)]
    made = say("template.made-by", command=shlex.join(["clustutor", "generate", *words]))
    if order.showing:
        made = say("template.made-for-practice")
    return [
        made,
        *([say("template.variant", id=order.student)] if order.student else []),
        say("template.next"),
    ]
