"""The steps of spectral clustering, with their mistakes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.steps.partitions import Clustering
from clustutor.data import Point
from clustutor.document.formula import coordinates
from clustutor.exact import ONE, ZERO, Num
from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, Slip, Step, formula

LAPLACIANS = ("symmetric", "unnormalised", "random-walk")
# The eigenvectors that are taken for the Fiedler vector by mistake, and their places.
WRONG_VECTORS = {"spectral.vector.largest": -1, "spectral.vector.first": 0}


class LaplacianEntry(Step[Num]):
    """One cell of D − W, I − D^(−1/2) W D^(−1/2) or I − D⁻¹W. On the diagonal there is no weight."""

    __slots__ = ("column_degree", "kind", "row_degree", "weight")
    topic = "spectral.laplacian"

    def __init__(self, kind: str, weight: Num | None, row_degree: Num, column_degree: Num) -> None:
        self.kind, self.weight, self.row_degree, self.column_degree = kind, weight, row_degree, column_degree

    def compute(self, r: Rounding = EXACT) -> Num:
        if self.weight is None:
            return self.row_degree if self.kind == "unnormalised" else ONE
        if self.kind == "unnormalised" or not self.weight:
            return -self.weight
        if self.kind == "random-walk":
            return -self.weight / self.row_degree
        return -self.weight / r((self.row_degree * self.column_degree).sqrt())

    def working(self) -> Formula | None:
        if self.kind == "unnormalised" or not self.weight:
            return None
        if self.kind == "random-walk":
            return formula("−{}/{}", self.weight, self.row_degree)
        return formula("−{}/√({}×{})", self.weight, self.row_degree, self.column_degree)

    def slips(self) -> Iterator[Slip]:
        yield Slip("spectral.laplacian-sign", -self.compute(EXACT))
        for kind in LAPLACIANS:
            if kind != self.kind:
                other = LaplacianEntry(kind, self.weight, self.row_degree, self.column_degree)
                yield Slip("spectral.wrong-laplacian", other.compute(EXACT), f"spectral.{kind}")
        if self.kind != "random-walk" and self.weight:
            # One cell stands for both halves of a symmetric table, and that Laplacian's halves differ.
            yield Slip("spectral.wrong-laplacian", -self.weight / self.column_degree, "spectral.random-walk")


class Eigenvalue(Step[Num]):
    __slots__ = ("basis", "index")
    topic = "spectral.eigenvalue"

    def __init__(self, basis: Eigenbasis, index: int) -> None:
        self.basis, self.index = basis, index

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.basis.values[self.index]

    def slips(self) -> Iterator[Slip]:
        yield Slip("spectral.descending-eigenvalues", self.basis.values[-1 - self.index])


class FiedlerEntry(Step[Num]):
    """`mistaken` holds what wrong eigenvectors have here, at the scale of the student's vector."""

    __slots__ = ("basis", "index", "mistaken", "value")
    topic = "spectral.fiedler"

    def __init__(self, basis: Eigenbasis, index: int, value: Num, mistaken: dict[str, Num]) -> None:
        self.basis, self.index, self.value, self.mistaken = basis, index, value, mistaken

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.value

    def slips(self) -> Iterator[Slip]:
        for variant, place in WRONG_VECTORS.items():
            place %= len(self.basis.values)
            if place not in self.basis.spectrum.places(1) or (place == 0 and self.basis.values[0] == ZERO):
                value = self.mistaken.get(variant, self.basis.plain(place)[self.index])
                yield Slip("spectral.wrong-eigenvector", value, variant)


class EmbeddedPoint(Step[Point]):
    """A node's row of the eigenvectors. `raw` is that row before it was scaled to length 1, if it was."""

    __slots__ = ("point", "raw")
    form = Form.POINT
    topic = "spectral.embedding"

    def __init__(self, point: Point, raw: Point | None = None) -> None:
        self.point, self.raw = point, raw

    def compute(self, r: Rounding = EXACT) -> Point:
        return self.point

    def working(self) -> Formula | None:
        return formula("{}/‖{}‖", coordinates(self.raw), coordinates(self.raw)) if self.raw else None

    def slips(self) -> Iterator[Slip]:
        if self.raw is not None:
            yield Slip("spectral.rows-not-normalised", self.raw)

    def adopt(self, value: Point) -> Point | None:
        return value if len(value) == len(self.point) else None


class Side(Choice[int]):
    """Cluster 0 holds the entries whose sign is `leading`. A zero may go either way, first to `usual`."""

    __slots__ = ("entry", "leading", "usual")
    form = Form.SLOT
    topic = "spectral.side"

    def __init__(self, entry: Num, leading: int, usual: int) -> None:
        self.entry, self.leading, self.usual = entry, leading, usual

    def options(self) -> Sequence[int]:
        return [int(self.entry.sign != self.leading)] if self.entry else [self.usual, 1 - self.usual]


class Split(Clustering):
    __slots__ = ()
    topic = "spectral.split"
