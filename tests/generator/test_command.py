"""`generate` as it is typed: files, papers, courses and classes."""

import shlex
from pathlib import Path

import pytest
import yaml

from benchmarks.generation import content, earns_full_marks
from clustutor.cli.app import run
from clustutor.papers.blank_sheet import blank_sheet
from tests.support import solved

COURSE = """
title: Week 9
methods: kmeans, cluster distance, agglomerative, dbscan
paper:
  - like: past.yaml
    marks: 5
  - {method: dbscan, with: eps, level: 1}
  - {method: kmeans, choices: 3}
  - concepts: 2
"""
PAST = """
points: A=0, B=3, C=8, D=10
parts:
  a: {method: agglomerative, linkage: complete, k: 2, marks: 6}
  b: {method: cluster-distance, clusters: {from: a}, linkage: [single, complete], marks: 4}
"""


@pytest.fixture
def clustutor(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def typed(line, status=0):
        monkeypatch.setattr("sys.argv", ["clustutor", "--lang=en", *shlex.split(line)])
        assert run(shlex.split(line)) == status
        out, error = capsys.readouterr()
        assert status != 2 or not out
        return error if status == 2 else out

    return typed


def texts_in(folder):
    return {path.name: path.read_text("utf-8") for path in sorted(Path(folder).iterdir())}


@pytest.mark.parametrize(
    "options", ["", "k-means gmm --level 1", "--with border", "--like q2 -s a.k=2", "--course comp5318"]
)
def test_the_first_line_makes_the_file_again(clustutor, options):
    text = clustutor(f"generate {options}")
    assert clustutor(text.splitlines()[0].removeprefix("# Made by: clustutor ")) == text


def test_count_writes_files_that_their_seeds_make_again(clustutor):
    clustutor("generate gmm --seed 7 --count 3 -o set/one")
    files = texts_in("set/one")
    assert list(files) == ["gmm-7.yaml", "gmm-8.yaml", "gmm-9.yaml"]
    assert files["gmm-9.yaml"] == clustutor("generate gmm --seed 9")


def test_a_batch_passes_over_repeats(clustutor):
    clustutor("generate --like ex5 --seed 0 --count 20 -o set")
    assert len(set(map(content, texts_in("set").values()))) == 20


def test_nothing_is_overwritten_without_force(clustutor):
    Path("gmm-2.yaml").write_text("mine")
    assert "--force" in clustutor("generate gmm -o gmm-2.yaml", 2)
    assert "gmm-2.yaml" in clustutor("generate gmm --seed 1 --count 3 -o .", 2)
    assert texts_in(".") == {"gmm-2.yaml": "mine"}
    clustutor("generate gmm -o gmm-2.yaml --force")
    assert "also an input" in clustutor("generate --like gmm-2.yaml -o gmm-2.yaml --force", 2)


def test_several_methods_make_a_paper_that_every_command_takes(clustutor):
    clustutor("generate kmeans agglomerative kmeans --with linkages-disagree --seed 1 -o paper.yaml")
    text = Path("paper.yaml").read_text("utf-8")
    parts = yaml.safe_load(text)["parts"]
    assert list(parts) == ["q1", "q2a", "q2b", "q3"] and parts["q2a"]["marks"] == parts["q2b"]["marks"]
    marks = f"{sum(part['marks'] for part in parts.values()):g}"
    assert parts["q1"]["points"] != parts["q3"]["points"]
    assert earns_full_marks(solved(text))
    assert f"{marks} marks" in clustutor("question paper.yaml")
    assert "Answer" in clustutor("solve paper.yaml")
    clustutor("sheet paper.yaml -o sheet.yaml")
    assert marks in clustutor("check paper.yaml sheet.yaml", 1)


def test_the_bundled_course_has_its_paper(clustutor):
    firsts = set()
    for seed in range(6):
        text = clustutor(f"generate --course comp5318 --seed {seed}")
        first, *rest = yaml.safe_load(text)["parts"].values()
        firsts.add((first["method"], first["marks"]))
        assert [part["method"] for part in rest] == ["gmm", "cluster-distance", *["choice"] * 4]
        assert earns_full_marks(solved(text))
    assert firsts == {("kmeans", 10), ("agglomerative", 10)}


def test_a_teacher_can_write_a_course(clustutor):
    Path("week").mkdir()
    Path("week/course.yaml").write_text(COURSE)
    Path("week/past.yaml").write_text(PAST)
    text = clustutor("generate --course week/course.yaml --seed 2")
    parts = yaml.safe_load(text)["parts"]
    marks = {"q1a": 3, "q1b": 2, "q2": 6, "q3": 2, "q4": 1, "q5": 1}
    assert {name: part["marks"] for name, part in parts.items()} == marks
    assert parts["q1b"]["clusters"] == {"from": "q1a"}
    assert parts["q4"]["text"] != parts["q5"]["text"]
    assert earns_full_marks(solved(text))
    listed = clustutor("list --course week/course.yaml")
    assert "Week 9" in listed
    assert "dbscan" in listed
    assert "spectral" not in listed


def test_a_class_gets_one_sheet_and_different_numbers(clustutor):
    Path("roster.csv").write_text("id,name\nab1,\nab2,\n../up,\n")
    clustutor("generate agglomerative gmm --seed 4 --for roster.csv -o class")
    files = texts_in("class")
    assert len(set(map(content, files.values()))) == 3
    assert len({blank_sheet(solved(text), "en") for text in files.values()}) == 1
    assert len({yaml.safe_load(text)["parts"]["q1"]["linkage"] for text in files.values()}) == 1
    Path("late.csv").write_text("id\nab2\n")
    clustutor("generate agglomerative gmm --seed 4 --for late.csv -o late")
    assert texts_in("late") == {"ab2.yaml": files["ab2.yaml"]}


def test_check_pairs_each_student_with_their_variant(clustutor):
    Path("roster.csv").write_text("id\nab1\nab2\n")
    clustutor("generate gmm --choices 3 --seed 1 --for roster.csv -o class")
    rows = [f"{name[:-5]},{yaml.safe_load(text)['answer']}" for name, text in texts_in("class").items()]
    Path("answers.csv").write_text("\n".join(["id,answer", *rows]))
    assert "ab2" in clustutor("check class answers.csv --format csv")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("kmeens", "kmeans?"),
        ("recall", "no numbers to draw"),
        ("kmeans --level 4", "1, 2 and 3"),
        ("kmeans --seed x", "whole number"),
        ("gmm --with inversion", "It can in: agglomerative"),
        ("--with nothing", "exactly-eps"),
        ("--with tie --with eps", "one trap"),
        ("kmeans --with tie --choices 3", "several options could be right"),
        ("kmeans --choices 1", "from 2 to 8"),
        ("kmeans --count 2", "-o"),
        ("kmeans --count 2 --for roster.csv -o set", "cannot both"),
        ("kmeans --like q1", "cannot both"),
        ("--like q3", "no numbers"),
        ("kmeans -s k=3", "--like"),
        ("kmeans -o paper.pdf", "YAML"),
        ("--course none", "comp5318"),
        ("dbscan --course comp5318", "does not teach dbscan"),
    ],
)
def test_what_cannot_be_met_is_refused_by_name(clustutor, options, words):
    assert words in clustutor(f"generate {options}", 2)
    assert not texts_in(".")


