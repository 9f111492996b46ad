"""Each printed working, put into a calculator, gives the value of its step."""

import math
import re
from collections import Counter
from contextlib import suppress

import numpy as np
import pytest

import clustutor
from clustutor.methods import CALCULATING, load_method
from clustutor.words import Refusal
from tests.laws.calculator import NotArithmetic, calculate
from tests.laws.students import PROBLEMS, examiner_of
from tests.support import answer_table, floats, in_full, solved

POINTS = "points: A(-1,2) B(1,-3) C(2,4) D(7,1) E(9,-2)\n"
SOLID = "points: A(1,-2,4) B(3,1,0) C(2,5,9)\n"
BINARY = "points: A(1,0,1,1) B(1,1,0,1) C(0,1,0,0)\n"
MATRIX = "labels: A B C D E\ndistances: [[0], [2, 0], [6, 5, 0], [10, 9, 4, 0], [9, 8, 5, 3, 0]]\n"
ALIKE = "labels: A B C D\nsimilarities: [[1], [0.9, 1], [0.1, 0.7, 1], [0.65, 0.6, 0.4, 1]]\n"
EDGES = "edges: A-B 3, B-C 2, A-C 1, C-D 1, D-E 4\n"
TABLE = "contingency: [[5, 1, 0], [1, 4, 1], [2, 0, 3]]\n"
SPLIT = "clusters: ABC | DE\n"
METRICS = ["euclidean", "squared-euclidean", "manhattan", "chebyshev", "minkowski\np: 3", "cosine"]
LINKAGES = ["single", "complete", "average", "centroid", "ward", "ward\nward_height: scipy"]


def each(setting, options, *problems):
    return [f"{problem}{setting}: {option}" for problem in problems for option in options]


# The settings that change a formula, which bundled and generated problems may not reach.
VARIANTS = {
    "distance": each("metric", [*METRICS, "correlation"], SOLID, POINTS.replace(" C(2,4)", " C(4,2)"))
    + each("metric", ["hamming", "jaccard", "smc"], BINARY),
    "standardise": each("scale", ["z-score", "z-score-sample", "mad", "min-max"], POINTS),
    "centre": [POINTS + SPLIT, MATRIX + SPLIT],
    "kmeans": each("metric", METRICS, POINTS + "k: 2\nrounds: 2\n")
    + each("update", ["median"], POINTS + "k: 2\n")
    + each("empty", ["keep", "farthest", "largest-sse", "drop"], POINTS + "init: A B (40,40)\n"),
    "kmeans++": [POINTS + "k: 3", MATRIX + "k: 3", POINTS + "k: 2\nmetric: manhattan"],
    "kmedoids": each("algorithm", ["pam", "alternate"], MATRIX + "init: A B\n"),
    "agglomerative": each("linkage", [*LINKAGES, "weighted", "median"], POINTS, MATRIX)
    + each("linkage", ["single", "complete", "average", "weighted"], ALIKE),
    "cluster-distance": each("linkage", [*LINKAGES, "medoid"], POINTS + SPLIT, MATRIX + SPLIT),
    "divisive": each("algorithm", ["diana", "mst"], POINTS),
    "gmm": [
        "points: 0 1 4\nweights: 0.4 0.6\nmeans: 0 3\nstds: 1.5 2\nrounds: 1",
        "points: 0 1 4\nweights: 0.4 0.6\nmeans: -1 3\nvariances: 2 5\nrounds: 1",
        POINTS + "weights: 0.3 0.7\nmeans: (0,0) (6,1)\ncovariances: [[8, 1], [1, 9]]\nrounds: 1",
        SOLID + "weights: 0.3 0.7\nmeans: (1,0,2) (2,3,6)\nvariances: 9 4\nrounds: 0",
    ],
    "knn-density": each(
        "metric", ["euclidean", "manhattan", "chebyshev"], POINTS + "k: 2\n", SOLID + "eps: 9\n"
    ),
    "kernel-density": [
        SOLID + "sigma: 4",
        POINTS + "variance: 5\nat: (1,1)\nk: 2",
        MATRIX + "sigma: 3\ndimensions: 4",
    ],
    "spectral": each("laplacian", ["symmetric", "unnormalised", "random-walk"], EDGES)
    + each("graph", ["gaussian\nsigma: 3"], POINTS),
    "graph-cut": each("volume", ["degrees", "edges"], EDGES + SPLIT),
    "silhouette": each("variant", ["standard", "simplified"], POINTS + SPLIT, POINTS + "clusters: AC|B|DE\n"),
    "internal-indices": [POINTS + SPLIT, MATRIX + SPLIT],
    "cluster-features": each("assign", ["euclidean", "normalised"], POINTS + SPLIT + "add: (4,-1)\n"),
    "external-indices": each("nmi_mean", ["geometric", "arithmetic", "min", "max"], TABLE),
}


