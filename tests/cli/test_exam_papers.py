"""Papers that go out unedited: the page, the teacher's own wording, and the mark scheme."""

import json
import os
import random
import re
from pathlib import Path

import pytest
import yaml

from tests.cli.running import PROBLEM, RIGHT, clustutor
from tests.output.programs import compiled, pdf_text, program, run

HEADING = "course: COMP5318\ndate: 12 March 2027\nduration: 50\n"
PLANE = "points: A(0,1) B(2,1) C(6,3) D(8,3)\nmethod: kmeans\ninit: (0,1) (8,3)\nrounds: 1\n"


def output(text, *arguments, command="question"):
    ended = clustutor(command, "-", *arguments, input=text)
    assert ended.status == 0, ended.err
    return " ".join(ended.out.split())


def own(text, problem=PLANE):
    return f"{problem}wording: own\ntext: |\n  {text}\n"


def pages(text):
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.mark.parametrize("name", ["all.pdf", "all.tex"])
def test_each_variant_starts_a_sheet_and_has_its_id_on_every_page(name, folder):
    os.mkdir("v")
    for id, space in ("s001", "2 pages"), ("s002", "1 page"), ("s003", "none"):
        Path(f"v/{id}.yaml").write_text(f"{PROBLEM}{HEADING}space: {space}\n")
    assert "3 papers" in clustutor("question", "v", "-o", name).err
    found = pages(
        pdf_text(name) if "pdf" in name else compiled(Path(name).read_text(), folder, "pdflatex")[0]
    )
    # Three pages and a blank side, two pages, and one.
    assert [set(re.findall(r"s00\d", page)) for page in found] == [{"s001"}] * 4 + [{"s002"}] * 2 + [{"s003"}]
    assert [number for number, page in enumerate(found, 1) if "Time allowed: 50 minutes" in page] == [1, 5, 7]
    assert found[3] == "s001" and "COMP5318" in found[0] and "Name" in found[0]


def test_only_a_paper_to_hand_in_has_a_name_box():
    assert "Student ID" not in output(PROBLEM, "-f", "html")
    assert "学号" in output(PROBLEM + HEADING, "-f", "html", "--lang", "zh")
    solution = output(PROBLEM + HEADING, "-f", "html", command="solve")
    assert "12 March 2027" in solution and "Student ID" not in solution


@pytest.mark.parametrize(
    ("keys", "lines", "has_grid"),
    [
        ("marks: 3", 10, False),
        ("marks: 3\nask: tree", 10, True),
        ("marks: 3\nask: tree\nspace: no grid", 10, False),
        ("ask: tree\nspace: none", 0, False),
        ("space: 8.5 cm + grid", 10, True),
        ("space: half a page", 14, False),
        ("space: grid", 0, True),
    ],
)
def test_space(keys, lines, has_grid):
    source = output(f"points: 0 3 8\nmethod: agglomerative\nlinkage: single\n{keys}", "-f", "latex")
    body = source.partition("\\begin{document}")[2]
    assert (body.count("\\ruled"), "\\squared" in body) == (lines, has_grid)


@pytest.mark.parametrize(
    "key", ["space=lots", "space=11 pages", "space=-3", "wording=mine", "marking=thirds"]
)
def test_a_bad_layout_key_is_refused(key):
    status, _, err = clustutor("solve", "p.yaml", "-s", key)
    assert status == 2 and key.partition("=")[2] in err


@pytest.mark.parametrize(
    "names", [("q1a", "q1b", "q2"), ("1(a)", "1 (b)", "2"), ("1a", "Q1(b)", "Question 2")]
)
def test_parts_print_as_on_an_exam_and_are_answered_by_either_name(names):
    Path("p.yaml").write_text(
        "points: A=0, B=2, C=9\nparts:\n  q1a: {method: kmeans, init: A C, ask: clusters}\n"
        "  q1b: {method: internal-indices, clusters: {from: q1a}, ask: sse}\n"
        "  q2: {method: choice, text: Which?, options: [x, y], answer: B}\n"
    )
    paper = clustutor("question", "p.yaml").out
    assert "1(a) K-means" in paper and "from part 1(a)" in paper and "\n2. " in paper and "(q" not in paper
    Path("s.yaml").write_text("{}:\n  clusters: AB | C\n{}:\n  sse: 2\n{}:\n  answer: B\n".format(*names))
    assert clustutor("check", "p.yaml", "s.yaml").status == 0
    Path("s.csv").write_text("id,1(a) The clusters,1(b) Your result,2. Pick one\ns1,AB | C,2,B\n")
    assert clustutor("check", "p.yaml", "s.csv").status == 0


def test_decimal_points_line_up():
    table = "method: agglomerative\nlinkage: single\ndistances: {A: {B: 2.5, C: 100}, B: {C: 11.25}}"
    clustutor("question", "-", "-o", "p.pdf", input=table)
    boxes = run(program("pdftotext"), "-bbox", "p.pdf", "-").stdout
    ends = {word: float(x) for x, word in re.findall(r'xMax="([\d.]+)"[^>]*>(100|11.25)<', boxes)[:2]}
    # In the last column, 11.25 runs on by a point and two digits: 0.278 + 2 × 0.5 em of 10.5 pt.
    assert ends["11.25"] - ends["100"] == pytest.approx(13.4, abs=0.2)