@pytest.mark.parametrize(
    ("course", "words"),
    [
        ("", "methods"),
        ("title: Mine", "methods"),
        ("methods: gmm\nlevle: 1", "level?"),
        ("methods: gmm\npaper: [{marks: 2}]", "one of method, like and concepts"),
        ("methods: gmm\npaper: [{method: kmeans}]", "does not teach kmeans"),
        ("methods: gmm\npaper: [{like: q4, level: 1}]", "level applies only"),
        ("methods: gmm\npaper: [{method: gmm, with: tie}]", "cannot be planted in gmm"),
        ("methods: gmm\npaper: [{concepts: 90}]", "wants 90"),
        ("methods: gmm\npaper: []", "from 1 to 100"),
    ],
)
def test_a_faulty_course_is_refused_by_name(clustutor, course, words):
    Path("course.yaml").write_text(course)
    assert words in clustutor("generate --course course.yaml", 2)


def test_like_says_what_it_read_from_a_pasted_question(tmp_path, capsys):
    question = tmp_path / "question.txt"
    question.write_text("Find the centroid of the points A(0, 1), B(2, 1) and C(7, 4).")
    assert run(["generate", "--like", str(question), "--lang", "en"]) == 0
    shown, told = capsys.readouterr()
    assert "C = (7, 4)" in told and yaml.safe_load(shown)["method"] == "centre"


@pytest.mark.parametrize("name", ["three.yaml", "papers.pdf"])
def test_several_files_do_not_go_into_a_folder_named_as_one_file(clustutor, name):
    clustutor(f"generate centre --count 3 -o {name}", status=2)
    assert not Path(name).exists()
