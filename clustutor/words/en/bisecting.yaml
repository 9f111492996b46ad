name: Bisecting K-means
summary: Start from one cluster, and split the worst one in two with K-means until there are k.
recipe.1: Put all the points in one cluster.
recipe.2: "Choose a cluster to split: the one with the largest SSE, or with the most points."
recipe.3: Run K-means with $k = 2$ on its points alone. Of several trials, keep the one with the lowest SSE.
recipe.4: Replace the cluster by its two halves, and repeat from step 2 until there are k clusters.
trap.1: The largest SSE chooses the cluster to split; the lowest SSE chooses among its trials.
trap.2: A split is final, so the result need not be a local optimum of K-means. It is often used as a start for it.
trap.3: The cluster with the most points need not be the one with the largest SSE.
setting.k: The number of clusters to end with.
setting.split: "Which cluster to split: largest-sse (default), or largest, the one with the most points."
setting.inits: "For each split, a starting pair or a list of trial pairs: [[A, F], [[A, B], [A, D]]]. A split without one starts from its cluster's farthest pair."
example: clustutor solve bisecting -s "points=1 2 3 8 9 20" -s k=3
too-many-inits: "`inits` has starts for {count} {count:split|splits}, but k = {k} takes {splits}. Put the trials of one split in a list of their own: `[[[A, B], [A, F]], [A, D]]`."
not-a-pair: Each start for split {number} must be two different centroids, as in `[[A, F], [A, D]]`.
no-split: In split {number} K-means leaves one half empty, since this metric does not separate the points. Use another metric, other `inits` or a lower `k`.
question: Use bisecting K-means with {metric} to make {k} {k:cluster|clusters}.
question.largest-sse: Always split the cluster with the largest SSE.
question.largest: Always split the cluster with the most points.
question.farthest: Start each split from the two points of its cluster that are farthest apart.
question.others: Where no start is given, start from the two points of the cluster that are farthest apart.
question.from-part: Start the first split from the centres found in part ({part}).
question.inits: "Start from these centroids:"
question.trials: "Try each of these starts, and keep the best trial of each split:"
plan: Begin with all the points in one cluster. Each split runs K-means with $k = 2$ on one cluster alone, and leaves the others as they are.
one-cluster: One cluster is asked for, so nothing is split.
chosen.largest-sse: Split {cluster}, whose SSE of {score} is the largest.
chosen.largest: "Split {cluster}: with {score} points, it is the largest cluster that can be split."
start: Start from {centroids}.
start.trial: Trial {number} starts from {centroids}.
start.farthest: "{pair} are farthest apart, with {gap}, so start from {centroids}."
trial: Trial
keep: Keep trial {number}, which has the lowest SSE.
halves: The halves are {halves}. A cluster's SSE adds its points' squared distances to its centroid.
size: Size
centroid: Centroid
total: Total
plot: The final clusters
by.largest-sse: the largest SSE
by.largest: the most points
choose.idea: "Compare the clusters by the question's rule: their SSE, or their number of points."
choose.formula: A cluster's $SSE = Σ ‖x − c‖²$, where $c$ is its mean
choose.tie: "{options} are equally due to be split. We take {first}, the earliest."
farthest-pair.idea: Find the two points of the cluster that are farthest apart.
farthest-pair.formula: The largest $d(x, y)$ within the cluster
farthest-pair.tie: The pairs {options} are equally far apart. We take {first}, the earliest.
halves.idea: Run K-means with two centroids on this cluster's points alone, until nothing moves.
halves.formula: Assign each point to the nearer centroid, move both to their means, and repeat. Of several trials, keep the lowest SSE.
halves.tie: The splits {options} have the same SSE. We take {first}, from the earliest trial.
final.idea: Collect the clusters that are left after the last split.
final.formula: Each split replaces one cluster by its two halves.
total-sse.idea: Add up the SSEs of all the clusters, also those that were not split.
total-sse.formula: $SSE = Σ ‖x − c‖²$, where $c$ is the mean of the cluster of $x$
mistake.wrong-split-rule: Splitting the cluster with {variant}. Check which rule the question gives.
mistake.wrong-split-rule.any: the most points where the largest SSE is meant, or the reverse
mistake.halves-only: Adding the SSEs of the two new halves only. The total includes every cluster.
