from clustutor.output.terminal import as_text
from clustutor.papers.question import question
from clustutor.papers.worked import Length, worked_solution
from tests.support import answers, refusal, solved, worked

PROBLEM = "method: recall\ntext: Why does K-means stop?\nanswer: {en: Partitions are finite., zh: 划分有限。}"


def test_nothing_is_graded():
    assert answers(PROBLEM) == {}
    assert solved(PROBLEM).parts[0].out_of == 0


def test_the_model_answer_is_in_the_solution_and_not_in_the_question():
    assert "划分有限。" in worked(PROBLEM, language="zh")
    assert "Partitions are finite." in as_text(worked_solution(solved(PROBLEM), Length.BRIEF), "en")
    asked = as_text(question(solved(PROBLEM)), "en")
    assert "Why does K-means stop?" in asked and "finite" not in asked


def test_the_model_answer_is_required():
    assert "answer" in refusal("method: recall\ntext: Why?")
