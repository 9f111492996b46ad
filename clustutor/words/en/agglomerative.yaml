name: Agglomerative clustering
summary: Start with every point alone, and keep merging the two closest clusters.
recipe.1: Find the distance between every pair of points.
recipe.2: Merge the two closest clusters. Their distance is the height of the merge.
recipe.3: "Find the new cluster's distance to each other cluster: the minimum for single link, the maximum for complete link, the mean over all point pairs for average link."
recipe.4: Repeat until one cluster is left, or k are. Draw each merge at its height.
trap.1: The linkage only sets how clusters are measured. It is always the closest two that merge, even with complete link.
trap.2: Two pairs may tie. Either is right, and but for single link the trees may differ.
trap.3: With similarities, the largest value merges first, and minimum and maximum change places.
trap.4: "Centroid and median link can give an inversion: a merge lower than the one before it."
setting.linkage: single, complete, average, weighted, centroid, median or ward.
setting.k: Stop when this many clusters are left.
setting.height: Cut the tree here, keeping the merges at or below it.
setting.ward_height: sse-increase (default), or scipy for the root of twice that.
example: clustutor solve agglomerative -s "points=A=0 B=3 C=8" -s linkage=single
needs-linkage: "agglomerative needs `linkage`: single, complete, average, weighted, centroid, median or ward."
needs-distances: "{linkage} linkage needs points or distances. With similarities, use single, complete, average or weighted."
ward-needs-euclidean: Ward's method rests on the SSE, so it needs Euclidean distance. Leave `metric` out.
one-point: There is only one point, so nothing can merge. Give at least two points.
not-euclidean: These distances cannot come from points in Euclidean space, so this linkage meets a negative squared distance. Use single, complete or average link.
centre-without-direction: A cluster's centre is zero or constant, so this metric cannot measure to it. Use another linkage or another metric.
question: Run agglomerative clustering with {linkage}.
question.sse-increase: Take the rise in SSE as the height of a merge.
question.scipy: Take $√(2 × Δ)$ as the height of a merge, where $Δ$ is the rise in SSE.
question.k: Stop when {k} {k:cluster is|clusters are} left.
question.height: Cut the dendrogram at {height}.
lance-williams: There are no coordinates, so each new value comes from the three old ones by the Lance–Williams formula.
merge.smallest: The smallest entry is {height}, so merge {left} and {right} at that height.
merge.largest: The largest similarity is {height}, so merge {left} and {right} there.
merge.last: Only {left} and {right} are left. They merge at {height}.
new-row.centre: The new cluster's centre is {centre}.
likewise: "Go on in the same way. All the merges:"
column.merge: Merge
column.left: Cluster
column.right: with
column.height: Height
cophenetic: "Set each pair's distance beside the height at which the two points first share a cluster. The correlation of the two lists is the cophenetic correlation: {value}."
stop.k: "{k} {k:cluster is|clusters are} left, so stop."
stop.below: A cut at {height} keeps the merges at or below it.
stop.above: A cut at {height} keeps the merges at that similarity or more.
dendrogram: Dendrogram, {linkage}
inversion: "This merge is lower than merge {number}: the new centre lies nearer to another cluster than either half did."
library.ward: "SciPy and R's ward.D2 print $√(2 × Δ)$: {height} where the last rise here is {rise}. The merges are the same."
library.tie: SciPy and R break a tie by row order without saying so, and may print another of the valid trees.
library.inversion: SciPy's fcluster cuts at one height, so with this inversion it finds fewer than {k} clusters.
closest.idea: Find the two clusters that are closest now, and name all their points.
closest.formula: Take the smallest entry of the current matrix; for similarities, the largest.
closest.tie: The merges {options} tie. We take {first}, which comes first.
height.idea: The height of a merge is the distance between the two clusters that it joins.
height.formula: Read that pair's entry from the current matrix.
update.idea: Measure from the new cluster to this one, by the linkage.
update.formula: "Single: the smaller of the two old distances. Complete: the larger. Average: the mean over all point pairs. Centroid: between the centroids. Ward: $(m × n)/(m + n) × d²$."
cut.idea: Keep the merges below the cut, and see which points hang together.
cut.formula: For $k$ clusters from $n$ points, make the first $n − k$ merges.
mistake.merged-farthest: Merging the farthest pair. The linkage only measures clusters; it is the closest two that merge.
mistake.average-of-averages: Averaging the two old distances equally (WPGMA). Average link weights each by its cluster's size.
mistake.ward-scale: Using the other scale for Ward's heights. SciPy's is $√(2 × Δ)$, where $Δ$ is the rise in SSE; use the one that the question states.
convention.ward_height.scipy: Your heights are SciPy's, $√(2 × Δ)$, and not the rise in SSE itself. The question allows that.
matrix-now: "The matrix now:"
