"""Whether some choice of eigenvectors for a repeated eigenvalue gives a student's clusters."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.methods.spectral.fitting import Array, Span

MOST_SWEEPS = 500
RANDOM_BASES = 400
_NOISE = 1e-9


def has_signs(span: Span, signs: Sequence[int]) -> bool:
    """Whether a non-zero vector of this orthonormal span has these signs, or zeros in their place.

    Hildreth's method projects the signs onto the cone of such vectors. The projection has length
    at least 1 if the cone holds any, and 0 if not, and the sweeps come down to it from above.
    """
    rows = np.array(span).T * np.array(signs)[:, None]
    rows = rows[np.abs(rows).max(axis=1) > _NOISE]
    projection, pushes = rows.sum(axis=0), np.zeros(len(rows))
    for _ in range(MOST_SWEEPS):
        if projection @ projection < 1 - _NOISE:
            return False
        if (rows @ projection).min() > -_NOISE:
            break
        for i, row in enumerate(rows):
            push = max(-pushes[i], -(row @ projection) / (row @ row))
            pushes[i] += push
            projection = projection + push * row
    return True


def is_stable(basis: Eigenbasis, membership: Sequence[int]) -> bool:
    """Whether K-means would rest at these clusters in the embedding of some valid basis."""
    belongs = np.eye(max(membership) + 1)[list(membership)]
    for points in _embeddings(basis, belongs):
        if basis.kind == "symmetric":
            points = points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-100)
        centroids = belongs.T @ points / belongs.sum(axis=0)[:, None]
        squares = (centroids**2).sum(axis=1) - 2 * points @ centroids.T
        are_apart = len(np.unique(centroids.round(6) + 0.0, axis=0)) == len(centroids)
        if are_apart and ((squares * belongs).sum(axis=1) <= squares.min(axis=1) + _NOISE).all():
            return True
    return False


def _embeddings(basis: Eigenbasis, belongs: Array) -> Iterator[Array]:
    """Only the last eigenspace can be cut through. First the part of it that best fits the clusters."""
    k = belongs.shape[1]
    places = basis.spectrum.places(k - 1)
    span = np.array(basis.span(k - 1, with_null=False)).T
    settled = min(places.stop - span.shape[1], k - 1)
    fixed = [list(map(float, basis.unit(j))) for j in range(settled)]
    guide = np.linalg.svd(np.linalg.lstsq(span, belongs, rcond=None)[0])[0][:, : k - settled]
    generator = np.random.default_rng(0)
    for attempt in range(RANDOM_BASES if span.shape[1] > k - settled else 1):
        turn = guide + generator.normal(size=guide.shape) * (attempt / 100) ** 2
        columns = span @ np.linalg.qr(turn)[0]
        yield np.column_stack([*fixed, columns / np.linalg.norm(columns, axis=0)])
