"""The working that `solve` prints earns full marks, with its answer box cut off."""

from itertools import product

import pytest

import clustutor
from clustutor.document.blocks import Answers, Section
from clustutor.grading.examiner import Examiner
from clustutor.grading.reading import answers_in
from clustutor.methods import CALCULATING
from clustutor.output.markdown import markdown
from clustutor.output.terminal import as_text
from clustutor.papers.worked import Length, worked_solution
from tests.laws.students import WORKED, examiner_of
from tests.support import solved

EXAM_SIZED = [name for name in WORKED if name not in ("blobs", "moons", "rings", "colours")]
FORMS = list(product(("en", "zh"), ("text", "markdown"), (Length.FULL, Length.SHORT)))


def without_answers(blocks):
    kept = (each for each in blocks if not isinstance(each, Answers))
    return [
        each._replace(blocks=without_answers(each.blocks)) if isinstance(each, Section) else each
        for each in kept
    ]


def lost(examiner, name):
    """For speed, each problem is printed in two of the forms, which its name picks."""
    first = sum(map(ord, name))
    for language, format, length in (FORMS[first % 8], FORMS[~first % 8]):
        document = worked_solution(examiner.solution, length)
        document = document._replace(blocks=without_answers(document.blocks))
        text = as_text(document, language) if format == "text" else markdown(document, language)[0]
        for row in examiner.mark(answers_in(text, "working", examiner.directory)).rows:
            if row.earned < row.worth and examiner.parts[row.name.part].part.method.name in CALCULATING:
                yield f"{row.name} ({language}, {format}, {length.name})"


@pytest.mark.parametrize("name", EXAM_SIZED)
def test_the_working_of_a_bundled_calculation(name):
    examiner = examiner_of(name)
    if not any(part.part.method.name in CALCULATING for part in examiner.solution.parts):
        pytest.skip("no calculation")
    assert list(lost(examiner, name)) == []


@pytest.mark.parametrize("method", CALCULATING)
def test_the_working_of_a_generated_problem(method):
    problem = clustutor.generate(method, level=2, seed=1)
    assert list(lost(Examiner(solved(problem.text)), method)) == []
