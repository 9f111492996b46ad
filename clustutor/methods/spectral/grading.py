"""Any sign, scale or basis of the eigenvectors is right. These find the valid answer nearest to a student's.

NumPy is loaded only when something that was written is not the usual answer.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice, permutations

from clustutor.authoring.steps.partitions import Clustering
from clustutor.data import Cluster, Label, Partition, Point, Points, by_first_member, cluster_of, membership
from clustutor.exact import ONE, Num
from clustutor.exact.eigen import Vector
from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.methods.spectral.steps import WRONG_VECTORS, EmbeddedPoint, FiedlerEntry, k_means
from clustutor.steps import Work

MOST_COLUMN_ORDERS = 24


def any_fiedler_vector(work: Work, basis: Eigenbasis, places: int) -> Vector:
    """The answer `fiedler`."""
    steps = partial(_fiedler_steps, basis, places)
    return tuple(work.each("fiedler", steps({}), refit=steps).values())


def _fiedler_steps(basis: Eigenbasis, places: int, written: Mapping[int, Num]) -> dict[int, FiedlerEntry]:
    vector, mistaken = basis.plain(1), dict[str, Vector]()
    if any(value != vector[i] for i, value in written.items()):
        fitted, mistaken = _fitted_fiedler(basis, places, written)
        vector = vector if mistaken else fitted or _nearest_usual(basis, written)
    return {
        i: FiedlerEntry(basis, i, value, {name: rival[i] for name, rival in mistaken.items()})
        for i, value in enumerate(vector)
    }


def _nearest_usual(basis: Eigenbasis, written: Mapping[int, Num]) -> Vector:
    """Of the usual signs and scales. A rounded Laplacian can move every entry, so that none fits."""
    usual = [
        tuple(sign * x for x in each) for sign in (ONE, -ONE) for each in (basis.plain(1), basis.unit(1))
    ]
    return min(usual, key=lambda each: sum(abs(each[i].approx - x.approx) for i, x in written.items()))


def _fitted_fiedler(
    basis: Eigenbasis, places: int, written: Mapping[int, Num]
) -> tuple[Vector | None, dict[str, Vector]]:
    """The nearest Fiedler vector, and the wrong eigenvectors that fit better."""
    from clustutor.methods.spectral.fitting import fit_vector

    tolerance = min(10**-places, max(abs(float(value)) for value in written.values()) / 4)

    def agrees(fit: Vector | None) -> bool:
        return fit is not None and all(abs(float(fit[i] - x)) < tolerance for i, x in written.items())

    fitted, mistaken = fit_vector(basis.span(1), written, places), {}
    for name, place in WRONG_VECTORS.items():
        # The first eigenvector shares a disconnected graph's eigenspace, yet it splits nothing.
        is_trivial = place == 0 and basis.is_repeated(0) and len(written) == len(basis.values)
        if is_trivial or not agrees(fitted):
            span = basis.span(len(basis.values) + place) if place else [list(map(float, basis.unit(0)))]
            if (rival := fit_vector(span, written, places)) and agrees(rival):
                mistaken[name] = rival
    plain = basis.plain(1)
    anchor = next((i for i, x in written.items() if fitted and fitted[i] is x and x and plain[i]), None)
    if anchor is not None and not basis.is_repeated(1) and plain[anchor].is_exact:
        # An exact entry fixes the scale, so the other entries are exact too.
        fitted = tuple(cell * (written[anchor] / plain[anchor]) for cell in plain)
    return fitted, mistaken


def any_embedding(
    work: Work, basis: Eigenbasis, labels: Cluster, columns: Sequence[Vector], places: int, is_needed: bool
) -> Points:
    """The answer `embedding`. Where it is neither needed nor written, no rows come back."""
    steps = partial(_embedding_steps, basis, labels, columns, places)
    if is_needed or work.is_written("embedding"):
        return work.each("embedding", steps({}), refit=steps)
    work.on_demand("embedding", partial(steps, {}))
    return {}


def _embedding_steps(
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
        if not any(_misses(each, by_row, places)[0] == 0 for each in fits):
            orders = islice(permutations(valid), 1, MOST_COLUMN_ORDERS)
            others = (each for spans in orders if (each := fit(spans, by_row, places)))
            fits += [each for each in others if _misses(each, by_row, places)[0] == 0]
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


def any_split(work: Work, clusters: Partition, k: int, is_valid: Callable[[Partition], bool]) -> Partition:
    """The answer `clusters`: these, or other valid ones that are written."""
    usual = Clustering(clusters).worded_as("spectral.split")

    def if_valid(written: Partition) -> Clustering | None:
        other = by_first_member(written)
        is_rival = other != clusters and len(other) == k and sum(map(len, other)) == sum(map(len, clusters))
        return (
            Clustering(other).worded_as(usual.topic)
            if is_rival and usual.covers_all(other) and is_valid(other)
            else None
        )

    return by_first_member(work.one("clusters", usual, refit=if_valid))


def signs_allow(work: Work, basis: Eigenbasis, fiedler: Mapping[Label, Num], clusters: Partition) -> bool:
    """Whether the Fiedler vector gives these two clusters, or another could that the sheet leaves open."""
    one, other = ({fiedler[label].sign for label in cluster} - {0} for cluster in clusters)
    if len(one) <= 1 and len(other) <= 1 and not one & other:
        return True
    if work.is_written("fiedler") or not basis.is_repeated(1):
        return False
    from clustutor.methods.spectral.fitting import has_signs

    return has_signs(basis.spectrum.span(1, with_null=False), [1 - 2 * j for j in _numbers(clusters)])


def rows_allow(work: Work, basis: Eigenbasis, embedding: Points, clusters: Partition) -> bool:
    """Whether K-means could give these clusters, with eigenvectors that the sheet leaves open."""
    k = len(clusters)
    is_settled = work.is_written("embedding") or (k == 2 and work.is_written("fiedler"))
    if any(basis.is_repeated(j) for j in range(1, k)):
        from clustutor.methods.spectral.fitting import is_stable

        # A written basis is tried as it stands, since rounding it breaks the ties of a symmetric graph.
        written = [list(map(float, point)) for point in embedding.values()] if is_settled else None
        if is_stable(basis, _numbers(clusters), written):
            return True
    if is_settled:
        return False
    # The other usual scales: short entries, and generalised eigenvectors.
    for scaled in (basis.plain, basis.weighted):
        rows = basis.rows([scaled(j) for j in range(k)])
        if k_means(work.privately(), dict(zip(embedding, rows, strict=True)), k) == clusters:
            return True
    return False


def _numbers(clusters: Partition) -> list[int]:
    """Each node's cluster, in file order."""
    home = membership(clusters)
    return [home[label] for label in cluster_of(home)]
