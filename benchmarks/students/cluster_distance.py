from statistics import fmean

from benchmarks.students.formulas import distance_table, euclidean, mean_point, square, sum_of_squares
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    table, (one, other) = distance_table(given, pencil), given.clusters
    across = {(a, b): table[a, b] for a in one for b in other}
    for linkage, pair in (("single", pencil.least(across)), ("complete", pencil.greatest(across))):
        pencil.state(f"{linkage}_pair", set(pair))
        pencil.write(linkage, across[pair])
    pencil.write("average", fmean(across.values()))
    if "ward" not in given["linkage"]:
        return
    left, right = ([given.point(label) for label in cluster] for cluster in (one, other))
    centres = [pencil.jot(mean_point(points)) for points in (left, right)]
    gap = pencil.write("centroid", euclidean(pencil, *centres))
    if pencil.likes("Ward from the sums of squares"):
        before = sum(pencil.jot(sum_of_squares(pencil, points)) for points in (left, right))
        pencil.write("ward", pencil.jot(sum_of_squares(pencil, left + right)) - before)
    else:
        squared = gap**2 if pencil.likes("squaring rounded distances") else square(pencil, *centres)
        pencil.write("ward", pencil.inner(len(one) * len(other) / (len(one) + len(other))) * squared)
