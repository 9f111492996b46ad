name: Silhouette
summary: Score each point from −1 to 1 by how much nearer it is to its own cluster than to the next.
recipe.1: Find $a$, the point's mean distance to the other points of its cluster.
recipe.2: Find its mean distance to each other cluster. The smallest is $b$.
recipe.3: Its silhouette is $s = (b − a)/max(a, b)$.
recipe.4: Take the mean over all the points to score the clustering.
trap.1: A point alone in its cluster scores 0, though the formula would give 1.
trap.2: With one cluster there is no $b$, so the silhouette cannot judge $k = 1$.
trap.3: It favours round, separate clusters, and may give correct rings or chains a low score.
setting.clusters: "Two or more clusters that hold every point: `{A,B} {C,D}`, or `{from: a}`."
setting.variant: standard (default), or simplified, which measures to the centroids.
setting.a: One point's mean distance within its cluster, in place of points and clusters.
setting.b: That point's mean distance to the nearest other cluster.
example: clustutor solve silhouette -s "points=A=0, B=2, C=6, D=8" -s "clusters={A,B} {C,D}"
one-cluster: The silhouette is undefined for one cluster, since no point has another cluster to measure to. Give at least two clusters.
centroid-without-direction: A centroid is zero or constant, so this metric cannot measure to it. Use the standard variant, or another metric.
question.stated: A point's mean distance to the rest of its cluster is $a = {a}$, and to the nearest other cluster is $b = {b}$.
question.standard: Judge the clusters {clusters} by their silhouettes.
question.simplified: Judge the clusters {clusters} by their simplified silhouettes, which measure $a$ and $b$ to the centroids.
clusters: The clusters are {clusters}.
centroids: The simplified silhouette takes the {metric} to the centroids, so find those first.
a.standard: The cohesion $a$ is a point's mean distance to the other points of its own cluster. It does not count itself.
a.simplified: The cohesion $a$ is a point's distance to its own centroid.
b.standard: "The separation $b$ is its mean distance to the points of another cluster: the one for which that mean is least."
b.simplified: The separation $b$ is its distance to the nearest other centroid.
s: "The silhouette sets one against the other: $s = (b − a)/max(a, b)$"
likewise: "Likewise for every point:"
rows-only: Only these points have a whole row in the matrix, so the others cannot be scored.
cluster-means: Each cluster's score is the mean over its own points.
mean: The score of the clustering is the mean over all the points.
sign.positive: It is positive, so the point is nearer to its own cluster than to the next. The best possible is 1.
sign.zero: It is 0, so the point lies on the border between two clusters.
sign.negative: It is negative, so the point is nearer to another cluster than to its own.
none-negative: No score is negative, so no point is nearer to another cluster than to its own. The best possible is 1.
negative: "A negative score marks a point that is nearer to another cluster than to its own: {points}."
plot: Silhouettes by cluster, with their mean
alone: "A point alone in its cluster has no cohesion to measure, so its silhouette is 0: {points}."
coincident: "Where $a = b = 0$ the formula gives 0/0, and the silhouette is taken as 0: {points}."
a.idea: Average the point's distances to the other points of its own cluster.
a.formula: $a = (Σ d)/(m − 1)$, in a cluster of $m$ points
b.idea: Average the point's distances to each other cluster in turn, and keep the smallest average.
b.formula: $b = min (Σ d)/m$, over the other clusters, each of $m$ points
simplified-b.idea: Measure to each other cluster's centroid, and keep the smallest.
simplified-b.formula: $b = min d(x, c)$, over the other centroids
s.idea: See by how much $b$ exceeds $a$, as a share of the larger. A point alone in its cluster scores 0.
s.formula: $s = (b − a)/max(a, b)$
mean.idea: Average the points' silhouettes, each point counting once.
mean.formula: $(s₁ + … + sₙ)/n$
mistake.counted-itself: Counting the point itself in $a$. Divide by the number of the other points in its cluster.
mistake.a-centroid: Measuring $a$ to the centroid. Average the distances to the other points of the cluster.
mistake.b-nearest-point: Taking $b$ as the distance to the nearest outside point. Average over the whole of the nearest cluster.
mistake.b-all-others: Averaging $b$ over all the outside points. Average each other cluster on its own, and take the smallest.
mistake.b-farthest-cluster: Taking $b$ from the farthest cluster. Take the nearest one.
mistake.b-centroid: Measuring $b$ to a centroid. Average the distances to that cluster's points.
mistake.swapped-a-b: Swapping $a$ and $b$. It is $b − a$, so that a well-placed point scores above zero.
mistake.wrong-denominator: Dividing by the smaller of $a$ and $b$. Divide by the larger.
mistake.singleton-one: Using the formula for a point alone in its cluster. Its silhouette is zero by definition.
mistake.mean-of-clusters: Averaging the clusters' means. Average over the points, so that a larger cluster counts for more.
