import random

import numpy as np
import pytest
from scipy.sparse.csgraph import laplacian

from tests.support import checked

PATH = "edges: A-B, B-C, C-D\nmethod: spectral\nlaplacian: unnormalised\n"
FIVE = "edges: A-B, B-C, C-D, D-E\nmethod: spectral\n"
SQUARE = "edges: A-B, B-C, C-D, D-A\nmethod: spectral\nlaplacian: unnormalised\n"
HEXAGON = "edges: A-B, B-C, C-D, D-E, E-F, F-A\nmethod: spectral\n"
PIECES = "edges: A-B, C-D, E-F\nmethod: spectral\n"


def verdicts(problem, sheet, ask, *settings):
    return list(checked(problem, sheet, f"ask=[{ask}]", *settings)["rows"].values())


@pytest.mark.parametrize(
    "vector",
    ["1, √2-1, 1-√2, -1", "-1-√2, -1, 1, 1+√2", "0.65, 0.27, -0.27, -0.65", "-2.414, -1, 1, 2.414"],
)
def test_any_sign_and_scale_of_the_fiedler_vector_is_correct(vector):
    assert verdicts(PATH, f"fiedler: {vector}", "fiedler") == ["correct"] * 4


def test_one_wrong_entry_costs_one_cell():
    assert verdicts(PATH, "fiedler: -1, -0.41, 0.9, 1", "fiedler") == [
        "correct",
        "correct",
        "wrong",
        "correct",
    ]


@pytest.mark.parametrize("vector", ["0, 0, 0, 0", "0.001, 0.003, 0.002, -0.001", "3, -5, 8, 2"])
def test_a_vector_that_is_no_eigenvector_is_wrong(vector):
    assert verdicts(PATH, f"fiedler: {vector}", "fiedler") == ["wrong"] * 4


@pytest.mark.parametrize("vector", ["2, 2, 2, 2", "-0.27, 0.65, -0.65, 0.27"])
def test_the_wrong_eigenvector_is_named_at_any_scale(vector):
    assert verdicts(PATH, f"fiedler: {vector}", "fiedler")[0] == "wrong wrong-eigenvector"


def test_a_split_follows_from_the_students_own_vector():
    sheet = "fiedler: -0.27, 0.65, -0.65, 0.27\nclusters: {A,C} {B,D}"
    assert verdicts(PATH, sheet, "fiedler, clusters", "split=sign")[-1] == "follow-through"


@pytest.mark.parametrize("split", ["sign", "kmeans"])
@pytest.mark.parametrize(
    ("problem", "right", "wrong"),
    [
        (FIVE, ["AB | CDE", "ABC | DE"], ["A | BCDE"]),
        (SQUARE, ["AB | CD", "AD | BC", "B | ACD"], ["AC | BD"]),
        (HEXAGON, ["ABC | DEF", "BCD | EFA", "CDE | FAB"], ["ABD | CEF", "A | BCDEF"]),
        (PIECES, ["AB | CDEF", "CD | ABEF", "EF | ABCD"], ["ACE | BDF"]),
    ],
)
def test_the_split_of_any_valid_basis_is_correct(problem, right, wrong, split):
    for clusters in right + wrong:
        verdict = verdicts(problem, f"clusters: {clusters}", "clusters", f"split={split}")[0]
        assert verdict.split()[0] == ("correct" if clusters in right else "wrong"), clusters


@pytest.mark.parametrize("split", ["sign", "kmeans"])
def test_a_written_vector_settles_the_split(split):
    for clusters, verdict in [("AD | BC", "correct"), ("AB | CD", "wrong")]:
        sheet = f"fiedler: 1, -1, -1, 1\nclusters: {clusters}"
        found = verdicts(SQUARE, sheet, "fiedler, clusters", f"split={split}")
        assert [each.split()[0] for each in found] == ["correct"] * 4 + [verdict]


