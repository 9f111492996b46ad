"""Nothing in a value is dropped, names are obeyed, and two readings are never guessed between."""

import pytest

from tests.notation.forms import pairs_of, points_of, problem, refused
from tests.support import answers, checked, refusal

THREE = "P1(1,2) P2(4,6) P3(10,6)"
LINE = "P1(3) P2(5) P3(11)"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("c(3, 5, 11)", LINE),
        ("x <- c(3, 5, 11)", LINE),
        ("x = c(3, 5, 11)", LINE),
        ("[1]  3  5 11", LINE),
        ("|\n  [1] 3 5\n  [3] 11", LINE),
        ("array([ 3.,  5., 11.], dtype=float32)", LINE),
        ("tensor([ 3.,  5., 11.])", LINE),
        ("[np.float64(3.0), np.float64(5.0), np.int64(11)]", LINE),
        ("[3 5 11]'", LINE),
        ("X = [3 5 11];", LINE),
        ("x: 3, 5, 11", LINE),
        ("[3; 5; 11];", LINE),
        ("X = np.array([[1, 2], [4, 6], [10, 6]], dtype=np.float64)", THREE),
        ("[array([1, 2]), array([4, 6]), array([10, 6])]", THREE),
        ("array([1, 2]), array([4, 6]), array([10, 6])", THREE),
        ("rbind(c(1, 2), c(4, 6), c(10, 6))", THREE),
        ("X = [1 2; 4 6; 10 6];", THREE),
        ("X = [1,2; 4,6; 10,6]", THREE),
        ("X = [1,2;4,6;10,6]", THREE),
        ("[1,2; 4,6.0; 10,6]", THREE),
        ("X = [1 4 10; 2 6 6]';", THREE),
        ("[1 4 10; 2 6 6]^T", THREE),
        ("[[1, 4, 10], [2, 6, 6]]ᵀ", THREE),
        ("(1,2)', (4,6)', (10,6)'", THREE),
        ("[1; 2]^T, [4; 6]^T, [10; 6]^T", THREE),
        ("(y=2, x=1) (x=4, y=6) (y=6, x=10)", THREE),
        ("[{y: 2, x: 1}, {x: 4, y: 6}, {y: 6, x: 10}]", THREE),
        ("x1 = (1,2)', x2 = (4,6)'", "x1(1,2) x2(4,6)"),
        ("(1) (1, 2), (2) (4, 6)", "1(1,2) 2(4,6)"),
        ("(1) 3 (2) 5", "1(3) 2(5)"),
        ("a(0,1) b(2,1) c(6,3)", "a(0,1) b(2,1) c(6,3)"),
        ("A(w=2, h=3) B(h=9, w=4)", "A(2,3) B(4,9)"),
        ("{A: {w: 2, h: 3}, B: {h: 9, w: 4}}", "A(2,3) B(4,9)"),
        ("\n  A: x=2, y=3\n  B: y=9, x=4", "A(2,3) B(4,9)"),
        ("[{id: 7, name: A, x: 2, class: 1}, {id: 8, name: B, x: 4, class: 2}]", "A(2) B(4)"),
        ("dict(A=(2, 3), B=(4, 9))", "A(2,3) B(4,9)"),
        ("[{name: A, point: [2, 3]}, {name: B, point: [4, 9]}]", "A(2,3) B(4,9)"),
        ("{x: {A: 2, B: 4, C: 0}, y: {C: 1, A: 3, B: 9}}", "A(2,3) B(4,9) C(0,1)"),
        ("{mass: {0: 2, 1: 4, 2: 0}, size: {0: 3, 1: 9, 2: 1}}", "0(2,3) 1(4,9) 2(0,1)"),
        ("A = 14/6 = 7/3 ≈ 2.33, B = 8/2 = 4", "A(7/3) B(4)"),
        ("[A 0, B 2]", "A(0) B(2)"),
        ("|\n  A 1 2\n  B 4 6\n# a comment\n # and another", "A(1,2) B(4,6)"),
        ("\n  A 1 2\n  # C 9 9\n  B 4 6", "A(1,2) B(4,6)"),
    ],
)
def test_points_as_programs_and_books_write_them(written, expected):
    assert points_of(problem(f"method: kmeans\npoints: {written}").parts[0]) == expected


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("[0,0; 10,10; 4,3]", "points (0,0) (10,10) (4,3), or as the decimals 0.0 10.10 4.3"),
        ("[{name: A, w: 2, h: 3}, {name: B, w: 4, d: 9}]", "Point B has w, d, but the first point has w, h"),
        ("{A: {x: 1, x: 2}}", "each once"),
        ("\n  #1 7 1\n  #2 2 6\n  B 1 1", "as a comment, or as a row"),
        ("\n  # x y\n  1 7 1\n  2 2 6", "as a comment, or as a row"),
        ("matrix(c(1, 2, 4, 6), ncol=2)", "not a number"),
        ("A=2=3, B=4", "2 is not 3"),
        ("2*[1 2; 3 4]", "not a point"),
        ("frame(x=[1, 2], y=[3, 4])", "not a number"),
        ("A = B = (1, 2)", "not a point"),
        ("!!binary AAAA", "tag binary"),
        ("&a [*a]", "nesting"),
        ("[*b, &b 1]", "anchor"),
    ],
)
def test_doubtful_points_are_refused(written, words):
    assert words in refused(f"method: kmeans\npoints: {written}")


