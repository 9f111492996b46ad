by-points: the number of all the points
by-clusters: the number of clusters
mean.idea: A centroid is the mean of the points now in its cluster, one coordinate at a time.
mean.formula: $c = (x₁ + … + xₘ)/m$, for the $m$ points of the cluster
median.idea: Sort each coordinate on its own, and take the middle value.
median.formula: With an even number of points, take the midpoint of the two middle values.
sse.idea: Add up each point's squared distance to the centroid of its own cluster.
sse.formula: $SSE = Σ ‖x − c‖²$
nearest.idea: Each point joins the cluster whose centre is nearest. Assign them all before any centre moves.
nearest.formula: For each point, pick the smallest of its distances.
nearest.tie: "{subject} is equally near {options}. We take {first}, the lowest-numbered."
clustering.idea: Collect the points that ended up together.
clustering.formula: Write one set for each cluster, with every point in one of them.
mistake.forgot-to-divide: Adding the points without dividing. Divide the sum by the number of points in the cluster.
mistake.wrong-divisor: Dividing the sum by {variant}. Divide by the number of points in this cluster.
mistake.wrong-divisor.any: n or k
mistake.medoid-for-mean: Taking the member nearest the mean. A centroid is the mean itself, and need not be a data point.
mistake.mean-for-median: Taking the mean where the median is asked for. Sort each coordinate and take the middle.
mistake.sse-not-squared: Adding the distances without squaring them. SSE adds squared distances.
mistake.sse-averaged: Dividing the SSE by the number of points. It is a sum, not a mean.
