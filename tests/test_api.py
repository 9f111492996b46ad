import itertools
import json
import subprocess
import sys
from decimal import Decimal

import numpy as np
import pytest
import sympy
from sympy import Rational, sqrt

import clustutor
from clustutor import InputError, check, generate, solve
from clustutor.cli.app import run

LINE = "method: centre\npoints: 1 2 4"
ENDLESS = []
ENDLESS.append(ENDLESS)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("CLUSTUTOR_LANG", "en")


def test_importing_loads_neither_sympy_nor_numpy():
    code = "import clustutor, sys; assert 'solve' in dir(clustutor); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"sympy", "numpy", "typer", "clustutor.api"} & set(loaded.stdout.split())
    assert all(getattr(clustutor, name) for name in clustutor.__all__)
    assert not hasattr(clustutor, "slove")


def test_a_problem_may_be_given_in_any_way(tmp_path):
    (tmp_path / "line.yaml").write_text(LINE)
    (tmp_path / "line.csv").write_text("name,x\nA,1\nB,2\nC,4\n")
    solutions = [
        *map(solve, (LINE, "\n    method: centre\n    points: 1 2 4\n    ", solve(LINE))),
        *map(solve, (tmp_path / "line.yaml", str(tmp_path / "line.yaml"))),
        solve({"method": "centre", "points": [1, 2, 4]}),
        solve(method="centre", points="1 2 4"),
        solve(tmp_path / "line.csv", method="centre"),
        *(solve("centre", points=each) for each in ((1, 2, 4), {4, 2, 1}, {"A": 1, "B": 2, "C": 4})),
        *(solve("centre", points=each) for each in (sympy.Matrix([1, 2, 4]), tmp_path / "line.csv")),
    ]
    assert [each["centroids"] for each in solutions] == [[[Rational(7, 3)]]] * len(solutions)


@pytest.mark.parametrize("kind", [float, np.float16, np.float32, np.float64, Decimal, sympy.Float, Rational])
def test_a_tenth_is_a_tenth_in_every_type(kind):
    points = [kind("0.1"), kind("0.2")]
    for given in (points, np.array(points)):
        assert solve("centre", points=given)["centroids.1.1"] == Rational(3, 20)


def test_answers_are_sympy_numbers_and_plain_text():
    solution = solve("distance", points={"New York": (0, 0), "x.y #1": (sqrt(2), -1)})
    assert solution["distances.x.y #1.New York"] == sqrt(3)
    answers = solve("q1").answers["round_1"]
    assert answers["clusters"] == [["A", "B"], ["C", "D"]] and type(answers["clusters"][0][0]) is str
    assert isinstance(answers["centroids"][1][0], sympy.Integer)
    assert solve("q2")["b.single pair"] == ["B", "C"]
    with pytest.raises(KeyError, match="round_1"):
        solve("q1")["round_9"]


def test_a_value_with_no_closed_form_has_50_digits():
    # Mirror-image components share the points 0 and 2 as 1 to e⁻², so the first mean is 2 / (1 + e²).
    mean = solve("gmm", points=[0, 2], means=[0, 2], variances=[1, 1], weights=[0.5, 0.5], rounds=1)[
        "means.1"
    ]
    (mean,) = mean if isinstance(mean, list) else [mean]
    assert isinstance(mean, sympy.Float)
    assert abs(mean - (2 / (1 + sympy.exp(2))).evalf(60)) < 1e-45


def test_tables_graphs_and_labels_come_as_python_has_them():
    pairs = {("A", "B"): 1, ("A", "C"): 2, ("B", "C"): 4}
    for distances in (pairs, np.array([[0, 1, 2], [1, 0, 4], [2, 4, 0]])):
        assert solve("agglomerative", distances=distances, linkage="complete")["heights"] == [1, 4]
    assert solve("graph-cut", edges=pairs, clusters=[{"A", "B"}, {"C"}])["cut"] == 6
    assert solve("centre", points=[0, 2, 9], clusters=np.array([0, 0, 1]))["centroids"] == [[1], [9]]
    bits = np.array([[True, False], [True, True]])
    assert solve("distance", points=bits, metric="jaccard")["distances.P1.P2"] == Rational(1, 2)


def test_a_tie_is_noted():
    assert "tie" in [note.id for note in solve("kmeans", points=[0, 1, 2], init=[0, 2]).notes]


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ([[1, float("nan")]], r"points\[0\]\[1\]: nan is not a finite"),
        (np.array([1, -np.inf], "float32"), r"points\[1\]: -inf is not a finite"),
        ({"A": sympy.oo}, r"points\['A'\]: oo is not a finite"),
        *(([each], "not a real number") for each in (1j, sympy.I, sympy.Symbol("x"))),
        (np.ma.array([1, 2], mask=[0, 1]), "masked"),
        ([object()], "type object"),
        ([Decimal("1e5000")], "digits"),
        (ENDLESS, "nesting"),
        (itertools.count(), "limit"),
    ],
)
def test_bad_data_are_refused_by_name(points, words):
    with pytest.raises(InputError, match=words):
        solve("centre", points=points)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (solve, "Give a problem"),
        (lambda: solve(np.eye(2)), "by keyword"),
        (lambda: solve("-"), "no such file"),
        (lambda: solve("q1", roundz=2), "Did you mean rounds"),
        (lambda: solve("q1", lang="fr"), "languages"),
        (lambda: solve("centre", points=[np.nan], lang="zh"), "有限"),
        (lambda: solve("q1").save("q1.doc"), "suffix"),
        (lambda: check("q1"), "Give a sheet"),
        (lambda: check("q1", 3), "not an answer sheet"),
        (lambda: check("q1", answers={"centroidz": 1}), "Did you mean centroids"),
        (lambda: generate("kmeans", level=4), "1, 2 and 3"),
        (lambda: generate("kmeans", like="q1"), "like"),
        (lambda: generate("kmeans", k=3), "like"),
        (lambda: generate(like="choosing-eps"), "no numbers"),
    ],
)
def test_bad_input_raises_one_value_error(call, words):
    with pytest.raises(ValueError, match=words) as caught:
        call()
    assert caught.type is InputError


