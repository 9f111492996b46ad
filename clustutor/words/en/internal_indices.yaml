name: Internal indices
summary: "Judge clusters by the data alone: SSE, SSB, Calinski–Harabasz, Davies–Bouldin and Dunn."
recipe.1: Find each cluster's centroid, and the mean of all the points.
recipe.2: "Cohesion is the SSE: each point's squared distance to its centroid, added up."
recipe.3: "Separation is the SSB: each centroid's squared distance to the overall mean, times its cluster's size, added up."
recipe.4: Check that $SSE + SSB = TSS$, which is the same for every clustering.
recipe.5: Each index is a ratio of cohesion and separation.
trap.1: The best SSE never rises as $k$ grows, so its least value cannot choose $k$.
trap.2: Higher is better for Calinski–Harabasz and Dunn, but lower is better for Davies–Bouldin.
trap.3: Dunn rests on just two pairs of points, so one outlier can change it greatly.
setting.clusters: "The clusters, which hold every point: `{A,B} {C,D}`, or `{from: a}`."
setting.metric: The metric for Davies–Bouldin and Dunn; euclidean by default. The sums of squares are always Euclidean.
example: clustutor solve internal-indices -s "clusters={1,2} {4,5}"
undefined.one-cluster: The {index} is undefined for one cluster, since it compares clusters with each other.
undefined.no-width: "The {index} is undefined: the points of every cluster are at distance 0 from each other, so it would divide by 0."
undefined.same-centroid: "The {index} is undefined: two centroids are at distance 0, so it would divide by 0."
undefined.no-direction: "The {index} is undefined: a centroid is zero or constant, so this metric cannot measure to it."
undefined.not-euclidean: "The {index} is undefined: these distances are not Euclidean, so the clusters have no centroids."
question: Judge the cohesion and separation of the clusters {clusters}.
question.davies_bouldin: For Davies–Bouldin, a cluster's scatter is its points' mean distance to its centroid.
question.dunn: "For Dunn, measure between points: the closest pair across clusters, and the farthest pair within one."
sse: "Cohesion: the SSE adds each point's squared distance to its own centroid. Lower is tighter."
mean: "The mean of all the points is:"
ssb: "Separation: the SSB adds each centroid's squared distance to $c$, once for each of its points. Higher is better separated."
tss: The TSS adds each point's squared distance to $c$. As a check, it must equal $SSE + SSB$.
from-pairs: There are no coordinates, but if the distances are Euclidean then $m$ points have a sum of squares of $(Σ d²)/m$ over their pairs. Cluster by cluster that gives the SSE, and for all the points the TSS. The SSB is the rest.
calinski_harabasz: "This sets separation against cohesion, allowing for $k$, and higher is better: $CH = (SSB/(k − 1))/(SSE/(n − k))$"
davies_bouldin: A cluster's scatter $S$ is its points' mean distance to its centroid. For two clusters, $R$ is the sum of their scatters over their centroids' distance. DB averages each cluster's largest $R$, and lower is better.
dunn: Divide the least distance between points of different clusters by the greatest within one cluster. Higher is better.
ssb.idea: Measure how far each centroid lies from the mean of all the points, once for each of its points.
ssb.formula: $SSB = Σ nᵢ ‖cᵢ − c‖²$
identity.idea: The total sum of squares splits into a part within the clusters and a part between them.
identity.formula: $TSS = SSE + SSB$
calinski_harabasz.idea: Divide the SSB by the SSE, each first over its degrees of freedom.
calinski_harabasz.formula: $(SSB/(k − 1))/(SSE/(n − k))$
davies_bouldin.idea: For each cluster, find the other one that it is hardest to tell from, and average those ratios.
davies_bouldin.formula: The mean over $i$ of the largest $(Sᵢ + Sⱼ)/d(cᵢ, cⱼ)$, where $S$ is the mean distance to the centroid
dunn.idea: Set the narrowest gap between clusters against the widest cluster.
dunn.formula: The least $d$ across clusters, over the greatest $d$ within one
mistake.not-weighted: Counting each centroid once. Multiply its squared distance by its cluster's size.
mistake.mean-of-centroids: Measuring to the mean of the centroids. Measure to the mean of all the points.
mistake.no-degrees: Taking the plain ratio of SSB to SSE. First divide them by $k − 1$ and $n − k$.
mistake.upside-down: Turning the ratio upside down. Separation goes above the line, and cohesion below.
mistake.best-ratio: Taking each cluster's smallest ratio. Take its largest, which is its worst case.
mistake.not-averaged: Adding the clusters' ratios without dividing. Divide by the number of clusters.
convention.ssb.identity: Your SSB is the TSS less your SSE, which is a fair way to get it.
convention.tss.identity: Your TSS is the sum of your SSE and SSB, which is a fair way to get it.
rounded-to-zero: The {index} cannot be found from the rounded working, in which a divisor becomes 0. Raise `working_decimals`.
