"""What is special about this graph: its components, a repeated eigenvalue, and what libraries do."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.spanning import Edge, pieces
from clustutor.data import Partition, by_first_member
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.document.values import partition
from clustutor.exact.eigen import Vector
from clustutor.methods.spectral.algorithm import Setup
from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.methods.spectral.steps import Eigenvalue, k_means, split_by_sign
from clustutor.steps import Driver, Note, Trace, Work, formula
from clustutor.words import say

MOST_OTHER_VECTORS = 3


def basis_of(trace: Trace) -> Eigenbasis:
    return trace["eigenvalues"].step(Eigenvalue, 0).basis


def remarks_on(solved: Solved[Setup]) -> Iterator[Note]:
    setup, trace, basis = solved.setup, solved.trace, basis_of(solved.trace)
    labels = setup.graph.labels
    edges = (Edge(a, b, weight) for (a, b), weight in trace["adjacency"].values.items() if weight)
    components, zeros = len(pieces(labels, edges)), sum(not value for value in basis.values)
    if components > 1:
        yield Note("degenerate", "eigenvalues", say("spectral.disconnected", count=components))
    if zeros > components:
        yield Note("degenerate", "eigenvalues", say("spectral.nearly-disconnected", count=zeros))
    last = basis.spectrum.places(setup.k - 1)
    if setup.k > 1 and last.stop > setup.k:
        names = [formula(subscript("λ", i)) for i in (setup.k - 1, setup.k)]
        text: list[Inline] = [say("spectral.repeated", one=names[0], other=names[1])]
        if other := _other_clusters(solved, basis):
            text += [say("solving.space"), say("spectral.repeated.differs", clusters=partition(other))]
        yield Note("tie", "eigenvalues", say("solving.text", text=text))
    elif any(basis.is_repeated(j) and basis.values[j] for j in range(setup.k)):
        yield Note("tie", "eigenvalues", say("spectral.repeated.inside"))
    is_euclidean = setup.graph.space.points and setup.graph.space.metric.name == "euclidean"
    if setup.graph.kind == "gaussian" and not is_euclidean:
        yield Note("library", "adjacency", say("spectral.library.precomputed"))
    elif setup.graph.kind == "gaussian":
        gamma = 1 / (2 * setup.graph.size**2)
        yield Note("library", "adjacency", say("spectral.library.gamma", gamma=gamma))
    elif setup.graph.kind == "knn":
        yield Note("library", "adjacency", say("spectral.library.knn"))


def _other_clusters(solved: Solved[Setup], basis: Eigenbasis) -> Partition | None:
    """Where one of the next few eigenvectors of the repeated eigenvalue leads, if anywhere else."""
    setup, labels = solved.setup, solved.setup.graph.labels
    columns: list[Vector] = [basis.unit(j) for j in range(setup.k)]
    for j in range(setup.k, basis.spectrum.places(setup.k - 1).stop)[:MOST_OTHER_VECTORS]:
        columns[-1], work = basis.unit(j), Work(Driver(), solved.scope, Trace(), unseen=True)
        if setup.split == "sign":
            clusters = split_by_sign(work, dict(zip(labels, columns[1], strict=True)))
        else:
            clusters = k_means(work, dict(zip(labels, basis.rows(columns), strict=True)), setup.k)
        if clusters != by_first_member(solved.trace["clusters"].value):
            return clusters
    return None