@pytest.mark.parametrize("format", ["terminal", "html", "latex"])
def test_a_tables_headings_name_the_axes(format):
    Path("t.csv").write_text("name,income,spending\nAl,1,3\nBo,2,8\nCy,9,6\n")
    solution = clustutor("solve", "t.csv", "-s", "method=kmeans", "-s", "init=Al Cy", "-f", format).out
    for name in "income", "spending":
        assert re.search(rf"(?m)^ +{name}$|>{name}</text>|node.*\{{{name}\}}", solution)


def test_a_text_is_literal_until_the_teacher_opts_in():
    text = r"Use *both* of $x^2$ and {{init}} here."
    assert text in (paper := output(f"{PLANE}text: {text}")) and "Run K-means" in paper
    paper = output(f"{PLANE}text: {text}\nwording: both")
    assert "Use both of x² and (0, 1) and (8, 3) here." in paper and "Run K-means" in paper
    assert "Run K-means" not in (paper := output(own(text))) and "You are given 4 points" in paper


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (r"$k$ is $\frac{a+b}{2}$", "k is (a+b)/2"),
        (r"\(\|x - \mu_1\|^{2} \leq \sqrt{n}\)", "‖x − μ₁‖² ≤ √n"),
        ("From $c_2 = {{ init.2 }}$ and {{B}}, {{rounds}} round", "From c₂ = (8, 3) and (2, 1), 1 round"),
        (r"It costs $5 or $6, 2*3*4, \*x\* and {{A,B},{C}}", "It costs $5 or $6, 2*3*4, *x* and {{A,B},{C}}"),
    ],
)
def test_markup(typed, printed):
    assert printed in output(own(typed))


def test_emphasis_and_the_options_of_a_choice():
    problem = "method: choice\nanswer: A\noptions:\n  A: $n^2$\n  B: $n^3$\n"
    page = output(own("*Not* **all**, 但*不是*", problem), "-f", "html")
    assert "<em>Not</em> <strong>all</strong>, 但<strong>不是</strong>" in page and page.count("<msup>") == 2
    assert "A n² B n³" in output(own("Which?", problem))


@pytest.mark.parametrize(
    "text",
    ["See {{points}}.", "{{data}}", "{{A}} {{B}} {{C}} {{D}}", "Take A(0,1), B(2,1), C(6,3) and D(8,3)."],
)
def test_data_that_the_text_gives_are_not_printed_twice(text):
    assert "You are given" not in (paper := output(own(text))) and "8" in paper


def test_what_a_student_must_know_is_still_printed():
    paper = output(own("Take A(0,1) and {{B}}.", PLANE + "decimals: 3\n"))
    assert "D = (8, 3)" in paper and "3 decimal places" in paper
    assert "Answer to" not in output(own("Use {{decimals}} d.p.", PLANE + "decimals: 3\n"))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (r"$\input{secret}$", r"\input"),
        (r"\textbf{x}", r"\textbf"),
        ("{{sse}}", "sse"),
        ("{{init.3}}", "init.3"),
        ("{{1+1}}", "1+1"),
        (r"$\frac{a}{b$", "braces"),
        ("$" + "{ " * 400 + "x$", "braces"),
        ("Take $k clusters", "not whole"),
    ],
)
def test_what_cannot_be_typeset_is_refused(text, named):
    status, _, err = clustutor("question", "-", input=own(text))
    assert status == 2 and named in err.partition("\n")[2] and "line 7" in err


def test_a_placeholder_gives_no_answer_away():
    problem = "method: choice\noptions: [x, y]\nanswer: B\n"
    assert clustutor("question", "-", input=own("{{answer}}", problem)).status == 2


def test_no_text_becomes_markup_of_the_format(folder):
    dice = random.Random(1)
    signs = [*"#%&~^_@<>[]()|/\"'`;:=!?.,-+x2 ", r"\{", r"\}", r"\%", r"\hat{x}", r"\sqrt{y}", "<b>", "#x"]
    formulas = [f"$a{''.join(dice.choices(signs, k=8))}b$" for _ in range(60)]
    text = own('#read("p.yaml") <script> 50% a_b *<i>&* ' + " ".join(formulas)) + "student: '\"</style>#{%'\n"
    page = output(text, "-f", "html")
    assert not re.search("<(script|b|i)>", page) and page.count("</style>") == 2
    assert clustutor("question", "-", "-o", "p.pdf", input=text).status == 0
    source = clustutor("question", "-", "-f", "latex", input=text).out
    for printed in pdf_text("p.pdf"), compiled(source, folder, "pdflatex")[0]:
        assert '#read("p.yaml") <script> 50%' in printed


