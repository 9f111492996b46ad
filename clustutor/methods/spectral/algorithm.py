"""Graph, Laplacian, eigenvectors, split."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations_with_replacement, product

from clustutor.authoring import Given, Outcome, Settings, optional
from clustutor.authoring.settings import Count, K, Option
from clustutor.authoring.steps.graphs import WeightedGraph, adjacency, degrees
from clustutor.data import Label, PairTable
from clustutor.exact import Num
from clustutor.exact.matrix import Matrix
from clustutor.methods.spectral import grading
from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.methods.spectral.steps import LAPLACIANS, Eigenvalue, LaplacianEntry, k_means, split_by_sign
from clustutor.steps import Work
from clustutor.words import Refusal, say

MOST_BASES_KEPT = 4
USUAL_PLACES = 2


class Setup(Settings):
    graph = WeightedGraph()
    k = optional(K, 2)
    laplacian = Option("laplacian", LAPLACIANS)
    split = Option("split", ("kmeans", "sign"))

    def check(self, given: Given) -> None:
        if self.split == "sign" and self.k != 2:
            raise given.refusal("k", "spectral.sign-needs-two", k=self.k)
        stated = (Count(key, least=0).read(given) for key in ("decimals", "working_decimals") if key in given)
        self.places = min(stated, default=USUAL_PLACES)  # how closely a written eigenvector must fit
        self._solved: list[tuple[object, Eigenbasis]] = []

    def eigenbasis(self, matrix: Matrix, degree: Mapping[Label, Num]) -> Eigenbasis:
        """Most replays of a part reach the same matrix, so the latest few are kept."""
        key = [(cell.is_exact, cell.digits) for row in (*matrix, degree.values()) for cell in row]
        found = next((basis for other, basis in self._solved if other == key), None)
        if found is None:
            found = Eigenbasis(self.laplacian, matrix, list(degree.values()))
            self._solved.insert(1, (key, found))
            del self._solved[MOST_BASES_KEPT:]
        return found


def spectral(work: Work, setup: Setup) -> Outcome:
    labels = setup.graph.labels
    weights = adjacency(work, setup.graph)
    degree = degrees(work, labels, weights)
    basis = setup.eigenbasis(laplacian(work, setup, weights, degree), degree)
    work.row("eigenvalues", (Eigenvalue(basis, i) for i in range(len(labels))))

    fiedler = grading.any_fiedler_vector(work, basis, setup.places)
    columns, by_sign = basis.columns(setup.k, fiedler), setup.split == "sign"
    embedding = grading.any_embedding(work, basis, labels, columns, setup.places, is_needed=not by_sign)
    if by_sign:
        entries = dict(zip(labels, fiedler, strict=True))
        clusters, is_valid = split_by_sign(work, entries), partial(grading.signs_allow, work, basis, entries)
    else:
        clusters = k_means(work, embedding, setup.k)
        is_valid = partial(grading.rows_allow, work, basis, embedding)
    return Outcome(grading.any_split(work, clusters, setup.k, is_valid))


def laplacian(work: Work, setup: Setup, weights: PairTable, degree: Mapping[Label, Num]) -> Matrix:
    labels, kind = setup.graph.labels, setup.laplacian
    for label in labels:
        if kind != "unnormalised" and not degree[label]:
            raise Refusal(say("spectral.isolated", node=label))
    is_symmetric = kind != "random-walk"
    steps = {
        (a, b): LaplacianEntry(kind, None if a is b else weights[a, b], degree[a], degree[b])
        for a, b in (combinations_with_replacement(labels, 2) if is_symmetric else product(labels, labels))
    }
    cells = work.pairs("laplacian", steps, diagonal=None) if is_symmetric else work.each("laplacian", steps)
    return tuple(tuple(cells[a, b] for b in labels) for a in labels)