def test_check_marks_a_dict_a_text_and_a_file_alike(tmp_path):
    text = "round 1:\n  clusters: {A,B} {C,D}\n  centroids: (2, 2) (7, 3)"
    (tmp_path / "me.yaml").write_text(text)
    as_dict = {"round 1": {"clusters": [{"A", "B"}, {"C", "D"}], "centroids": np.array([[2.0, 2], [7, 3]])}}
    for sheet in (as_dict, text, tmp_path / "me.yaml"):
        feedback = check("q1", sheet)
        assert (feedback.score, feedback.out_of, feedback.mistakes) == (5, 10, ["forgot-to-divide"])
    assert check("q1", answers=as_dict).score == Rational(15, 2)
    assert "(1, 1)" in str(feedback) and "(1, 1)" not in str(check("q1", text, hints=True))


@pytest.mark.parametrize("name", ["q2", "em-1d", "em-2d", "six-points", "core-border-noise", "fiedler"])
def test_the_answers_of_solve_can_be_checked(name):
    feedback = check(name, solve(name).answers)
    assert {mark.verdict for mark in feedback.marks} <= {"correct", "rounded"}
    assert feedback.score == feedback.out_of


def test_a_generated_problem_can_be_solved_checked_and_imitated(capsys):
    problem = generate("kmeans", level=1, seed=4)
    assert run(["generate", "kmeans", "--level", "1", "--seed", "4"]) == 0
    assert problem.text == capsys.readouterr().out
    assert check(problem, problem.sheet).score == 0
    for each in (problem, generate(like=problem, seed=1), generate("q1", seed=1, marks=6)):
        assert check(each, solve(each).answers).score == 6


def test_a_solution_prints_as_the_command_does(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert run(["solve", "q1"]) == 0
    assert f"{solve('q1')}\n" == capsys.readouterr().out


def test_results_are_saved_in_every_format(tmp_path):
    problem = generate("distance", level=1, seed=1)
    feedback = check("q1", answers={"round 1.centroids": [(1, 1), (7, 3)]})
    starts = {"html": b"<!doctype html", "md": b"# ", "pdf": b"%pdf"}
    for result in (solve("q1"), feedback, problem):
        for suffix, start in starts.items():
            result.save(tmp_path / f"out.{suffix}")
            assert (tmp_path / f"out.{suffix}").read_bytes().lower().startswith(start)
        result.save(tmp_path / "out", "latex")
        assert "\\begin{document}" in (tmp_path / "out").read_text("utf-8")
    feedback.save(tmp_path / "marks.json")
    assert json.loads((tmp_path / "marks.json").read_text("utf-8"))["sheets"][0]["score"] == 10
    feedback.save(tmp_path / "marks.csv")
    assert "needs_review" in (tmp_path / "marks.csv").read_text("utf-8")


def test_saving_spares_inputs_and_problem_files(tmp_path):
    problem, path = generate("distance", level=1, seed=1), tmp_path / "mine.yaml"
    path.write_text(LINE)
    with pytest.raises(InputError, match="force=True"):
        problem.save(path)
    with pytest.raises(InputError, match="is an input"):
        solve(path).save(path, "json")
    assert path.read_text() == LINE
    problem.save(path, force=True)
    assert path.read_text("utf-8") == problem.text


def test_a_notebook_shows_every_result_as_html(tmp_path, monkeypatch):
    import nbformat
    from nbclient import NotebookClient

    for variable in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    cells = {
        "clustutor.solve('q1')": "<svg",
        "clustutor.solve('q2', lang='zh')": "全链接",
        "clustutor.solve('em-2d')": "<math",
        "clustutor.solve('moons')": "<svg",
        "paper = clustutor.generate(course='comp5318', seed=1); paper": "20 marks",
        "clustutor.solve(paper)": "<table",
        "clustutor.check('q1', {'round 1.centroids': [(2, 2), (14, 6)]})": "without dividing",
    }
    notebook = nbformat.v4.new_notebook(
        cells=list(map(nbformat.v4.new_code_cell, ["import clustutor", *cells]))
    )
    NotebookClient(notebook, timeout=300).execute()
    nbformat.write(notebook, tmp_path / "lab.ipynb")
    for cell, expected in zip(notebook.cells[1:], cells.values(), strict=True):
        (output,) = cell.outputs
        html = output.data["text/html"]
        assert expected in html and "<script" not in html and "<body" not in html
        assert "━" in output.data["text/plain"]


def test_a_sparse_matrix_is_read_as_its_array():
    from scipy.sparse import csr_matrix

    path = csr_matrix([[0, 1, 0], [1, 0, 2], [0, 2, 0]])
    assert solve("spectral", adjacency=path)["degrees"] == {"P1": 1, "P2": 3, "P3": 2}
    with pytest.raises(InputError, match="limit"):
        solve("spectral", adjacency=csr_matrix((10**5, 10**5)), lang="en")