def test_each_variant_states_its_own_numbers():
    Path("p.yaml").write_text(
        own(r"$\mu_1 = {{init.1}}$, $\mu_2 = {{init.2}}$: find $\frac{1}{2} x^2$") + HEADING
    )
    Path("r.csv").write_text("id\ns1\ns2\n")
    assert clustutor("generate", "--like", "p.yaml", "--for", "r.csv", "-o", "v", "--seed", "1").status == 0
    starts = set()
    for path in Path("v").iterdir():
        numbers = re.findall(r"-?\d+", str(yaml.safe_load(path.read_text("utf-8"))["init"]))
        paper = clustutor("question", str(path)).out.replace("−", "-")
        assert "μ₁ = ({}, {}), μ₂ = ({}, {}): find".format(*numbers) in paper and "12 March 2027" in paper
        starts.add(tuple(numbers))
    assert len(starts) == 2


def test_variants_are_refused_if_their_text_leaves_out_what_differs():
    Path("p.yaml").write_text(own("Start from {{init.1}} and the other one."))
    status, _, err = clustutor("generate", "--like", "p.yaml", "--seed", "1")
    assert status == 2 and "{{init}}" in err


LINE = "points: A=0, B=1, C=2, D=3, E=4, F=20, G=21, H=22, I=23\nmethod: kmeans\ninit: A I\nrounds: 1\n"


def score(problem, sheet):
    Path("p.yaml").write_text(problem)
    Path("s.yaml").write_text(sheet)
    return json.loads(clustutor("check", "p.yaml", "s.yaml", "-f", "json").out)["sheets"][0]["score"]


@pytest.mark.parametrize("asked", ["clusters", "round 1.clusters"])
def test_the_scheme_and_check_agree_on_misplaced_points(asked):
    problem = f"{LINE}ask: {asked}\nmarks: 2.5\nmarking: halves\n"
    # A guess misplaces 3 of 9, so one costs a third and two cost two thirds: 1.67 and 0.83, rounded down.
    assert "misplaced: 1 → 1.5; 2 → 0.5" in output(problem, "--brief", "--scheme", command="solve")
    sheets = "ABCDE | FGHI", "ABCD | EFGHI", "ABC | DEFGHI", "AB | CDEFGHI"
    assert [score(problem, f"{asked}: {each}") for each in sheets] == [2.5, 1.5, 0.5, 0]


def test_the_scheme_and_check_agree_on_a_list():
    problem = "points: A=0, B=1, C=3, D=7\nmethod: agglomerative\nlinkage: single\nask: heights\nmarks: 2\n"
    halved = problem + "marking: halves\n"
    assert "right: 2 → 1; 1 → 0.5" in output(halved, "--brief", "--scheme", command="solve")
    assert [score(halved, f"heights: {each}") for each in ("1 2 4", "1 2", "1")] == [2, 1, 0.5]
    assert score(problem, "heights: 1 2") == pytest.approx(4 / 3, abs=0.01)


def test_a_rounded_mark_is_explained():
    Path("p.yaml").write_text(PROBLEM.replace("6", "1.5") + "marking: halves\n")
    assert "rounded down" not in clustutor("check", "p.yaml", "right.yaml").out
    Path("s.yaml").write_text(RIGHT.replace("7/3", "5"))
    assert "rounded down" in clustutor("check", "p.yaml", "s.yaml").out


def test_generated_marks_are_halves_and_follow_the_effort():
    def scheme(*order):
        text = clustutor("generate", *order, "--seed", "1").out
        rows = clustutor("solve", "-", "--brief", "--scheme", input=text).out.partition("Part marks")[2]
        marks = {name: float(each) for name, each in re.findall(r"(?m)^  (\S.*?)  +([\d.]+)(?:  |$)", rows)}
        assert all(each * 2 == int(each * 2) > 0 for each in marks.values())
        assert sum(marks.values()) == yaml.safe_load(text)["marks"]
        return marks

    short, long = scheme("kmeans", "--level", "1"), scheme("kmeans", "--level", "3")
    assert short["squared distances of round 1"] > short["clusters of round 1"]
    assert sum(long.values()) > 2 * sum(short.values())


def test_a_class_gets_one_total_and_the_courses_heading():
    Path("c.yaml").write_text(f"title: Final exam\nmethods: [kmeans, dbscan]\n{HEADING}")
    Path("r.csv").write_text("id\ns1\ns2\ns3\ns4\n")
    clustutor("generate", "--course", "c.yaml", "--for", "r.csv", "-o", "v", "--seed", "2")
    papers = clustutor("question", "v").out
    totals = re.findall(r"Final exam · s\d +(\d+) marks", papers)
    assert len(totals) == 4 and len(set(totals)) == 1
    assert papers.count("12 March 2027") == 4 and "practice" not in papers.lower()


def test_a_text_above_the_parts_replaces_no_question_in_a_courses_paper():
    Path("p.yaml").write_text(
        own("Some shops.") + "parts:\n  a: {ask: clusters}\n  b:\n    text: Start at {{init}}."
    )
    Path("c.yaml").write_text("methods: [kmeans]\npaper:\n  - {like: p.yaml}\n")
    paper = output(clustutor("generate", "--course", "c.yaml", "--seed", "1").out + "\n")
    assert "Some shops." in paper and paper.count("Run K-means") == 1
