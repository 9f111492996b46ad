"""Multiple-choice questions for a paper, from the bundled ones."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import Draft
from clustutor.generator.course import Course, Slot
from clustutor.generator.writing import as_written
from clustutor.notation.files import read_text
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import source_of_text
from clustutor.words import Refusal, say


@cache
def _bank(topics: tuple[str, ...]) -> Sequence[str]:
    """The texts of the bundled questions on these topics that a sheet can answer."""
    texts = map(read_text, bundled_problems().values())
    return [
        text
        for text in texts
        if "\nmethod: choice\n" in text and any(f"\ntopic: {each}\n" in text for each in topics)
    ]


def concept_questions(course: Course, slot: Slot, seed: int, number: int) -> list[Draft]:
    """Those for the slot at this place in the paper. No two slots get the same question."""
    bank, wanted = (
        Dice(seed, "concepts").shuffled(_bank(tuple(course.methods))),
        sum(each.concepts for each in course.paper),
    )
    if wanted > len(bank):
        raise Refusal(say("generating.too-few-concepts", wanted=wanted, count=len(bank)))
    used = sum(each.concepts for each in course.paper[:number])
    sources = (source_of_text(text, "concept") for text in bank[used : used + slot.concepts])
    return [
        Draft({key.text: as_written(key.text, value) for key, value in source.keys} | {"marks": "1"})
        for source in sources
    ]
