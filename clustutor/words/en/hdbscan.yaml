name: HDBSCAN
summary: Follow the dense regions through every radius, and keep the clusters that last longest.
recipe.1: "Find each point's core distance: the radius that just holds MinPts points, itself included."
recipe.2: For each pair, take the largest of their distance and their two core distances. This is their mutual reachability distance.
recipe.3: Build the minimum spanning tree of these distances, and remove its edges, longest first.
recipe.4: "Condense: a piece that is too small only falls out of its cluster. Two large pieces are a split."
recipe.5: Find each cluster's stability. From the leaves up, keep a cluster unless the best clusters below it are more stable together.
trap.1: The point itself is the first of its MinPts points. Some libraries count the others only.
trap.2: Equal edges are common, and are removed together. So the result does not depend on which spanning tree you draw.
trap.3: The root is never selected. Data that never split are all noise.
trap.4: A point that falls out of a selected cluster still belongs to it.
setting.min_pts: How many points, itself included, fix a point's core distance.
setting.min_cluster_size: "The fewest points that make a cluster: 2 or more. By default, min_pts."
example: clustutor solve hdbscan -s "points=0 1 2 20 24 28 90" -s min_pts=3
too-few-points: A core distance needs {min_pts} points, and there {count:is|are} only {count}. Lower `min_pts`, or give more points.
question: Run HDBSCAN with MinPts = {min_pts}, counting the point itself, and a minimum cluster size of {size}. Remove equal edges together, and select clusters by stability, with $λ = 1/d$.
section.core: Core distances
section.mutual: Mutual reachability
section.tree: The tree
section.condensed: The condensed tree
section.stability: Stability
core: A point's core distance $κ$ is the radius that just holds {k} {k:point|points}, itself included. It is small where the data are dense.
mutual: "Push sparse points away from the rest, so that they cannot bridge two clusters: $m(a, b) = max(κ(a), κ(b), d(a, b))$."
tree: Take the pairs in order of $m$, skipping any that would close a loop. This gives the minimum spanning tree, whose lengths are the heights of the hierarchy.
dendrogram: The hierarchy, by mutual reachability
condense: Start with all the points as $C₀$, and remove the edges, longest first and equal ones together. A piece of fewer than {size} points only falls out of its cluster. Density is measured by $λ = 1/m$.
column.height: Height
column.event: What happens
event.leave: "{points} {count:falls|fall} out"
event.more: points fall out {count} more times
event.fade: "{points} fall apart, and it ends"
event.split: splits into {parts}
event.split-and-leave: splits into {parts}; {points} {count:falls|fall} out
stability: "A cluster's stability $S$ adds up how long each point stays in it: the $λ$ at which the point leaves, less the $λ$ at which the cluster was born."
select: From the leaves up, set each cluster against the best choice below it.
select.own: "{own} is no less than {theirs}, so keep {kept}."
select.below: "{own} is less than {theirs}, so keep {kept}."
selected: The root is never selected, so the clusters are {kept}, each with all the points that it was born with. Any other point is noise.
selected.leaves: The root is never selected and nothing else splits, so the clusters are {kept}, each with all the points that it was born with. Any other point is noise.
never-splits: The points never split into two groups of {size} or more, and the root is never selected, so all is noise. The data may well be one cluster.
endless: "{cluster} holds repeated points, which stay together down to distance 0. Its stability is infinite, so it is selected, and `stabilities` leaves it out."
library.tie: scikit-learn removes equal edges one at a time, so here its clusters may differ, and depend on row order.
core-distance.idea: Find the smallest radius round this point that holds MinPts points.
core-distance.formula: Take the largest of its MinPts smallest distances. The first of them is 0, to itself.
mutual.idea: Two points are never nearer than the core distance of either.
mutual.formula: $m(a, b) = max(κ(a), κ(b), d(a, b))$, where $κ$ is the core distance
height.idea: The heights are the lengths in the minimum spanning tree of mutual reachability, shortest first.
height.formula: Take the smallest entry that joins two points not yet linked.
stability.idea: Add up how long each point stays in this cluster of the condensed tree. The clusters go from the top down, without the root.
stability.formula: $S = Σ (1/h − 1/b)$, where a point leaves at height $h$ and the cluster is born at height $b$
selection.idea: Keep the cluster, or the best clusters below it.
selection.formula: Compare its stability with the sum of theirs.
selection.tie: The choices {options} are equally stable. We keep {first} whole.
clusters.idea: Choose the clusters of the condensed tree whose stabilities have the largest sum, none inside another.
clusters.formula: From the leaves up, keep a cluster unless those below it are more stable together. Never keep the root.
noise.idea: Noise is whatever fell out above the selected clusters.
noise.formula: Take all the points, and strike out those in a cluster.
mistake.plain-distance: Using the plain distance. Mutual reachability is the largest of the distance and the two core distances.
mistake.least-for-greatest: Taking the smallest of the three. Mutual reachability is the largest of the distance and the two core distances.
mistake.forgot-birth: Adding the $λ$ at which the points leave, and no more. From each, take away the $λ$ at which the cluster was born.
mistake.distance-for-lambda: Measuring a stay in distances. Stability uses $λ = 1/d$.
mistake.kept-leaves: Keeping the smallest clusters without comparing. Keep the parent when it is at least as stable as they are together.
mistake.fallen-as-noise: Calling the points that fall out of a selected cluster noise. It keeps all the points that it was born with.
