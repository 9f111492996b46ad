"""Whole files: their encodings, keys, parts and overrides."""

import io
import json

import pytest
import yaml

from clustutor.problem.build import load_problem
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import find_source
from tests.notation.forms import message, pairs_of, points_of, problem, refused

ABC = "A(0,1) B(2,1) C(6,3)"
KEYS = {"method": "kmeans", "points": {"A": [0, 1], "B": [2, 1], "C": [6, 3]}, "init": ["A", "C"]}


def settings_of(part):
    return {key: node.text for key, node in part.settings.items() if key not in ("method", "points")}


def loaded(content, name, folder, monkeypatch, *settings):
    """From a file, or from standard input if `name` is `-`."""
    monkeypatch.chdir(folder)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    (folder / name).write_bytes(content)
    return load_problem(name, settings).parts[0]


@pytest.mark.parametrize("name", ["problem.yaml", "-"])
@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n"), ("\n\n", "\r")])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(KEYS),
        json.dumps(KEYS, separators=(",", ":")),
        json.dumps(KEYS, indent="\t"),
        yaml.dump(KEYS),
        yaml.dump(KEYS, default_flow_style=True, width=30),
        yaml.dump(KEYS, explicit_start=True, explicit_end=True),
        f"# Week 9\nmethod: kmeans  # Lloyd\n\n\n\n\npoints: {ABC} # it's three\n",
        f"```yaml\nmethod:kmeans\npoints:{ABC}\n```",
        f"  Method : K-Means\n  POINTS : '{ABC}'",
        "method: kmeans\npoints:\n\tA: (0, 1)\n\t# the middle\n\tB: (2, 1)\n\tC: (6, 3)",
        "method: kmeans\npoints:\nA 0 1\nB 2 1\nC 6 3\nk: 2",
        "方法：K均值\n数据：\n\u3000A：（0，1）\n\u3000B：（2，1）\n\u3000C：（6，3）",
        f"method: kmeans\npoints: &unused {ABC}",
        "method: kmeans\ninit: [&a [0, 1], &c [6, 3]]\npoints: {A: *a, B: [2, 1], C: *c}",
    ],
)
def test_problem_files(text, start, line_end, name, tmp_path, monkeypatch):
    content = (start + text.replace("\n", line_end)).encode()
    assert points_of(loaded(content, name, tmp_path, monkeypatch)) == ABC


@pytest.mark.parametrize("name", ["data.csv", "DATA.TSV", "data.txt", "-"])
@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("Point,x,y\nA,0,1\nB,2,1\nC,6,3\n", "points", ABC),
        ("A,0,1\nB,2,1\nC,6,3", "points", ABC),
        ('\ufeff"Point","x","y"\r\n"A","0","1"\r\n"B","2","1"\r\n"C","6","3"\r\n', "points", ABC),
        (
            "Tutorial 9: K-means,,\n,,\nPoint,x,y\nA,0,1\n\nB,2,1\nC,6,3\n,,\nSource: slides,,\n",
            "points",
            ABC,
        ),
        ("sep=;\nPoint;x;y\nA;0,0;1\nB;2;1\nC;6;3", "points", ABC),
        (",Point,x,y,\n,A,0,1,\n,B,2,1,\n,C,6,3,", "points", ABC),
        ('"","name","x","y"\n"1","A",0,1\n"2","B",2,1\n"3","C",6,3', "points", ABC),
        ("Point\tx\ty\nA\t0\t1\nB\t2,0\t1\nC\t6\t3", "points", ABC),
        ("Point|x|y\nA|0|1\nB|2|1\nC|6|3", "points", ABC),
        ("Point x y\nA 0 1\nB 2 1\nC 6 3", "points", ABC),
        ("点，x，y\nA，0，1\nB，2，1\nC，6，3", "points", ABC),
        ('city,x\n"Paris, TX","1,5"\nNew York,2', "points", "Paris, TX(3/2) New York(2)"),
        (",0,1\n0,5,6\n1,7,8\n2,9,9", "points", "0(5,6) 1(7,8) 2(9,9)"),
        ("x,y\n1,5\n2,7", "points", "P1(1,5) P2(2,7)"),
        ("1,5\n2,7", "points", "P1(1,5) P2(2,7)"),
        (",A,B,C\nA,0,3,8\nB,3,0,5\nC,8,5,0", "distances", "A B C: 3 8 5"),
        ("Distances (km)\ncity,A,B,C\nA,0,,\nB,3,0,\nC,8,5,0", "distances", "A B C: 3 8 5"),
        ("```\n,a,b\nA,0,3\nB,3,0\n```", "distances", "A B: 3"),
        (";A;B\nB;3;\nC;8;5", "distances", "A B C: 3 8 5"),
        ("\tB\tC\nA\t3\t8\nB\t\t5", "distances", "A B C: 3 8 5"),
        (",A,B,C,D\nA,0,2,7,9\nB,2,0,3,4", "distances", "A B C D: 2 7 9 3 4 ?"),
        ("id,1,2,3\n1,0,3,8\n2,3,0,5\n3,8,5,0", "distances", "1 2 3: 3 8 5"),
        (",A,B\nA,1,0.5\nB,0.5,1", "similarities", "A B: 1/2"),
        ("source,target,weight\nA,B,2\nB,C,3", "edges", "A B C: 2 0 3"),
    ],
)
def test_data_files(text, kind, expected, name, tmp_path, monkeypatch):
    part = loaded(text.encode(), name, tmp_path, monkeypatch, "method=kmeans")
    assert (part.data.kind, (points_of if kind == "points" else pairs_of)(part)) == (kind, expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("P,x\nA,1\nB,(3.25)", "Write -3.25 or 3.25"),
        ('P,x\nA,1\nB,"1,200"', "Write 1200 or 1.200"),
        ("P;x\nA;1,5\nB;1.200", "Write 1200 or 1,200"),
        ("P,x,y\n\n,0,1\n,2,1", "cell of this row is empty"),
        ("P,x\nA,1\n\x1b[32mB,2", "control code"),
    ],
)
def test_doubtful_cells_are_refused(text, words):
    found = refused(text, "method=kmeans", name="data.csv")
    assert found.startswith("data.csv, line 3")
    assert words in found


