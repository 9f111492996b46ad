from collections import Counter

import pytest

from clustutor.methods import PACKAGES
from clustutor.notation.vocabulary import recognise
from clustutor.output.terminal import as_text
from clustutor.papers.question import question
from clustutor.problem.build import load_problem
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.solution import Solution
from tests.support import answers, checked, refusal, solved, worked

PROBLEM = """
    method: choice
    text: Which are hard clusterings?
    options:
      A: {en: K-means, zh: K均值}
      B: A mixture
      C: A dendrogram's cut
    why:
      A: Each point has one nearest centroid.
      B: It shares each point out.
    answer: c and a
"""
CONCEPTS = [name for name, path in bundled_problems().items() if path.parent.name == "concepts"]


def test_the_answer_is_its_letters_in_order():
    assert answers(PROBLEM) == {"answer": "AC"}


def test_a_plain_list_is_lettered_in_order():
    assert "B  the median\n   Right." in worked("method: choice\noptions: [the mean, the median]\nanswer: B")


def test_the_solution_explains_each_option_and_the_question_does_not():
    assert "Wrong. It shares each point out." in worked(PROBLEM)
    asked = as_text(question(solved(PROBLEM)), "zh")
    assert "K均值" in asked and "A mixture" in asked and "shares" not in asked


@pytest.mark.parametrize(("written", "share"), [("A, C", 1), ("ca", 1), ("A", 0), ("ABC", 0)])
def test_only_the_whole_set_of_letters_is_right(written, share):
    assert checked(PROBLEM, f"answer: {written}")["share"] == share


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("answer=D", "A, B, C"),
        ("why={E: because}", "A, B, C"),
        ("options=[alone]", "at least two"),
        ("options={first: x, second: y}", "one letter"),
    ],
)
def test_bad_settings_are_refused_by_name(setting, cause):
    assert cause in refusal(PROBLEM, setting)


@pytest.fixture(scope="module")
def concepts():
    return {name: Solution(load_problem(name)) for name in CONCEPTS}


def test_each_concept_question_has_a_topic_and_every_reason_in_both_languages(concepts):
    assert len(concepts) >= 40
    for name, solution in concepts.items():
        problem, setup = solution.problem, solution.parts[0].solved.setup
        assert recognise(name, PACKAGES) is None
        assert problem.settings["topic"].text in PACKAGES.keys() - {"choice", "recall"}, name
        assert setup.why.keys() == setup.options.keys(), name
        for prose in (problem.title, problem.text, *setup.options.values(), *setup.why.values()):
            assert list(prose.by_language) == ["en", "zh"], name


@pytest.mark.parametrize("language", ["en", "zh"])
def test_neither_letter_nor_length_gives_a_concept_question_away(concepts, language):
    setups = [solution.parts[0].solved.setup for solution in concepts.values()]
    lengths = [
        (setup.answer, {letter: len(text.by_language[language]) for letter, text in setup.options.items()})
        for setup in setups
    ]
    assert max(Counter(setup.answer for setup in setups).values()) <= len(setups) / 3
    for pick in (max, min):
        assert sum(pick(each, key=each.get) == answer for answer, each in lengths) <= len(setups) * 0.36
