"""Any sign, scale or basis of the eigenvectors is right. These find the valid answer nearest to a student's.

NumPy is loaded only when something that was written is not the usual answer.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from clustutor.data import Cluster, Label, Partition, Point, membership
from clustutor.exact import Num
from clustutor.exact.eigen import Vector
from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.methods.spectral.steps import WRONG_VECTORS, EmbeddedPoint, FiedlerEntry


def fiedler_steps(basis: Eigenbasis, places: int, written: Mapping[int, Num]) -> dict[int, FiedlerEntry]:
    vector, mistaken = basis.plain(1), {}
    if any(value != vector[i] for i, value in written.items()):
        from clustutor.methods.spectral.fitting import fit_vector

        def agreement(fit: Vector | None) -> int:
            return 0 if fit is None else sum(abs(float(fit[i] - x)) < 10**-places for i, x in written.items())

        fitted = fit_vector(basis.span(1), written, places)
        rivals = {name: [list(map(float, basis.unit(0)))] for name in WRONG_VECTORS}
        rivals["spectral.vector.largest"] = basis.span(len(vector) - 1)
        for name, span in rivals.items():
            rival = fit_vector(span, written, places)
            # The first eigenvector shares a disconnected graph's eigenspace, yet it splits nothing.
            is_trivial = not WRONG_VECTORS[name] and basis.is_repeated(0) and len(written) == len(vector)
            if (
                rival
                and agreement(rival) == len(written)
                and (is_trivial or agreement(fitted) < len(written))
            ):
                mistaken[name], fitted = rival, None
        vector = fitted or vector
    return {
        i: FiedlerEntry(basis, i, value, {name: rival[i] for name, rival in mistaken.items()})
        for i, value in enumerate(vector)
    }


def embedding_steps(
    basis: Eigenbasis, labels: Cluster, columns: Sequence[Vector], places: int, written: Mapping[Label, Point]
) -> dict[Label, EmbeddedPoint]:
    is_scaled = basis.kind == "symmetric"
    rows, raw = basis.rows(columns), list(zip(*columns, strict=True))
    by_row = {i: written[label] for i, label in enumerate(labels) if label in written}
    if any(point != rows[i] for i, point in by_row.items()):
        from clustutor.methods.spectral.fitting import fit_columns, fit_unit_rows

        # A constant first column may be left out, since it changes no distance.
        skipped = not is_scaled and all(len(point) == len(columns) - 1 for point in by_row.values())
        by_row = {i: point for i, point in by_row.items() if len(point) == len(columns) - skipped}
        valid = [basis.span(j) for j in range(skipped, len(columns))]
        followed = [[list(map(float, column))] for column in columns[skipped:]]
        fit = fit_unit_rows if is_scaled else fit_columns
        fits = [each for spans in (followed, valid) if (each := fit(spans, by_row, places))]
        if fits:
            rows = min(fits, key=lambda each: _misses(each, by_row, places))
        elif is_scaled:
            raw = fit_columns(valid, by_row, places) or raw
        if is_scaled and fits:
            return {label: EmbeddedPoint(row) for label, row in zip(labels, rows, strict=True)}
    return {label: EmbeddedPoint(rows[i], raw[i] if is_scaled else None) for i, label in enumerate(labels)}


def _misses(rows: Sequence[Point], written: Mapping[int, Point], places: int) -> tuple[int, float]:
    gaps = [
        max(abs(float(a - b)) for a, b in zip(rows[i], point, strict=True)) for i, point in written.items()
    ]
    return sum(gap > 10**-places / 2 for gap in gaps), max(gaps)


def follows_signs(fiedler: Mapping[Label, Num], clusters: Partition) -> bool:
    """Whether these are the two sides, with each zero on either."""
    signs = [{fiedler[label].sign for label in cluster} - {0} for cluster in clusters]
    return len(signs) == 2 and all(len(each) <= 1 for each in signs) and not signs[0] & signs[1]


def some_basis_splits(basis: Eigenbasis, labels: Cluster, clusters: Partition, split: str) -> bool:
    """Whether another choice of eigenvectors for a repeated eigenvalue gives these clusters."""
    if not any(basis.is_repeated(j) for j in range(1, len(clusters))):
        return False
    from clustutor.methods.spectral.other_bases import has_signs, is_stable

    numbers = [membership(clusters)[label] for label in labels]
    if split == "sign":
        return has_signs(basis.spectrum.span(1, with_null=False), [1 - 2 * number for number in numbers])
    return is_stable(basis, numbers)


def other_scales(basis: Eigenbasis, k: int) -> list[list[Point]]:
    """The embedding at the other usual scales: short entries, and generalised eigenvectors."""
    return [basis.rows([scaled(j) for j in range(k)]) for scaled in (basis.plain, basis.weighted)]
