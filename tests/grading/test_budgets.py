"""What the marker does when a problem is too long, or too tied, to try everything."""

import pytest

from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.score.feedback import feedback
from clustutor.grading.search import budget, ties
from clustutor.grading.search.rerun import Findings, Reruns
from clustutor.output.terminal import as_text
from clustutor.problem.model import Part
from tests.support import checked, solved


@pytest.mark.parametrize("sheet", ["mean: 0.9", "mean: 0.01"])
def test_one_wrong_answer_to_a_long_problem_takes_a_few_runs(sheet, monkeypatch):
    points = " ".join(f"({i * 7 % 31}, {i})" for i in range(150))
    examiner = Examiner(solved(f"points: {points}\nmethod: silhouette\nclusters: {'1 2 ' * 75}\nask: [mean]"))
    runs, run = [], Part.run
    monkeypatch.setattr(Part, "run", lambda *arguments: runs.append(1) or run(*arguments))
    assert examiner.mark(read_sheet(sheet, "sheet.yaml")).score == 0
    assert 1 <= len(runs) <= 3


def test_undecided_marks_wait_for_review(monkeypatch):
    # With this metric, no quicker search comes to its help.
    problem = "points: 0 1 2 3 4 5 6 7\nmethod: agglomerative\nlinkage: median\nmetric: manhattan\n"
    problem += "ask: [merge 7.height]\nmarks: 4"
    monkeypatch.setattr(ties, "SEARCH_CELLS", 1)
    monkeypatch.setattr(ties.Search.best, "__defaults__", (1,))
    record = checked(problem, "merge 7.height: 2")
    assert (record["score"], record["pending"], record["needs_review"]) == (0, 4, True)
    examiner = Examiner(solved(problem))
    marked = examiner.mark(read_sheet("merge 7.height: 2", "sheet.yaml"))
    assert "4 more may be due" in as_text(feedback(examiner.solution, marked), "en")


@pytest.mark.parametrize(("mean", "verdict"), [("5.505", "undecided"), ("5.9", "wrong"), ("40", "wrong")])
def test_only_a_near_miss_waits_for_review_where_few_ways_of_rounding_are_tried(mean, verdict, monkeypatch):
    """The mean is 11/2, and no way of rounding that is tried moves it."""
    monkeypatch.setattr(budget, "BY_HAND", 0)
    record = checked("points: 1 4 7 10\nmethod: centre\nask: [centroid]\ndecimals: 3", f"centroid: {mean}")
    assert list(record["rows"].values()) == [verdict]


def test_a_kept_rerun_is_what_running_it_again_gives(monkeypatch):
    """Else a mark would depend on the sheets before it. Here rounding tips the third merge."""
    points = "A=(2.7, 1.9) B=(1.6, 2.7) C=(0.3, 1) D=(0.3, 2.5) E=(0.9, 0.5)"
    examiner = Examiner(solved(f"points: {points}\nmethod: agglomerative\nlinkage: centroid"))
    findings, agreements = Reruns.findings, []

    def compared(reruns, rerun):
        kept, rerun.findings = findings(reruns, rerun), Findings()
        agreements.append(findings(Reruns(reruns.parts), rerun).valid == kept.valid)
        return kept

    monkeypatch.setattr(Reruns, "findings", compared)
    examiner.mark(read_sheet("merge 3.cluster: ABD\nheights: 0.78, 1.32, 1.88, 1.86", "sheet.yaml"))
    assert agreements and all(agreements)
