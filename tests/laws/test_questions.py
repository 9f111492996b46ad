"""The text of `question`, pasted back, is the same problem."""

import pytest

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import Wish
from clustutor.generator.samplers import load_sampler
from clustutor.generator.search import solve_draft
from clustutor.methods import CALCULATING
from clustutor.output import render
from clustutor.papers.question import question
from clustutor.pasting.opening import open_question
from clustutor.problem.build import load_problem
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.solution import Solution
from clustutor.problem.source import source_of_text

MOST_POINTS = 15


def exam_sized():
    for name in bundled_problems():
        parts = load_problem(name).parts
        if all(part.method.name in CALCULATING and len(part.data.labels) <= MOST_POINTS for part in parts):
            yield name


def generated(method, level, form):
    wish = Wish(Dice("pasted", method, level, form), level, form, None)
    for _ in range(50):
        draft = load_sampler(method).propose(wish)
        if solution := solve_draft(draft._replace(keys={"method": method, **draft.keys})):
            return solution
    raise AssertionError("no draft could be solved")


def substance(solution):
    """Each part's method, marks and places, and the value and worth of everything that it asks."""
    return [
        {
            "method": part.part.method.name,
            "marks": str(part.stated_marks),
            "decimals": (part.part.decimals, part.part.working_decimals),
            "asked": {
                f"{asked.path} {cell.name.key}": repr(cell.entry.values[cell.key])
                for asked in part.asked
                for cell in asked.cells
            },
            "worth": {asked.path: str(asked.marks) for asked in part.asked},
        }
        for part in solution.parts
    ]


def read_back(solution, language):
    text = render(question(solution), "terminal", language)
    return open_question(source_of_text(text, "question.txt"), []).solution


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", list(exam_sized()))
def test_a_bundled_question_reads_back(name, language):
    solution = Solution(load_problem(name))
    assert substance(read_back(solution, language)) == substance(solution)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("method", CALCULATING)
def test_a_generated_question_reads_back(method, level):
    solution = generated(method, level, form=level)
    for language in ("en", "zh"):
        assert substance(read_back(solution, language)) == substance(solution)