def test_table_says_what_a_data_file_holds():
    part = problem("0,1\n1,0", "method=kmeans", "table=adjacency", name="graph.csv").parts[0]
    assert (part.data.kind, pairs_of(part)) == ("adjacency", "P1 P2: 1")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "gbk"])
def test_other_encodings_are_read(encoding, tmp_path, monkeypatch):
    (tmp_path / "a.yaml").write_bytes("method: kmeans\r\npoints: 北京=1".encode(encoding))
    assert [value.text for _, value in find_source(str(tmp_path / "a.yaml")).keys] == ["kmeans", "北京=1"]


def test_an_existing_path_wins_over_a_bundled_problem_and_a_method(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [find_source(name).kind for name in ("q1", "q1.yaml", "K-Means")] == [
        "bundled",
        "bundled",
        "method",
    ]
    (tmp_path / "q1.yaml").write_text("method: kmeans")
    assert find_source("q1.yaml").kind == "file"
    assert "Did you mean kmeans" in message(lambda: find_source("kmaens"))
    assert "folder" in message(lambda: find_source("."))


def test_bundled_problems_are_found_by_name():
    assert bundled_problems()["q1"].name == "q1.yaml"


@pytest.mark.parametrize(
    ("method", "line", "key"),
    [
        ("k-means", "Epochs: 2", "rounds"),
        ("K means clustering", "epoch: 2", "rounds"),
        ("kmeans", "Initial Centers: A", "init"),
        ("kmeans", "init-clusters: A", "init_clusters"),
        ("kmeans", "Working Decimals: 2", "working_decimals"),
        ("kmeans", "number of clusters: 2", "k"),
        ("kmeans", "distance: manhattan", "metric"),
        ("hierarchical", "distance: manhattan", "metric"),
        ("层次聚类", "链接方式: 全链接", "linkage"),
        ("agglomerative", "name: Week 9", "title"),
    ],
)
def test_keys_ignore_spelling_and_know_synonyms(method, line, key):
    assert list(settings_of(problem(f"method: {method}\npoints: {ABC}\n{line}").parts[0])) == [key]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("title: Q1: K-means (part a", "Q1: K-means (part a"),
        ("title: {A,B} first: why) not", "{A,B} first: why) not"),
        ('title: "Problem #3, \\"hard\\""', 'Problem #3, "hard"'),
        ("title: It's Ward's  # comment", "It's Ward's"),
        ("title: 第一题：K均值（10分）", "第一题：K均值（10分）"),
        ("title: >\n  one\n  two\n\n  three", "one two\nthree"),
        ("title: |\n  # one\n    two", "# one\n  two"),
        ("title: Q &A and *this*", "Q &A and *this*"),
    ],
)
def test_prose_is_kept_as_written(text, title):
    assert problem(f"method: kmeans\n{text}").title.by_language == {"": title}


