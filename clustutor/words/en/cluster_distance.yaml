name: Distance between clusters
summary: Measure between two clusters by single, complete, average, centroid, medoid or Ward linkage.
recipe.1: Find the distance of every pair with one point in each cluster.
recipe.2: Single link is the smallest, complete link the largest, and average link their mean.
recipe.3: Centroid and medoid link measure between the two centres.
recipe.4: "Ward's distance is the rise in SSE if the two merge: $(m × n)/(m + n) × d²$, with $d$ between the centroids."
trap.1: Pairs inside one cluster play no part in single, complete or average link.
trap.2: The mean of the distances is not the distance between the means, though on a line they often agree.
trap.3: With similarities, single link takes the largest value and complete link the smallest.
setting.clusters: "Two clusters, by label or by coordinates: `{0, 2} {6, 8}`. They need not hold every point."
setting.linkage: One or more of single (default), complete, average, centroid, medoid and ward.
setting.ward_height: sse-increase (default), or scipy for the root of twice that.
example: clustutor solve cluster-distance -s "clusters={0,2} {6,8}" -s "linkage=single, average"
needs-two: This measures between two clusters, and `clusters` gives {count}. Name exactly two, as in `{A,B} {C,D}`.
needs-distances: The linkage `{linkage}` needs `points` or `distances`. With similarities, use single, complete or average.
centroid-without-direction: A centroid is zero or constant, so this metric cannot measure to it. Use another linkage or another metric.
not-euclidean: These distances are not Euclidean, so the clusters have no centroids. Use single, complete, average or medoid link.
question: Measure between the two clusters {clusters}.
question.sse-increase: Ward's distance is the rise in SSE.
question.scipy: Ward's distance is the root of twice the rise in SSE, as in SciPy.
read: Read from the matrix each pair with one point in each cluster.
measure: "Find the {metric} of each pair with one point in each cluster: {formula}"
from-pairs: There are no coordinates, but if the distances are Euclidean then the centroids' distance has $d² = M − V₁ − V₂$. Here $M$ is the mean $d²$ across the clusters, and $V$ is a cluster's SSE (its pairs' $d²$ over its size) over its size.
between: "{line}, between {pair}"
rule.single: Single link takes the closest pair.
rule.complete: Complete link takes the farthest pair.
rule.single.similarities: Single link takes the most similar pair.
rule.complete.similarities: Complete link takes the least similar pair.
rule.average: Average link takes the mean of all $m × n$ pairs.
rule.centroid: Centroid link measures between the two centroids.
rule.medoid: Medoid link measures between the two medoids.
rule.ward: "Ward's distance is the rise in SSE if the two merge: $Δ = (m × n)/(m + n) × d²$, for clusters of $m$ and $n$ points whose centroids are $d$ apart."
rule.ward.scipy: On SciPy's scale Ward's distance is $√(2 × Δ)$. The rise in SSE is $Δ = (m × n)/(m + n) × d²$, for clusters of $m$ and $n$ points whose centroids are $d$ apart.
library.ward: SciPy and R's ward.D2 print $√(2 × Δ)$, here {height}.
pair.idea: Compare only the pairs with one point in each cluster.
pair.formula: Single link takes the closest of those pairs, and complete link the farthest.
of-pair.idea: One pair of points, with a point from each cluster, decides this distance.
of-pair.formula: "Single: the closest pair. Complete: the farthest pair. Medoid: the two medoids."
average.idea: Average over every pair with one point in each cluster.
average.formula: $(Σ d)/(m × n)$, for clusters of $m$ and $n$ points
centroid.idea: Find each cluster's mean, and measure between the two.
centroid.formula: $d(c₁, c₂)$. From a matrix, its square is the mean $d²$ across the clusters, less each cluster's SSE over its size.
ward.idea: Find how much the SSE would rise if the two clusters merged.
ward.formula: $Δ = (m × n)/(m + n) × d²$, with $d$ between the centroids
mistake.not-divided: Adding the pairs' distances without dividing. Divide by the $m × n$ pairs.
mistake.ward-unweighted: Stopping at the centroids' squared distance. Multiply it by $(m × n)/(m + n)$.
convention.ward_height.scipy: Your Ward distance is SciPy's, $√(2 × Δ)$, and not the rise in SSE itself. The question allows that.
