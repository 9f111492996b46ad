single: single link
complete: complete link
average: average link
weighted: weighted link (WPGMA)
centroid: centroid link
median: median link
medoid: medoid link
ward: Ward's method
single.rule: With single link, two clusters are as far apart as their closest pair of points.
complete.rule: With complete link, two clusters are as far apart as their farthest pair of points. It is still the two closest clusters that merge.
single.rule.similarities: With single link, two clusters are as similar as their most similar pair of points. The most similar clusters merge first.
complete.rule.similarities: With complete link, two clusters are as similar as their least similar pair of points. The most similar clusters merge first.
average.rule: Average link takes the mean over all pairs with one point in each cluster. So after a merge, each half counts by its size.
weighted.rule: Weighted link takes the plain mean of the values for the two halves of a merge, whatever their sizes.
centroid.rule: With centroid link, two clusters are as far apart as their centroids.
median.rule: With median link, a merged cluster's centre is the midpoint of the two old centres, and clusters are as far apart as their centres.
ward.rule: Ward's method merges the pair that raises the SSE least. For clusters of $m$ and $n$ points the rise is $Δ = (m × n)/(m + n) × d²$, where $d$ is the distance between their centroids; for two single points, $d²/2$.
tree.idea: Nest the clusters in the order in which they were made.
tree.formula: "Put each pair in brackets, with its height after a colon: `((A,B):3,C):10`."
cophenetic.idea: For each pair of points, set its distance beside the height at which the two first share a cluster.
cophenetic.formula: $r = (Σ u v)/√(Σ u² × Σ v²)$, where $u$ and $v$ are the distances and the heights less their means
mistake.wrong-linkage: Using {variant} in place of the linkage asked for. Single takes the closest pair, complete the farthest, and average the mean of all pairs.
mistake.wrong-linkage.any: another linkage
mistake.wrong-pair-count: Dividing the sum by $m + n$. Clusters of $m$ and $n$ points have $m × n$ pairs.
mistake.ward-total: "Giving the merged cluster's whole SSE. Ward's distance is the rise: take away the SSE of the two old clusters."