def test_a_components_indicator_is_an_eigenvector():
    sheet = "fiedler: 0, 0, 1, 1, 0, 0\nclusters: CD | ABEF"
    assert verdicts(PIECES, sheet, "fiedler, clusters", "split=sign") == ["correct"] * 7


@pytest.mark.parametrize("kind", ["symmetric", "unnormalised"])
@pytest.mark.parametrize("seed", range(4))
def test_a_turned_scaled_and_rounded_embedding_earns_full_marks(seed, kind):
    rng = np.random.default_rng(seed)
    weights = np.roll(np.eye(6), 1, axis=0) + np.roll(np.eye(6), -1, axis=0)
    rows = np.linalg.eigh(laplacian(weights))[1][:, :3]
    rows[:, 1:] = rows[:, 1:] @ np.linalg.qr(rng.normal(size=(2, 2)))[0]
    rows *= rng.uniform(1, 3, 3) * rng.choice([-1, 1], 3) if seed else 1
    if kind == "symmetric":
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    sheet = "embedding:\n" + "".join(
        f"  {label}: ({x:.2f}, {y:.2f}, {z:.2f})\n" for label, (x, y, z) in zip("ABCDEF", rows, strict=True)
    )
    assert checked(HEXAGON, sheet, "ask=embedding", "k=3", f"laplacian={kind}")["share"] == 1


def test_the_constant_column_may_be_left_out_of_the_embedding():
    sheet = "embedding: {A: -0.65, B: -0.27, C: 0.27, D: 0.65}"
    assert verdicts(PATH, sheet, "embedding") == ["correct"] * 4


def test_rows_left_unscaled_are_named():
    # √d/√6 and (2, √2, −√2, −2)/√12, with the second column's sign turned.
    sheet = "embedding: {A: (0.41, -0.58), B: (0.58, -0.41), C: (0.58, 0.41), D: (0.41, 0.58)}"
    assert verdicts(PATH, sheet, "embedding", "laplacian=symmetric")[0] == "wrong rows-not-normalised"


@pytest.mark.parametrize(
    ("sheet", "ask", "verdict"),
    [
        ("laplacian.A.B: 1", "laplacian.A.B", "wrong laplacian-sign"),
        ("laplacian.A.B: -0.71", "laplacian.A.B", "wrong wrong-laplacian"),
        ("eigenvalues: 0, 0.5, 1.5, 2", "eigenvalues.2", "wrong wrong-laplacian"),
        ("eigenvalues: 3.41, 2, 0.59, 0", "eigenvalues.1", "wrong descending-eigenvalues"),
    ],
)
def test_mistakes_are_named(sheet, ask, verdict):
    assert verdict in verdicts(PATH, sheet, ask)


def test_a_slip_in_a_degree_is_followed_into_the_laplacian():
    sheet = "degrees.B: 3\nlaplacian.B.B: 3"
    assert verdicts(PATH, sheet, "degrees.B, laplacian.B.B") == ["wrong counted-self-loop", "follow-through"]


@pytest.mark.parametrize("side", [2, 5])
@pytest.mark.parametrize("graph", ["knn", "mutual-knn"])
def test_any_choice_among_tied_neighbours_is_correct(side, graph):
    rng = random.Random(side)
    points = np.array([(x, y) for x in range(side) for y in range(3)])
    listed = np.zeros((len(points),) * 2, dtype=int)
    for i, point in enumerate(points):
        order = sorted(range(len(points)), key=lambda j: (((points[j] - point) ** 2).sum(), rng.random()))
        listed[i, order[1:3]] = 1
    weights = (np.maximum if graph == "knn" else np.minimum)(listed, listed.T)
    problem = f"points: {' '.join(f'({x}, {y})' for x, y in points)}\nmethod: spectral\nneighbours: 2"
    sheet = f"laplacian: {laplacian(weights).tolist()}"
    assert checked(problem, sheet, f"graph={graph}", "laplacian=unnormalised", "ask=laplacian")["share"] == 1
