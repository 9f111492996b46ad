name: DBSCAN
summary: Grow clusters through the points with enough neighbours, and call the rest noise.
recipe.1: "List each point's neighbourhood: every point at distance $ε$ or less, itself included."
recipe.2: A point with at least MinPts points in its neighbourhood is a core point.
recipe.3: Any other point in a core point's neighbourhood is a border point. The rest are noise.
recipe.4: Start a cluster at an unused core point and add its neighbours. Go on from each core point added, until none is left.
trap.1: A point counts itself, so MinPts = 3 needs only two other points.
trap.2: A point at exactly $ε$ is a neighbour.
trap.3: A border point passes nothing on. One that lies beside two clusters may join either, and does not unite them.
trap.4: Reachability has a direction, and starts only from a core point. Being connected has none.
trap.5: One $ε$ cannot suit clusters of very different densities. HDBSCAN can.
setting.eps: The radius $ε$ of a neighbourhood.
setting.min_pts: How many points a core point's neighbourhood must hold. It is also the k of the k-distances.
setting.count_self: "Whether a point is its own neighbour: true (default) or false."
setting.reach: "Two points, such as [A, B]: is B reachable from A, and are they connected?"
example: clustutor solve dbscan -s "points=1 2 3 7 8 9 15" -s eps=1 -s min_pts=3
reach-needs-two: "`reach` needs two points: `[A, B]` asks whether B can be reached from A."
question: Run DBSCAN with $ε = {eps}$ and MinPts = {min_pts}.
question.self: A point counts in its own neighbourhood.
question.not-self: A point does not count in its own neighbourhood.
question.k: For k-distances, take $k = {k}$.
question.reach: Is {end} density-reachable from {start}, directly or by a chain, and are the two density-connected?
marked: The distances of $ε = {eps}$ or less are marked.
section.kinds: Neighbourhoods
section.growth: Clusters
section.reach: Reachability
section.k-distances: Checking ε
rule.self: A point's neighbourhood holds every point with $d ≤ {eps}$, itself included.
rule.not-self: A point's neighbourhood holds every other point with $d ≤ {eps}$.
rule.kinds: With {min_pts} or more there, it is a core point. Otherwise it is a border point if a core point is among them, and noise if none is.
column.near: Neighbourhood
column.size: Size
column.kind: Kind
kind.core: core
kind.border: border, beside {host}
kind.noise: noise
all-noise: No point is a core point, so there is no cluster and all is noise. A larger $ε$ or a smaller MinPts would give clusters.
growth: Each core point brings its whole neighbourhood into its cluster. A border point brings nothing.
growth.start: Start at {point}.
growth.adds: "{point} adds {added}."
growth.likewise: Go on in the same way.
growth.end: No core point adds more, so the cluster is {cluster}.
reach.not-core: "{start} is not a core point, so {end} is not density-reachable from it, directly or by a chain."
reach.direct: "{end} is directly density-reachable from {start}: {start} is a core point, and {end} is within $ε$ of it."
reach.not-direct: "{end} is not directly density-reachable from {start}: it is farther than $ε$ away."
reach.chain: "{end} is density-reachable from {start}, by {chain}. Each arrow goes from a core point to a neighbour."
reach.no-chain: "{end} is not density-reachable from {start}: no chain of core points from {start} comes within $ε$ of it."
reach.connected: "{start} and {end} are density-connected, since the core point {origin} reaches both: {chains}."
reach.not-connected: "{start} and {end} are not density-connected: no core point reaches both."
k-distances.self: A point's {k}-distance is the radius that just holds {k} {k:point|points}, itself included.
k-distances.not-self: A point's {k}-distance is the radius that just holds {k} other {k:point|points}.
k-distances.use: It is at most $ε$ for the core points alone. A good $ε$ lies at the knee, where the sorted values start to climb.
k-distances.open: Some books leave the point itself out of a k-distance. That is accepted too, unless the problem states `count_self`.
k-distance: "{k}-distance"
no-k-distances: There are too few points for any of them to have a {k}-distance.
ranked: points, by k-distance
figure: The clusters; border points are hollow
figure.circles: The clusters, with radius $ε$ round each core point; border points are hollow
figure.k-distances: The k-distance plot
library.floats: "{a} and {b} are exactly $ε$ apart. In floating point their distance comes out just above $ε$, so scikit-learn may not count them as neighbours."
library.count-self: scikit-learn always counts the point itself, so it needs `min_samples={count}` for this result.
library.tie: scikit-learn and R give a shared border point to the cluster that they grow first, so their answer depends on row order.
neighbours.idea: List the points that lie within $ε$ of this one.
neighbours.formula: Keep each $q$ with $d(p, q) ≤ ε$. That includes $p$ itself, unless the question says otherwise.
core.idea: A core point has enough points in its neighbourhood.
core.formula: Count each neighbourhood, and keep the points whose count is MinPts or more.
border.idea: A border point is not a core point, but lies within $ε$ of one.
border.formula: Pool the neighbourhoods of the core points, and strike out the core points.
noise.idea: Noise is what no core point reaches.
noise.formula: Take all the points, and strike out the core points and the border points.
host.idea: A border point joins the cluster of a core point within $ε$ of it.
host.formula: If core points of two clusters are that near, either cluster is right.
host.tie: The border point {subject} is within $ε$ of {options}, core points of different clusters. We put it with {first}, whose cluster grows first.
clusters.idea: Core points within $ε$ of each other share a cluster, and border points join them.
clusters.formula: From a core point add its neighbourhood, and go on from each core point added. Leave the noise out.
k-distance.idea: Sort this point's distances, and count along to the k-th, where k is MinPts.
k-distance.formula: Take the largest of the $k$ smallest distances. Where the point counts itself, the first of them is 0.
directly-reachable.idea: Only a core point reaches anything directly.
directly-reachable.formula: $q$ is directly reachable from $p$ if $p$ is a core point and $d(p, q) ≤ ε$.
reachable.idea: Look for a chain of steps, each no longer than $ε$.
reachable.formula: Every point of the chain but the last must be a core point, the first too.
connected.idea: Look for one core point from which both can be reached.
connected.formula: $p$ and $q$ are connected if both are reachable from some $o$. Neither need be a core point.
mistake.self-not-counted: Leaving the point itself out. A point is in its own neighbourhood, and counts towards MinPts.
mistake.self-counted: Counting the point itself where the question leaves it out. Count the other points only.
mistake.strict-eps: Leaving out points at exactly $ε$. The test is $d ≤ ε$, not $d < ε$.
mistake.border-as-noise: Calling every point that is not core noise. One within $ε$ of a core point is a border point, and joins its cluster.
mistake.grew-through-border: Going on through a point that is not a core point. Only core points pass a cluster on to their neighbours.
mistake.noise-as-cluster: Listing noise among the clusters. A noise point belongs to no cluster, so leave it out.
mistake.reversed-reach: "Going the wrong way. Reachability has a direction: the chain starts at the point that it is from, which must be a core point."
convention.count_self.false: Your k-distances leave out the point itself. The question allows that.
