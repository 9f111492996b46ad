"""What a student revises from: solutions of the right length, two languages at once, and the guide."""

import re
import subprocess

import pytest

from clustutor.generator.course import load_course
from clustutor.methods import CALCULATING, FAMILIES, PACKAGES
from clustutor.output import render
from clustutor.output.terminal import as_text
from clustutor.papers.guide.revision import revision_sheet
from clustutor.papers.guide.terms import looked_up
from clustutor.papers.question import question
from clustutor.papers.worked import Length, worked_solution
from clustutor.words import Refusal, catalogue, chosen_language, glossary, has_message
from tests.laws.students import SMALL, examiner_of
from tests.output.programs import program
from tests.support import solved, worked

CHINESE = re.compile("[\u4e00-\u9fff]")


def text_of(name, length=Length.FULL, language="en", scheme=False):
    return as_text(worked_solution(examiner_of(name).solution, length, scheme), language)


@pytest.mark.parametrize(
    ("name", "line"),
    [("q1", "c₂ = ((6+8)/2, (3+3)/2) = (7, 3)"), ("q2", "max(8, 10) = 10"), ("q4", "0.12/0.26 = 6/13")],
)
def test_what_to_write_in_the_exam_fits_twenty_lines(name, line):
    text = text_of(name, Length.SHORT)
    assert line in text
    assert text.count("\n") <= 20


@pytest.mark.parametrize("name", SMALL)
def test_every_problem_has_a_short_solution(name):
    assert text_of(name, Length.SHORT, "zh").count("\n") > 2


def test_a_short_solution_leaves_out_what_no_asked_answer_needs():
    problem = solved("points: A=0 B=2 C=6 D=9\nmethod: silhouette\nclusters: AB | CD\nask: [s.B]")
    text = as_text(worked_solution(problem, Length.SHORT), "en")
    assert "b(B) = (4 + 7)/2 = 5.5" in text
    assert "b(A)" not in text
    assert "d(C, D)" not in text


def test_a_short_cut_names_its_edges_and_does_not_copy_the_graph():
    problem = solved("edges: A-B 3, B-C 1, A-D 2, C-D 4\nmethod: graph-cut\nclusters: AB | CD")
    text = as_text(worked_solution(problem, Length.SHORT), "en")
    assert "cut = w(A, D) + w(B, C) = 2 + 1 = 3" in text
    assert "W(A, B)" not in text


def test_the_mark_scheme_comes_on_request():
    assert "Mark scheme" not in text_of("q1")
    assert "Mark scheme" in text_of("q1", scheme=True)


def test_remarks_on_libraries_come_last():
    text = worked("points: 2 4 9\nmethod: standardise")
    assert text.index("Library") > text.index("Answer")


def test_printed_arithmetic_comes_out_as_printed():
    text = worked("points: 1.1\nmethod: gmm\nweights: .5 .5\nmeans: 0 3\nstds: 1 1.3\ndecimals: 3")
    quotients = re.findall(r"= ([\d.]+)/([\d.]+) ≈ ([\d.]+)", text)
    assert quotients
    assert [f"{float(top) / float(bottom):.3f}" for top, bottom, _ in quotients] == [
        each[2] for each in quotients
    ]


def test_in_two_languages_the_question_and_answer_are_english():
    working, _, answer = text_of("q1", language="en+zh").partition("Answer")
    assert "质心" in working
    assert "centroids" in answer
    assert not CHINESE.search(answer + as_text(question(examiner_of("q2").solution), "en+zh"))


@pytest.mark.parametrize(
    ("typed", "language"), [("zh+en", "en+zh"), ("English", "en"), ("zh_CN.UTF-8", "zh")]
)
def test_a_language_by_its_usual_names(typed, language):
    assert chosen_language(typed, "--lang") == language


@pytest.mark.parametrize("typed", ["fr", "enzh", "en+fr", "entirely"])
def test_an_unknown_language_is_an_error(typed, monkeypatch):
    with pytest.raises(Refusal):
        chosen_language(typed, "--lang")
    monkeypatch.setenv("CLUSTUTOR_LANG", typed)
    with pytest.raises(Refusal):
        chosen_language(None, "--lang")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("责任度", "posterior probability"),
        ("响应度", "posterior probability"),
        ("空簇", "no point is nearest"),
        ("empty cluster", "no point is nearest"),
        ("n_init", "different starts"),
        ("medoid", "always a data point"),
        ("chaining", "bridge"),
        ("wcss", "inertia"),
        ("minpts", "dbscan"),
        ("层次聚类", "Recipe"),
        ("kmeans gmm dbscan", "Weaknesses"),
    ],
)
def test_a_word_is_explained(words, expected):
    assert expected in " ".join(as_text(looked_up(words.split()), "en").split())


def test_every_glossed_term_can_be_looked_up_in_both_languages():
    for chinese, english in glossary().items():
        assert looked_up([chinese]).blocks, chinese
        assert looked_up(english.split()).blocks, english


def test_every_method_and_family_has_its_place_in_the_guide():
    keys = ("objective", "complexity", "strengths", "weaknesses", "when")
    assert [
        (name, key) for name in CALCULATING for key in keys if key not in catalogue("en", PACKAGES[name])
    ] == []
    assert all(has_message(f"guide.family.{family}") for family in FAMILIES)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_revision_sheet_is_two_pages(language):
    course = load_course("comp5318")
    pdf = render(revision_sheet(course.title, course.methods), "pdf", language)
    text = subprocess.run(
        [program("pdftotext"), "-", "-"], input=pdf, capture_output=True, check=True
    ).stdout.decode()
    assert text.count("\f") <= 2
    assert "responsibility" in text
    assert "责任度" in text
