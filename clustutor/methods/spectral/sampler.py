"""Small graphs. Level 1 stops at the Laplacian, since eigenvectors need a calculator."""

from __future__ import annotations

from clustutor.methods.shared.sampling import Draft, Sampler, Wish, cluster_sizes
from clustutor.methods.shared.sampling_graphs import communities

EIGEN_MISTAKES = ("spectral.descending-eigenvalues", "spectral.wrong-eigenvector")


def propose(wish: Wish) -> Draft:
    sizes, heaviest = wish.by_level(((2, 3), 5), ((3, 3), 3), ((3, 4), 3))
    graph, _ = communities(wish.dice, sizes, heaviest)
    keys = {**graph, "laplacian": "unnormalised", "split": "sign"}
    if wish.level == 1:
        return Draft(keys | {"ask": "[degrees, laplacian]"}, EIGEN_MISTAKES)
    if wish.level == 2:
        return Draft(keys | {"ask": "[degrees, laplacian, clusters]"}, EIGEN_MISTAKES[:1])
    keys["laplacian"] = ("symmetric", "random-walk")[wish.form % 2]
    ask = "[degrees, laplacian, eigenvalues, fiedler, clusters]"
    return Draft(keys | {"decimals": "2", "ask": ask}, ["spectral.rows-not-normalised"])


SAMPLER = Sampler(propose, lambda solved: cluster_sizes(solved)[0] > 1)
