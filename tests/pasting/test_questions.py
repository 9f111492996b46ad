"""Questions as people paste them."""

import random
import re
from pathlib import Path

import pytest

import clustutor as api
from clustutor.document.voice import Voice
from clustutor.pasting.opening import open_question
from clustutor.pasting.summary import Unsettled
from clustutor.problem.answer_table import answer_table
from clustutor.problem.source import Source, read_overrides, source_of_text
from clustutor.words import Refusal
from tests.support import solved

_BLOCKS = re.split(r"(?m)^=== ", Path(__file__).with_name("questions.txt").read_text("utf-8"))[1:]
CASES = {name: rest.split("\n--> ") for name, rest in (block.split("\n", 1) for block in _BLOCKS)}
NO_LINKAGE = "Cluster the values A = 0, B = 3, C = 8, D = 10 hierarchically, and draw the dendrogram."
SEEDS = "Run k-means on A = 0, B = 3, C = 8, D = 10 with the seeds A and D."


def opened(text, *settings):
    return open_question(source_of_text(text, "question.txt"), read_overrides(settings))


def doubts(text, *settings):
    with pytest.raises(Unsettled) as raised:
        opened(text, *settings)
    return raised.value.doubts


def without_names(value):
    """The numbers and the shape of an answer, since the two readings may name the points differently."""
    if isinstance(value, str):
        return "name"
    if isinstance(value, (dict, list, tuple)):
        return [without_names(each) for each in (value.values() if isinstance(value, dict) else value)]
    return repr(value)


def results(solution):
    return [without_names(answer_table(part.trace)) for part in solution.parts]


@pytest.mark.parametrize("name", CASES)
def test_a_question_is_read_as_meant_or_refused(name):
    text, meant = CASES[name]
    if meant.strip() == "refuse":
        assert doubts(text)
        return
    found = results(opened(text).solution)
    for problem in meant.strip().split(" && "):
        assert all(each in found for each in results(solved(problem.replace(" ¦ ", "\n"))))


def test_a_missing_setting_is_asked_for_and_saved_once_given():
    text = NO_LINKAGE
    (doubt,) = doubts(text)
    assert (doubt.key, doubt.options[:2]) == ("linkage", ("single", "complete"))
    saved = opened(text, "linkage=complete").text
    assert api.solve(saved)["heights"] == [2, 3, 10]


def test_what_a_chosen_method_still_lacks_is_asked_for_next():
    lacking = doubts("The values are 1, 2, 6 and 9. Judge the result.", "method=silhouette")
    assert lacking[0].key == "clusters"


def test_a_number_without_a_use_is_settled_by_its_setting_or_passed_over():
    text = f"{SEEDS}\nThe budget is 7."
    assert {(each.key, each.line) for each in doubts(text)} == {("ignore", 2)}
    assert "init: A, D" in opened(text, "ignore=2").text
    assert doubts(text, "ignore=1")


def test_data_from_a_picture_can_be_typed():
    text = "Run k-means on the points in the figure, starting from the centroids 0 and 10."
    assert [each.key for each in doubts(text)] == ["points"]
    assert api.solve(text, points="0 3 8 10")["clusters"] == [["P1", "P2"], ["P3", "P4"]]


def test_marks_and_what_is_asked_are_kept():
    text = opened(f"(6 marks) {SEEDS} Give the centroids after the first round, and the final SSE.").text
    assert "marks: 6" in text
    assert "ask: [round_1.centroids, sse]" in text


def test_the_solution_opens_with_what_was_read():
    assert re.search(r"Read from the question:.*4 points.*init = A, D", str(api.solve(SEEDS)), re.S)


@pytest.mark.parametrize(
    "text",
    [
        "method: kmeans\ntext: Use the seeds A and B to find the clusters.\npoints: A=1 B=2\n",
        "title: Use these to find the groups\npoints: A=1 B=2\n",
        "Heights of the pupils in one class\nname height\nAnn 150\nBob 160\n",
        "用户消费的调查数据\n用户 消费\n甲 1\n乙 2\n",
    ],
)
def test_problem_and_data_files_keep_their_meaning(text):
    assert not source_of_text(text, "file.txt").question


def test_a_megabyte_of_prose_is_refused():
    with pytest.raises(Refusal, match="too-long"):
        opened("Use the points to find the clusters. " * 27_000)


def test_a_damaged_question_is_read_or_refused():
    dice, junk = random.Random(1), [*"()[]{}\n\t,=|.:#", "0", "1/0", "第", "(a)", "9" * 30]
    outcomes = set()
    for text, _ in CASES.values():
        pieces = re.findall(r"\s+|\w+|.", text)
        at = dice.randrange(len(pieces))
        pieces[at : at + dice.choice([0, 1, 8])] = dice.choices(junk, k=dice.randrange(3))
        try:
            outcomes.add(bool(open_question(Source("q", [], question="".join(pieces)), []).text))
        except Refusal as refusal:
            outcomes.add(not Voice("zh").plain(refusal.located()))
    assert outcomes == {True, False}
