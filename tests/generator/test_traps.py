"""Each trap is looked for afresh, with NumPy, SciPy or scikit-learn on the generated data."""

import numpy as np
import pytest
import yaml
from scipy.cluster.hierarchy import fcluster, is_monotonic, linkage
from scipy.spatial.distance import cdist, squareform
from sklearn.cluster import DBSCAN, KMeans
from sklearn.metrics import adjusted_rand_score, silhouette_samples

from benchmarks.generation import earns_full_marks
from clustutor.authoring.sampling.sampler import LEVELS, TRAPS
from clustutor.generator.samplers import load_sampler, read_trap
from clustutor.methods import CALCULATING
from clustutor.notation.node import Node
from tests.support import generate_text, note_ids, solved

pytestmark = pytest.mark.filterwarnings("ignore")
SEEDS = range(3)


def spots(value):
    return np.array([[float(x) for x in each.strip("() ").split(",")] for each in value])


def table(keys):
    if "distances" in keys:
        return np.array(list(keys["distances"].values()), float)
    points = spots(map(str, keys["points"].values()))
    return cdist(points, points, "cityblock" if keys.get("metric") == "manhattan" else "euclidean")


def first_distances(keys):
    return cdist(spots(keys["points"].values()), spots(keys["init"].split(") ")), "sqeuclidean")


def fitted(keys, start):
    return KMeans(len(start), init=start, n_init=1, tol=0).fit(spots(map(str, keys["points"].values())))


def kmeans_tie(keys):
    nearest = np.sort(first_distances(keys))
    return any(nearest[:, 0] == nearest[:, 1])


def empty_cluster(keys):
    distances = first_distances(keys)
    return len(set(distances.argmin(axis=1))) < distances.shape[1]


def changes_cluster(keys):
    return any(first_distances(keys).argmin(axis=1) != fitted(keys, spots(keys["init"].split(") "))).labels_)


def bad_start(keys):
    starts = keys.get("inits") or [part["init"] for part in keys["parts"].values()]
    scores = [fitted(keys, spots(str(keys["points"][x]) for x in start)).inertia_ for start in starts]
    return max(scores) > min(scores) + 1e-6


def linkages_disagree(keys):
    cuts = [
        fcluster(linkage(squareform(table(keys)), name), 2, "maxclust") for name in ("single", "complete")
    ]
    return adjusted_rand_score(*cuts) < 1


def inversion(keys):
    return not is_monotonic(linkage(spots(keys["points"].values()), keys["linkage"]))


def dbscan(keys, shrink=0.0):
    model = DBSCAN(keys["eps"] - shrink, min_samples=keys["min_pts"], metric="precomputed").fit(table(keys))
    return set(model.core_sample_indices_), set(np.flatnonzero(model.labels_ >= 0))


def border_point(keys):
    core, clustered = dbscan(keys)
    return clustered > core


def exactly_eps(keys):
    return keys["eps"] in table(keys) and dbscan(keys) != dbscan(keys, shrink=1e-6)


def negative_silhouette(keys):
    owners = {label: index for index, cluster in enumerate(keys["clusters"]) for label in cluster}
    order = keys.get("points") or keys["distances"]
    return min(silhouette_samples(table(keys), [owners[x] for x in order], metric="precomputed")) < 0


CHECKS = [
    ("kmeans", "tie", kmeans_tie),
    ("kmeans", "empty-cluster", empty_cluster),
    ("kmeans", "changes-cluster", changes_cluster),
    ("kmeans", "bad-start", bad_start),
    ("restarts", "bad-start", bad_start),
    ("agglomerative", "linkages-disagree", linkages_disagree),
    ("agglomerative", "inversion", inversion),
    ("dbscan", "border-point", border_point),
    ("dbscan", "exactly-eps", exactly_eps),
    ("silhouette", "negative-silhouette", negative_silhouette),
]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("method", "trap", "is_there"), CHECKS)
def test_the_trap_is_really_there(method, trap, is_there, level):
    for seed in SEEDS:
        text = generate_text([method], level, seed, trap=trap)
        assert is_there(yaml.safe_load(text))
    assert earns_full_marks(solved(text))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("method", [each for each in CALCULATING if "tie" in load_sampler(each).traps])
def test_the_solution_names_a_planted_tie(method, level):
    assert "tie" in note_ids(generate_text([method], level, trap="tie"))


def test_every_trap_is_checked_here_and_finds_its_own_method():
    assert {trap for _, trap, _ in CHECKS} == set(TRAPS)
    assert yaml.safe_load(generate_text([], trap="inversion"))["method"] == "agglomerative"


@pytest.mark.parametrize(
    ("typed", "trap"),
    [
        ("Empty cluster", "empty-cluster"),
        ("border", "border-point"),
        ("eps", "exactly-eps"),
        ("ties", "tie"),
        ("local optimum", "bad-start"),
        ("空簇", "empty-cluster"),
    ],
)
def test_a_trap_has_other_names(typed, trap):
    assert read_trap(Node(typed, "--with")) == trap