@pytest.mark.parametrize(
    "value",
    ["a = 1, b = 2", "a = 1 b = 2", "a = 1; b = 2", "a = 1 and b = 2", "1, 2 = 3", "1 2 3 = 3", "a=1,b=2"],
)
def test_several_values_never_become_one(value):
    assert "several values" in refusal(f"method: dbscan\npoints: 1 2\nmin_pts: 2\neps: {value}")
    marked = checked("method: centre\npoints: 0 2\nask: sse", f"sse: {value}")
    assert marked["rows"] == {"sse": "unreadable"}


@pytest.mark.parametrize(
    "value",
    [
        "SSE = 1 + 1 = 2",
        "sse = 1 x 2 = 2",
        "(0-1)² + (2-1)² = 2",
        "1,0 + 1,0 = 2",
        "\n  1 + 1\n  = 2",
        "1 2/2 = 2",
    ],
)
def test_working_still_leads_to_its_value(value):
    assert checked("method: centre\npoints: 0 2\nask: sse", f"sse: {value}")["share"] == 1


MIXTURE = "method: gmm\npoints: {A: 4}\n"
PLAIN = "weights: 0.2 0.5 0.3\nmeans: 1 5 8\nstds: 2 1 1"


@pytest.mark.parametrize(
    "settings",
    [
        ["stds=σ1 = 2, σ2 = 1, σ3 = 1"],
        ["stds=σ₃ = 1, σ₁ = 2, σ₂ = 1"],
        ["stds=σ2 = σ3 = 1, σ1 = 2"],
        ["variances=σ2² = 1 σ1² = 4 σ3² = 1"],
        ["means=μ2 = 5, μ3 = 8, μ1 = 1", "weights={w3: 0.3, w1: 0.2, w2: 0.5}"],
        [
            "weights={low: .2, mid: .5, high: .3}",
            "means={high: 8, low: 1, mid: 5}",
            "stds={high: 1, low: 2, mid: 1}",
        ],
        ["weights=c(0.2, 0.5, 0.3)", "means=[1] 1 5 8", "stds=s <- c(2, 1, 1)"],
        ["weights=w = [0.2 0.5 0.3];", "stds=sigma = [2 1 1]"],
        ["stds=(1) 2 (2) 1 (3) 1"],
    ],
)
def test_a_mixture_is_read_by_its_names(settings):
    assert answers(MIXTURE + PLAIN, *settings) == answers(MIXTURE + PLAIN)


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("stds=σ1² = 4, σ2² = 1, σ3² = 1", "σ² under variances"),
        ("stds=σ1 = 2, σ1 = 1, σ3 = 1", "σ1 is given twice"),
    ],
)
def test_names_that_contradict_are_refused(setting, words):
    assert words in refusal(MIXTURE + PLAIN, setting)


@pytest.mark.parametrize(
    "written", ["[2 1; 1 3]", "[2,1; 1,3]", "Σ = [2 1; 1 3]", "Σ1 = Σ2 = [[2, 1], [1, 3]]"]
)
def test_a_shared_covariance(written):
    mixture = "method: gmm\npoints: {A: [1, 2]}\nweights: .4 .6\nmeans: (0, 0) (3, 3)\ncovariances: "
    assert answers(mixture + written) == answers(mixture + "[[[2, 1], [1, 3]], [[2, 1], [1, 3]]]")


@pytest.mark.parametrize(
    "sheet",
    [
        "centroids: (y=1, x=1) (y=3, x=7)",
        "centroids: array([[1., 1.], [7., 3.]], dtype=float32)",
        "centroids: [1,1; 7,3]",
        "centroids: X = [1 1; 7 3];",
        "centroids: x = [1, 7], y = [1, 3]",
        "sse: [1] 4",
        "centroids: (1,1)' (7,3)'",
        "centroids: [{y: 1, x: 1}, {y: 3, x: 7}]",
        "centroids:\n- - 1\n  - 1\n- - 7\n  - 3",
        "clusters: [1] 1 1 2 2",
        "clusters: c(1, 1, 2, 2)",
        "clusters:\n- - A\n  - B\n- - C\n  - D",
    ],
)
def test_answers_as_programs_write_them(sheet):
    text = f"method: kmeans\npoints: A(0,1) B(2,1) C(6,3) D(8,3)\ninit: A D\nask: {sheet.partition(':')[0]}"
    assert checked(text, sheet)["share"] == 1


@pytest.mark.parametrize(
    "init", ["c2 = D, c1 = A", "c2: D, c1: A", "m2=(8,3), m1=(0,1)", "x=[0,8], y=[1,3]", "[0 1; 8 3]"]
)
def test_centres_stand_in_the_order_of_their_names(init):
    found = answers(f"method: kmeans\npoints: A(0,1) B(2,1) C(6,3) D(8,3)\ninit: {init}")
    assert found["initial_centroids"] == [(0, 1), (8, 3)]


@pytest.mark.parametrize("stray", ["- a note", "? not sure", ": 3", "my working"])
def test_a_stray_line_spoils_no_other_answer(stray):
    assert checked("method: centre\npoints: 0 2\nask: sse", f"centroids: 1\n{stray}\nsse: 2")["share"] == 1


@pytest.mark.parametrize(
    "clusters", ["[A, B | C, D]", "[A 1, B 1, C 2, D 2]", "[A → 1, B → 1, C → 2, D → 2]"]
)
def test_our_notation_between_square_brackets(clusters):
    assert answers(f"method: graph-cut\nedges: [A-B 2, B-C 7, C-D 3]\nclusters: {clusters}")["cut"] == 7


@pytest.mark.parametrize(
    "written", ["D = [0 3; 3 0];", "D = np.array([[0, 3], [3, 0]])", "rbind(c(0, 3), c(3, 0))"]
)
def test_matrices_as_programs_write_them(written):
    assert pairs_of(problem(f"method: kmeans\ndistances: {written}").parts[0]) == "P1 P2: 3"
