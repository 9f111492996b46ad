"""Whether some choice of eigenvectors for a repeated eigenvalue gives a student's clusters."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.methods.spectral.fitting import Array, Span

MOST_SWEEPS = 500
MOST_BASES = 400
MOST_CELLS = 200_000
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


def is_stable(basis: Eigenbasis, membership: Sequence[int], rows: Span | None) -> bool:
    """Whether K-means would rest at these clusters among these rows, else in some valid embedding."""
    belongs = np.eye(max(membership) + 1)[list(membership)]
    points = _embeddings(basis, belongs) if rows is None else np.array([rows])
    if basis.kind == "symmetric":
        points = points / np.maximum(np.linalg.norm(points, axis=2, keepdims=True), 1e-100)
    centroids = belongs.T @ points / belongs.sum(axis=0)[:, None]

    def scores(places: Array) -> Array:
        """Squared distances to the centroids, less a term that they all share."""
        return np.asarray((centroids**2).sum(axis=2)[:, None] - 2 * places @ centroids.transpose(0, 2, 1))

    to_centroids, between = scores(points), scores(centroids)
    at_rest = ((to_centroids * belongs).sum(axis=2) <= to_centroids.min(axis=2) + _NOISE).all(axis=1)
    are_apart = ((between <= between.min(axis=2, keepdims=True) + _NOISE).sum(axis=2) == 1).all(axis=1)
    return bool((at_rest & are_apart).any())


def _embeddings(basis: Eigenbasis, belongs: Array) -> Array:
    """Only the last eigenspace can be cut through: first the part that best fits, then others."""
    size, k = belongs.shape
    span = np.array(basis.span(k - 1, with_null=False)).T
    settled = min(basis.spectrum.places(k - 1).stop - span.shape[1], k - 1)
    count = min(MOST_BASES, MOST_CELLS // (size * k)) if span.shape[1] > k - settled else 1
    guide = np.linalg.svd(np.linalg.lstsq(span, belongs, rcond=None)[0])[0][:, : k - settled]
    spreads = np.linspace(0, 4, count)[:, None, None] ** 2
    turns = guide + spreads * np.random.default_rng(0).normal(size=(count, *guide.shape))
    columns = span @ np.linalg.qr(turns)[0]
    fixed = np.array([list(map(float, basis.unit(j))) for j in range(settled)]).reshape(settled, size).T
    free = columns / np.linalg.norm(columns, axis=1, keepdims=True)
    return np.concatenate([np.broadcast_to(fixed, (count, size, settled)), free], axis=2)
