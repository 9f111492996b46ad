"""Laws of the tutor's prompts and an exam's boxes, on a fresh level-1 problem of every method."""

import re
from functools import cache

import pytest

from clustutor.document.voice import Voice
from clustutor.methods import CALCULATING
from clustutor.notation.writing import value_of
from clustutor.practice.exam.exam import Exam
from clustutor.practice.history import Script
from clustutor.practice.store import Store
from clustutor.steps import Form, Group, Layout
from clustutor.tutor.lesson import Lesson
from clustutor.tutor.prompts import prompt
from tests.laws.students import cell_text, printed
from tests.support import generate_text, solved


@cache
def fresh(method):
    return solved(generate_text([method], level=1, seed=1))


def assert_is_a_sentence(inline):
    for language, ending in (("en", r"[a-z]+ .*[.?]  \("), ("zh", "[。？]（")):
        text = Voice(language).plain(inline)
        assert re.search(ending, text), text
        assert not re.search(r" · |[a-z]_[a-z0-9]|[a-z]{2}\.[a-zA-Z0-9]", text), text


@pytest.mark.parametrize("method", CALCULATING)
def test_a_lesson_has_at_most_twelve_prompts_and_each_is_a_sentence(method):
    lesson, prompts = Lesson(fresh(method)), 0
    lesson.start()
    while not lesson.is_over:
        assert_is_a_sentence(prompt(lesson.part, lesson.turn.rest, "next").text)
        lesson.reply("show")
        prompts += 1
    assert 1 <= prompts <= 12


def right_answer(box):
    """Empty for a round that there is not."""
    cells = [
        cell
        for answer in box.part.asked
        for cell in answer.cells
        if cell.name.path == box.path and cell.name.key[: len(box.start)] == box.start
    ]
    if cells and box.entry.layout is Layout.ASSIGNMENT:
        return printed(value_of(Form.PARTITION, cells[0].entry.partition()))

    def written(cell):
        key, text = cell.name.key[len(box.start) :], cell_text(cell.entry, cell.key, "exact")
        names = ["+".join(piece) if isinstance(piece, Group) else piece for piece in key]
        return f"{'.'.join(names)}: {text}" if box.axes and isinstance(names[0], str) else text

    return ", ".join(map(written, cells))


@pytest.mark.parametrize("method", CALCULATING)
def test_the_right_answer_in_every_box_earns_full_marks(method):
    store = Store(scripts=[Script("paper", False, "", 600)])
    exam = Exam(fresh(method), store, 1)
    while (box := exam.box) is not None:
        assert_is_a_sentence(box.prompt())
        exam.reply(right_answer(box))
        assert exam.box is None or exam.box.place != box.place
    exam.reply("submit")
    assert [done.score for done in store.history()] == [1]
