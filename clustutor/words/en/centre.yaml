name: Centroid and medoid
summary: Find each cluster's mean, and its most central data point.
recipe.1: The centroid is the mean of the cluster's points, one coordinate at a time.
recipe.2: For each member, add its distances to the other members. The least sum marks the medoid.
recipe.3: The SSE adds each point's squared distance to its centroid.
trap.1: A centroid need not be a data point. A medoid always is.
trap.2: "The medoid need not be the member nearest the centroid: an outlier drags the centroid, and hardly moves the medoid."
trap.3: In a cluster of two points, either is a medoid.
setting.clusters: "The clusters: `{A,B} {C,D}`, or `{from: a}`. Without it, all the points are one cluster."
example: clustutor solve centre -s "points=1 2 3 4 20"
question: The clusters are {clusters}.
question.whole: They form one cluster.
clusters: The {count:cluster is|clusters are} {clusters}.
centroids: A centroid is the mean of its cluster's points, one coordinate at a time.
sse: The SSE adds each point's squared Euclidean distance to its centroid.
sse.matrix: If the distances are Euclidean, a cluster's SSE is the sum of its pairs' squared distances over its number of points.
medoids: A medoid is the member whose distances to the rest of its cluster add up to least.
medoids.best: A medoid is the member whose distances to the rest of its cluster add up to least. For a large cluster, only the best few are shown.
sum: Sum of distances
plot: The points and their centroids
no-mean: A centroid needs coordinates, and a distance matrix has none. A medoid needs only distances.
medoid.idea: Find the member that is nearest to the rest of its cluster, all told.
medoid.formula: For each member $x$, find $Σ d(x, y)$ over the cluster, and take the least.
medoid.tie: In cluster {subject}, {options} have the same sum. We take {first}, the earliest.
sse-from-pairs.idea: Without coordinates, get the sum of squares from the distances between the points.
sse-from-pairs.formula: For $m$ points it is $(Σ d²)/m$, counting each pair once.
mistake.nearest-to-mean: Taking the member nearest the centroid, which has the least sum of squared distances. A medoid has the least sum of plain distances.