def parts_of(method):
    """Its parts of the bundled problems, its variants, and generated problems under each option."""
    solutions = [examiner_of(name).solution for name in PROBLEMS]
    solutions += [solved(f"method: {method}\n{text}") for text in VARIANTS.get(method, ())]
    generated = [clustutor.generate(method, level=level, seed=1).text for level in (1, 2)]
    solutions += map(solved, generated)
    for setting in load_method(method).settings:
        for option in getattr(setting, "options", ()):
            # An option may need another setting, or other data. VARIANTS then has it.
            with suppress(Refusal):
                solutions.append(solved(generated[0], f"{setting.name}={option}"))
    return [part for solution in solutions for part in solution.parts if part.part.method.name == method]


def numeric_steps(trace):
    """Each entry's path, step and value in floats. The first 30 cells of a large table stand for the rest."""
    for entry in trace.entries.values():
        for key, step in list(entry.steps.items())[:30]:
            if step.form.name in ("NUMBER", "POINT", "COUNT") and not step.is_given:
                yield entry.name(key), step, floats(entry.values[key])


def with_distances(text, trace):
    """`d(A, B)` is looked up in the table."""
    if "d(" not in text:
        return text
    table = answer_table(trace).get("distances", {})

    def looked_up(found):
        with suppress(KeyError):
            return f"{float(table[found[1]][found[2]]):.15f}"
        return found[0]

    return re.sub(r"\bd\((\w+), (\w+)\)", looked_up, text)


@pytest.mark.parametrize("method", CALCULATING)
def test_each_printed_working_gives_its_value(method):
    shown, read = Counter(), Counter()
    for part in parts_of(method):
        for name, step, value in numeric_steps(part.trace):
            working = step.working()
            text = "" if working is None else in_full(working)
            # A count that is chosen, such as the elbow, shows what was compared and not a sum.
            if not text or (step.form.name == "COUNT" and text.startswith(("min(", "max("))):
                continue
            shown[step.topic] += "…" not in text
            for stage in re.split("[=≈]", with_distances(text, part.trace)):
                with suppress(NotArithmetic):
                    result = np.ravel(calculate(stage)).tolist()
                    assert result == pytest.approx(np.ravel(value).tolist(), abs=1e-8), (str(name), text)
                    read[step.topic] += 1
    # The law must not pass by skipping: every kind of step is read, and nearly every working.
    assert [topic for topic in shown if not read[topic]] == []
    assert read.total() >= max(10, 0.9 * shown.total()), (shown, read)


def test_the_mahalanobis_working_gives_its_value():
    problem = "method: distance\npoints: A(1,2) B(4,-2)\nmetric: mahalanobis\ncovariance: [[2, 1], [1, 3]]"
    ((_, step, value),) = numeric_steps(solved(problem).parts[0].trace)
    left, right = re.fullmatch(r"√\((.*) Σ⁻¹ (.*)ᵀ\)", in_full(step.working())).groups()
    assert value == pytest.approx(
        math.sqrt(calculate(left) @ np.linalg.solve([[2, 1], [1, 3]], calculate(right)))
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("8 − 2 − 1 + 12/2/3", 7),
        ("−3² + (−3)²", 0),
        ("6/2√9", 1),
        ("1/4 × 2", 0.5),
        ("max(|−1−1|, |2−(−3)|)", 5),
        ("(|−3|^3)^(1/3) × 2e−1", 0.6),
        ("(1−3)(1−4) + C(4, 2)", 12),
        ("(3, 4)/‖(3, 4)‖", [0.6, 0.8]),
    ],
)
def test_the_calculator(text, value):
    assert np.ravel(calculate(text)) == pytest.approx(np.ravel(value))


@pytest.mark.parametrize("text", ["(1 + 2", "1 + ", "1 2", "2 − − "])
def test_the_calculator_refuses_broken_arithmetic(text):
    with pytest.raises(ValueError):
        calculate(text)
