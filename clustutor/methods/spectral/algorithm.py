"""Graph, Laplacian, eigenvectors, split."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from itertools import combinations_with_replacement, product
from typing import Any

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.graphs import Graph, adjacency, degrees
from clustutor.authoring.steps.seeding import farthest_first
from clustutor.authoring.steps.space import Space
from clustutor.data import Cluster, Data, Label, PairTable, Partition, Points, by_first_member
from clustutor.exact import Num
from clustutor.exact.matrix import Matrix
from clustutor.methods.kmeans import algorithm as lloyd
from clustutor.methods.kmeans.setup import Setup as KMeansSetup
from clustutor.methods.spectral import freedom
from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.methods.spectral.steps import Eigenvalue, LaplacianEntry, Side
from clustutor.steps import Work
from clustutor.words import Refusal, say

MOST_BASES_KEPT = 4


class Setup:
    """`places` is how closely a written eigenvector must fit."""

    def __init__(self, graph: Graph, k: int, laplacian: str, split: str, places: int) -> None:
        self.graph, self.k, self.laplacian, self.split, self.places = graph, k, laplacian, split, places
        self._solved: list[tuple[Any, Eigenbasis]] = []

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

    second = partial(freedom.fiedler_steps, basis, setup.places)
    fiedler = tuple(work.each("fiedler", second({}), refit=second).values())
    rows = partial(freedom.embedding_steps, basis, labels, basis.columns(setup.k, fiedler), setup.places)
    if setup.split == "sign" and not work.is_written("embedding"):
        embedding = work.aside("embedding", partial(rows, {})) or {}
    else:
        embedding = work.each("embedding", rows({}), refit=rows)

    if setup.split == "sign":
        entries = dict(zip(labels, fiedler, strict=True))
        clusters, is_valid = split_by_sign(work, entries), partial(_signs_allow, work, basis, entries)
    else:
        clusters, is_valid = k_means(work, embedding, setup.k), partial(_rows_allow, work, basis, embedding)
    split = partial(freedom.split_steps, clusters, setup.k, is_valid)
    return Outcome(by_first_member(work.each("clusters", split({}), refit=split)[()]))


def _signs_allow(work: Work, basis: Eigenbasis, fiedler: Mapping[Label, Num], clusters: Partition) -> bool:
    """Whether the Fiedler vector gives these clusters, or another could that the sheet leaves open."""
    return freedom.follows_signs(fiedler, clusters) or (
        not work.is_written("fiedler") and freedom.some_vector_splits(basis, clusters)
    )


def _rows_allow(work: Work, basis: Eigenbasis, embedding: Points, clusters: Partition) -> bool:
    """Whether K-means could give these clusters, with eigenvectors that the sheet leaves open."""
    k = len(clusters)
    is_settled = work.is_written("embedding") or (k == 2 and work.is_written("fiedler"))
    if freedom.some_basis_splits(basis, clusters, embedding if is_settled else None):
        return True
    others = [] if is_settled else freedom.other_scales(basis, k)
    return any(
        k_means(work.privately(), dict(zip(embedding, rows, strict=True)), k) == clusters for rows in others
    )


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


def split_by_sign(work: Work, fiedler: Mapping[Label, Num]) -> Partition:
    signs = [entry.sign for entry in fiedler.values() if entry] or [1]
    # Zeros join the first cluster, unless that would leave the second empty.
    usual = int(-signs[0] not in signs)
    sides = {label: Side(entry, signs[0], usual) for label, entry in fiedler.items()}
    return by_first_member(work.unseen("sign").assign("sides", sides, 2))


def k_means(work: Work, embedding: Points, k: int) -> Partition:
    labels: Cluster = tuple(embedding)
    # Nodes at one place are one candidate, so that they make no tie.
    first_at = {embedding[label]: label for label in reversed(labels)}
    candidates = {label: point for label, point in embedding.items() if first_at[point] is label}
    seeds = farthest_first(work.unseen("start"), candidates, min(k, len(candidates)))
    space, starts = Space(Data("points", labels, embedding)), tuple(embedding[seed] for seed in seeds)
    outcome = lloyd.kmeans(work.unseen("kmeans"), KMeansSetup(space, starts, seeds=seeds, empty="keep"))
    return by_first_member(outcome.clusters or ())
