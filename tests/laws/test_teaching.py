"""Laws of the worked solution, the question, `explain` and the tutor, for every method."""

import pytest
from rich.cells import cell_len

from clustutor.methods import PACKAGES, load_method
from clustutor.notation.vocabulary import recognise
from clustutor.notation.writing import value_of
from clustutor.output.terminal import as_text
from clustutor.papers.guide.listing import listing
from clustutor.papers.guide.method import explanation
from clustutor.papers.question import question
from clustutor.papers.solution_json import solution_json
from clustutor.papers.worked import Length, worked_solution
from clustutor.problem.bundled import bundled_problems
from clustutor.steps import Form, Layout
from clustutor.tutor.lesson import Lesson
from clustutor.words import has_message
from tests.laws.students import PROBLEMS, SMALL, cell_text, examiner_of, printed
from tests.support import ScriptedConsole

LANGUAGES = pytest.mark.parametrize("language", ["en", "zh"])


def fits_80_columns(text):
    return bool(text.strip()) and max(map(cell_len, text.split("\n"))) <= 80


@LANGUAGES
@pytest.mark.parametrize("name", dict.fromkeys([*PROBLEMS, *bundled_problems()]))
def test_solutions_and_questions_fit_80_columns(name, language):
    solution = examiner_of(name).solution
    for document in (worked_solution(solution), worked_solution(solution, Length.BRIEF), question(solution)):
        assert fits_80_columns(as_text(document, language))
    assert solution_json(solution, language).startswith('{"version": 1')


@LANGUAGES
@pytest.mark.parametrize("method", PACKAGES)
def test_every_method_is_explained(method, language):
    text = as_text(explanation(method), language)
    assert fits_80_columns(text)
    assert all(setting in text for setting in load_method(method).keys)


@LANGUAGES
def test_the_list_names_every_problem_and_method(language):
    text = as_text(listing(), language)
    assert fits_80_columns(text)
    assert [name for name in (*bundled_problems(), *PACKAGES) if name not in text] == []


def test_no_bundled_problem_hides_a_method():
    assert [name for name in bundled_problems() if recognise(name, PACKAGES) and name != "elbow"] == []


@pytest.mark.parametrize("name", SMALL)
def test_every_step_has_its_hints(name):
    entries = [entry for part in examiner_of(name).solution.parts for entry in part.trace.answers()]
    topics = {step.topic for entry in entries for step in entry.steps.values()}
    assert [
        topic for topic in topics if not has_message(f"{topic}.idea") or not has_message(f"{topic}.formula")
    ] == []


class ModelStudent(ScriptedConsole):
    """Types the solver's answer to whatever the lesson is asking, after each of the `preamble` lines."""

    def __init__(self, language, preamble=()):
        super().__init__([], language)
        self.preamble, self.lesson = list(preamble), None

    def ask(self):
        question = self.lesson.turn and self.lesson.turn.rest
        if not self.lines:
            self.lines = [*self.preamble, self.answer(question)] if question else ["", "yes"]
        assert len(self.transcript) < 3000
        return super().ask()

    @staticmethod
    def answer(question):
        entry = question.entry
        if entry.layout is Layout.ASSIGNMENT:
            return printed(value_of(Form.PARTITION, entry.partition()))
        return ", ".join(
            cell_text(entry, key, "two-places" if not entry.scope.decimals else "exact")
            for key in question.keys
        )


@pytest.mark.parametrize(
    ("language", "preamble", "ending"), [("en", [], "first"), ("zh", ["why", *["hint"] * 3], "later")]
)
@pytest.mark.parametrize("name", SMALL)
def test_the_tutor_can_be_finished(name, language, preamble, ending):
    student = ModelStudent(language, preamble)
    lesson = student.lesson = Lesson(examiner_of(name).solution)
    student.hold(lesson)
    assert lesson.is_finished
    assert {attempt.ending for attempt in lesson.attempts if attempt.topic != "recall"} <= {ending}
    assert lesson.attempts


@pytest.mark.parametrize("command", ["show", "skip"])
@pytest.mark.parametrize("name", SMALL)
def test_the_tutor_can_be_walked_through(name, command):
    console = ScriptedConsole([command] * 400)
    lesson = Lesson(examiner_of(name).solution)
    console.hold(lesson)
    assert lesson.is_finished
    assert fits_80_columns(console.text)