def test_prose_in_two_languages():
    title = problem("method: kmeans\ntitle: {en: One, two, zh: 一，二}").title
    assert title.by_language == {"en": "One, two", "zh": "一，二"}


PARTS = """
    points: A=0, B=3, C=8
    k: 2
    linkage: single
    marks: 9
    parts:
      a: {method: agglomerative, linkage: complete, marks: 5}
      b: {method: kmeans}
      c:
        method: agglomerative
        points: 1 2
        height: 4
"""


def test_a_part_inherits_what_its_method_takes():
    a, b, c = problem(PARTS).parts
    assert settings_of(a) == {"k": "2", "linkage": "complete", "marks": "5"}
    assert settings_of(b) == {"k": "2"}
    assert settings_of(c) == {"linkage": "single", "height": "4"}
    assert (points_of(b), points_of(c)) == ("A(0) B(3) C(8)", "P1(1) P2(2)")
    assert [part.marks for part in (a, b, c)] == [5, 2, 2]


def test_set_overrides_all_parts_or_one():
    a, b, c = problem(PARTS, "linkage=ward", "b.k=3", "parts.a.k=1", "points=5 6 7").parts
    assert settings_of(a) == {"k": "1", "linkage": "ward", "marks": "5"}
    assert settings_of(b) == {"k": "3"}
    assert (points_of(a), points_of(c)) == ("P1(5) P2(6) P3(7)", "P1(1) P2(2)")


def test_set_replaces_rivals_and_removes_what_is_left_empty():
    text = "method: kmeans\nlabels: X Y\npoints: 1 2\ninit: X\nrounds: 1"
    part = problem(text, "distances=[[3]]", "init clusters=P1 | P2", "rounds=", "k=1", "K＝2").parts[0]
    assert settings_of(part) == {"distances": "[[3]]", "init_clusters": "P1 | P2", "k": "2"}


@pytest.mark.parametrize(
    "parts",
    [
        "  1: &first {method: kmeans, k: 2}\n  2: {<<: *first, k: 3}",
        "  1: &first  # shared\n    method: kmeans\n    k: 2\n  2:\n    <<: *first\n    k: 3",
        "- method: kmeans\n  k: 2\n- {method: kmeans, k: 3}",
        '  [{"method": "kmeans", "k": 2}, {"method": "kmeans", "k": 3}]',
    ],
)
def test_parts_as_lists_and_with_merges(parts):
    found = problem(f"points: 1 2 3\nparts:\n{parts}").parts
    assert [(part.name, settings_of(part)) for part in found] == [("1", {"k": "2"}), ("2", {"k": "3"})]


@pytest.mark.parametrize(
    "reference", ["{from: a}", '{"from": "a"}', "{ From : a }", "｛来自：a｝", "\n      from: a"]
)
def test_references(reference):
    assert problem(f"method: kmeans\nparts:\n  a:\n  b:\n    init: {reference}").parts[1].sources == ["a"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "points: 1 2\nmethod: hac\nlinkge: single",
            "line 3: “linkge”\nlinkge is not a key here. Did you mean linkage?",
        ),
        ("method: kmeans\nrounds: 1\nEpochs: 2", "line 3: “Epochs”\nrounds is given twice"),
        ("mehtod: kmeans", "Did you mean method?"),
        ("method: kmaens", "Did you mean kmeans?"),
        ("points: 1 2", "No method"),
        ("method: kmeans\nk 2", "line 2: “k 2”"),
        ("method = kmeans\nk = 2", "key: value"),
        ("method: kmeans\npoints: 1\ndistances: [[0]]", "cannot both"),
        ("method: kmeans\npoints:", "points is empty"),
        ("method: kmeans\nparts:\n  a: {init: {from: b}}\n  b:", "line 3"),
        ("method: kmeans\nparts:\n  a:\n  a:", "given twice"),
        ("method: kmeans\nmarks: 3\nparts: {a: {marks: 5}}", "add up to 5"),
        ("method: kmeans\npoints: &p\n  A: 1\n  B: 2\ninit: *p\nround count: 1", "line 6"),
        ("# nothing\n", "empty"),
        ("[1, 2]", "key: value"),
    ],
)
def test_refused_problems(text, words):
    assert words in refused(text)


def test_refused_overrides():
    assert "NAME=VALUE" in refused(PARTS, "k")
    assert "no part d" in refused(PARTS, "d.k=2")
    assert refused(PARTS, "linkge=ward").startswith("--set: “linkge”")
