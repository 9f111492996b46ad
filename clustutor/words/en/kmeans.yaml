name: K-means
summary: Assign each point to its nearest centroid, move each centroid to its mean, and repeat.
recipe.1: Start from k centroids.
recipe.2: Find each point's squared distance to every centroid, and assign the point to the nearest.
recipe.3: When all points are assigned, move each centroid to the mean of its points.
recipe.4: Repeat until no centroid moves, or the largest move is within a tolerance, or a set number of rounds is done.
trap.1: A point may be equally near two centroids. Either choice is right, but the results may differ, so say which you took.
trap.2: A cluster may become empty. Say whether you keep, move or drop its centroid.
trap.3: The result depends on the start, and may be only a local optimum.
trap.4: A distance matrix has no coordinates to average, so only the first assignment can be made from it.
setting.init: "The starting centroids, as coordinates or labels: (0,1) (8,3), or A C."
setting.init_clusters: A starting partition; its means are the first centroids.
setting.k: The number of clusters. Alone, it starts from the first k points.
setting.rounds: Stop after this many rounds.
setting.tolerance: Stop when no centroid moves farther than this.
setting.update: mean (default) or median.
setting.empty: "What becomes of an empty cluster: keep (default), farthest, largest-sse or drop."
example: clustutor solve kmeans -s "points=A(0,1) B(2,1) C(6,3)" -s "init=A C"
k-differs: "`k` is {k}, but `{key}` gives {count}. Make them agree, or leave `k` out."
centroid-without-direction: In round {round} a centroid is zero or constant, so this metric cannot measure to it. Use another start or another metric.
question: Run K-means with $k = {k}$ and {metric}, starting from {start}.
question.matrix: Run the first assignment of K-means with $k = {k}$, starting from {start}.
question.from-part: the centres found in part ({part})
question.from-centroids: the centroids {centroids}
question.from-clusters: the clusters {clusters}
question.tolerance: Stop when no centroid moves farther than {tolerance}.
question.rounds: Stop after {rounds} {rounds:round|rounds}.
question.converge: Go on until the centroids no longer move.
question.median: Update each centre to the median of its points.
question.empty.keep: If a cluster becomes empty, leave its centroid where it is.
question.empty.farthest: If a cluster becomes empty, move its centroid to the point farthest from its own centroid.
question.empty.largest-sse: If a cluster becomes empty, move its centroid to the farthest point of the cluster with the largest SSE.
question.empty.drop: If a cluster becomes empty, drop it.
start.first-points: "No start is given, so take the first {k} {k:point|points}: {centroids}."
start.clusters: The first centroids are the centres of the given clusters.
to: to {centroid}
assign: "Assign every point to its nearest centroid, by {metric}: {formula}"
assign.squared: "Assign every point to its nearest centroid. Squared distances give the same order as distances, so no roots are needed: {formula}"
squared-formula.1: $d² = (x − c)²$
squared-formula.2: $d² = (x − x₀)² + (y − y₀)²$ for a centroid $(x₀, y₀)$
squared-formula.3: $d² = Σ (xᵢ − cᵢ)²$
assign.matrix: Read each point's distances to the starting points from the matrix, and assign it to the nearest.
assign.likewise: "Likewise for every point:"
assign.again: Assign again, by the {squared} to the new centroids.
assign.movers: "Assign again, by the {squared} to the new centroids. Only these points change cluster:"
assign.unchanged: Every point is still nearest to its own centroid, so no cluster changes.
moved: "{points} {count:changes|change} cluster."
update.mean.first: The clusters are {clusters}. Only now move each centroid to the mean of its points.
update.mean: "The clusters are {clusters}, with these means:"
update.median.first: The clusters are {clusters}. Only now move each centre to the median of its points.
update.median: "The clusters are {clusters}, with these medians:"
plot: After round {number}
sse: The SSE adds each point's squared distance to its own centroid.
stop.converged: "No centroid has moved, so K-means has converged: {rounds} {rounds:round|rounds}, counting this one."
stop.tolerance: The largest move is {move}, which is within the tolerance of {tolerance}, so stop.
stop.cycle: Round {round} brings back centroids seen before, so the run would cycle for ever. It stops here.
stop.limit: The centroids still move after {round} rounds, which is the limit. It stops here.
empty.keep: Cluster {number} has no points, so its centroid stays where it is. Other books move or drop it.
empty.farthest: Cluster {number} has no points, so its centroid moves to {point}, the point farthest from its own centroid.
empty.largest-sse: Cluster {number} has no points, so its centroid moves to {point}, the farthest point in the cluster with the largest SSE.
empty.drop: Cluster {number} has no points, so it is dropped, and later clusters move up a number.
no-mean: "K-means cannot go on: a mean needs coordinates, and a distance matrix has none. `kmedoids` goes on with a data point as each centre."
library.empty: scikit-learn moves an empty cluster's centroid to a far point and takes that point out of its cluster, so it may end elsewhere.
library.hartigan: "R's kmeans() would not stop here: its default, Hartigan–Wong, sees that moving {point} to cluster {number} lowers the SSE. Pass algorithm = \"Lloyd\" to match."
colours: Read as RGB colours
colours.palette: palette
colours.before: before
colours.after: after
distance.idea: Measure from this point to each centroid as it stands at the start of this round.
distance.formula: "Squared Euclidean: $d² = Σ (xᵢ − cᵢ)²$. Manhattan: $d = Σ |xᵢ − cᵢ|$."
square.idea: Square the distance.
square.formula: $d² = d × d$
final-clusters.idea: These are the clusters of the last round.
final-clusters.formula: Assign, update, and repeat until the stopping rule holds.
round-count.idea: Count the assignments that you made.
round-count.formula: One round is one assignment and one update. The last round, in which nothing moves, may be counted or not.
farthest-point.idea: Find the point that its own centroid serves worst.
farthest-point.formula: The largest $‖x − c‖²$
farthest-point.tie: "{options} are equally far from their centroids. We take {first}, the earliest."
worst-cluster.idea: Find the cluster with the largest SSE.
worst-cluster.formula: The largest $Σ ‖x − c‖²$
mistake.counted-old-centroid: Counting the old centroid as one of the points. Average the cluster's data points only.
mistake.updated-too-early: Moving a centroid after each point. Assign all the points first, and only then update.
mistake.stale-centroids: Measuring to the previous centroids. Use the ones that you have just worked out.
mistake.stopped-early: Stopping at an earlier round. Go on until a round moves no centroid.
convention.empty.keep: Your answer leaves an empty cluster's centroid where it is. The question allows that.
convention.empty.farthest: Your answer moves an empty cluster's centroid to the farthest point. The question allows that.
convention.empty.largest-sse: Your answer moves an empty cluster's centroid into the cluster with the largest SSE. The question allows that.
convention.empty.drop: Your answer drops the empty cluster. The question allows that.
convention.reseed.old: Your answer finds the farthest point before the other centroids move. The question allows that.
convention.rounds.omitted: You do not count the last round, in which nothing moves. The question allows that.
too-few-distinct: "{k} clusters need {k} distinct points, and there {distinct:is|are} only {distinct}. Lower `k`."
reference-in-list: An earlier part can give the whole of `{key}`, but not one item of its list. Write this start out.
assign.also: "The same as {squared}:"
sse.rounds: The SSE adds each point's squared distance to its own centroid, here at the end of each round.
stop.rounds: That makes the {rounds} rounds asked for, so stop.
sizes: "{sizes} points"
summary.rounds: "Assign and update, round by round:"
summary.round: Round
summary.clusters: Clusters
summary.centroids: New centroids
summary.unchanged: no change
