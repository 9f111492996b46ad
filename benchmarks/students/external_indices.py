import math
from collections.abc import Sequence

from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    rows = list(given["contingency"].values())
    cells, sizes = [count for row in rows for count in row], [*map(sum, rows)]
    classes, n = [*map(sum, zip(*rows, strict=True))], sum(sizes)

    def pairs(counts: Sequence[int]) -> int:
        return sum(math.comb(count, 2) for count in counts)

    def entropy(counts: Sequence[int]) -> float:
        shares = [pencil.inner(count / sum(counts)) for count in counts if count]
        return pencil.jot(-sum(pencil.inner(p * pencil.inner(math.log2(p))) for p in shares))

    if pencil.likes("purity cluster by cluster"):
        pencil.write("purity", sum(pencil.jot(max(row) / sum(row)) * sum(row) / n for row in rows))
    else:
        pencil.write("purity", sum(map(max, rows)) / n)
    left = pencil.write("entropy", sum(pencil.inner(sum(row) / n) * entropy(row) for row in rows))
    tp = pencil.write("tp", pairs(cells))
    fp, fn = pencil.write("fp", pairs(sizes) - tp), pencil.write("fn", pairs(classes) - tp)
    tn = pencil.write("tn", pairs([n]) - tp - fp - fn)
    total = tp + fp + fn + tn if pencil.likes("adding up the four counts") else pairs([n])
    pencil.write("rand", (tp + tn) / total)
    pencil.write("jaccard", tp / (tp + fp + fn))
    expected = pencil.jot((tp + fp) * (tp + fn) / total)
    pencil.write("adjusted_rand", (tp - expected) / (tp + (fp + fn) / 2 - expected))
    pencil.write("fowlkes_mallows", math.sqrt(pencil.inner(tp / (tp + fp)) * pencil.inner(tp / (tp + fn))))
    if pencil.likes("information from the conditional entropy"):
        information = entropy(classes) - left
    else:
        information = entropy(classes) + entropy(sizes) - entropy(cells)
    pencil.write("nmi", information / pencil.inner(math.sqrt(entropy(sizes) * entropy(classes))))
