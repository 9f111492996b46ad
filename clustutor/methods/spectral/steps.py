"""The steps of spectral clustering, with their mistakes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from clustutor.authoring import Space
from clustutor.authoring.steps.seeding import farthest_first
from clustutor.data import Cluster, Data, Label, Partition, Point, Points, by_first_member
from clustutor.document.formula import coordinates
from clustutor.exact import ONE, ZERO, Num
from clustutor.methods.kmeans import algorithm as lloyd
from clustutor.methods.kmeans.steps import Setup as KMeansSetup
from clustutor.methods.spectral.basis import Eigenbasis
from clustutor.steps import Choice, Form, Formula, Slip, Step, Work, formula, step
from clustutor.steps.terms import Sqrt, Term, term

LAPLACIANS = ("symmetric", "unnormalised", "random-walk")
# The eigenvectors that are taken for the Fiedler vector by mistake, and their places.
WRONG_VECTORS = {"spectral.vector.largest": -1, "spectral.vector.first": 0}


@step("spectral.laplacian", by="kind")
class LaplacianEntry(Step[Num]):
    """Of I − D^(−1/2) W D^(−1/2), of D − W, or of I − D⁻¹W."""

    kind: str
    weight: Num | None  # None on the diagonal
    row_degree: Num
    column_degree: Num

    def formula(self) -> Term:
        if self.weight is None:
            return term(self.row_degree if self.kind == "unnormalised" else ONE)
        if self.kind == "unnormalised" or not self.weight:
            return term(-self.weight if self.weight else ZERO)
        if self.kind == "symmetric":
            return -term(self.weight) / Sqrt(term(self.row_degree) * self.column_degree)
        return -term(self.weight) / self.row_degree

    def slips(self) -> Iterator[Slip]:
        yield Slip("spectral.laplacian-sign", -self.compute())
        for kind in LAPLACIANS:
            if kind != self.kind:
                yield Slip("spectral.wrong-laplacian", replace(self, kind=kind).compute(), f"spectral.{kind}")
        if self.kind != "random-walk" and self.weight:
            # One cell stands for both halves of a symmetric table, and that Laplacian's halves differ.
            yield Slip("spectral.wrong-laplacian", -self.weight / self.column_degree, "spectral.random-walk")


@step("spectral.eigenvalue")
class Eigenvalue(Step[Num]):
    basis: Eigenbasis
    index: int

    def result(self) -> Num:
        return self.basis.values[self.index]

    def slips(self) -> Iterator[Slip]:
        yield Slip("spectral.descending-eigenvalues", self.basis.values[-1 - self.index])


@step("spectral.fiedler")
class FiedlerEntry(Step[Num]):
    basis: Eigenbasis
    index: int
    value: Num
    mistaken: dict[str, Num]  # what wrong eigenvectors have here, at the scale of the student's vector

    def result(self) -> Num:
        return self.value

    def slips(self) -> Iterator[Slip]:
        for variant, place in WRONG_VECTORS.items():
            place %= len(self.basis.values)
            if place not in self.basis.spectrum.places(1) or (place == 0 and self.basis.values[0] == ZERO):
                value = self.mistaken.get(variant, self.basis.plain(place)[self.index])
                yield Slip("spectral.wrong-eigenvector", value, variant)


@step("spectral.embedding", Form.POINT)
class EmbeddedPoint(Step[Point]):
    """A node's row of the eigenvectors."""

    point: Point
    raw: Point | None = None  # the row before it was scaled to length 1, if it was

    def result(self) -> Point:
        return self.point

    def working(self) -> Formula | None:
        return formula("{}/‖{}‖", coordinates(self.raw), coordinates(self.raw)) if self.raw else None

    def slips(self) -> Iterator[Slip]:
        if self.raw is not None:
            yield Slip("spectral.rows-not-normalised", self.raw)

    def adopt(self, value: Point) -> Point | None:
        return value if len(value) == len(self.point) else None


@step("spectral.side", Form.SLOT)
class Side(Choice[int]):
    """Cluster 0 holds the entries whose sign is `leading`. A zero may go either way, first to `usual`."""

    entry: Num
    leading: int
    usual: int

    def options(self) -> Sequence[int]:
        return [int(self.entry.sign != self.leading)] if self.entry else [self.usual, 1 - self.usual]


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
