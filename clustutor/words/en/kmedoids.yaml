name: K-medoids
summary: Cluster around medoids, which are data points, so that distances alone are enough.
recipe.1: Start from k medoids. If none are given, BUILD adds them one at a time, each time the point that makes the cost least.
recipe.2: Assign each point to its nearest medoid. The cost is the sum of those distances.
recipe.3: "PAM: for every medoid and every other point, find the change in cost if they swapped, and make the one swap that lowers it most."
recipe.4: "Alternating: instead, give each cluster the member with the least summed distance to the others."
recipe.5: Repeat until the medoids no longer change.
trap.1: The cost adds distances, not their squares. That is why an outlier pulls a medoid less than it pulls a mean.
trap.2: After a swap any point may change cluster, also one whose own medoid stays.
trap.3: A swap that leaves the cost as it is, is not made.
trap.4: Alternating looks for a new medoid only inside each cluster, so it can stop where PAM would go on.
setting.init: "The starting medoids, which must be data points: A C."
setting.k: The number of clusters. Alone, it starts from the medoids that BUILD picks.
setting.algorithm: pam (default) or alternate.
setting.rounds: Stop after this many rounds. With 0, only assign the points to the starting medoids.
example: clustutor solve kmedoids -s "points=A=0 B=2 C=3 D=9" -s "init=A C"
question: Run K-medoids with $k = {k}$, where the cost is the sum of each point's distance to its medoid.
question.from-part: Start from the points found in part ({part}).
question.from-medoids: Start from the medoids {medoids}.
question.build: Pick the first medoids with BUILD.
question.pam: In each round, make the one swap that lowers the cost most (PAM).
question.alternate: In each round, assign the points, then find each cluster's medoid.
question.converge: Go on until the medoids no longer change.
question.rounds: Stop after {rounds} {rounds:round|rounds}.
question.no-rounds: Assign the points to them, and stop.
build: BUILD
build.1: The first medoid is the point with the least summed distance to all the points.
build.2: For medoid {number}, try adding each other point. Every point counts its distance to the nearest medoid, and the least sum wins.
build.3: Likewise for medoid {number}.
shortlist: Of the {count} candidates, these {few} are best.
candidate: Candidate
cost: Cost
assign: Assign every point to the nearest of the medoids {medoids}.
clusters.first: This gives {clusters}. The cost adds each point's distance to its medoid, without squaring.
clusters: This gives {clusters}.
swaps: Try every swap of a medoid for another point. Send each point to the nearest of the new medoids and add the distances; the change $Δ$ is that new cost less the present one.
swaps.again: Find the change in cost $Δ$ of every swap again.
out: Out
in: In
for: Δ with {medoid} out
change: Change in cost
swap: Swapping {old} for {new} lowers the cost most, by {gain}, so the medoids become {medoids}.
no-candidates: Every point is a medoid, so there is nothing to swap.
update: In each cluster, the new medoid is the member with the least summed distance to the others.
sums: Summed distances
final: With the last medoids
plot: The final clusters, with their medoids
stop.pam: No swap lowers the cost, so PAM stops.
stop.alternate: No medoid has changed, so stop.
stop.cycle: Round {round} brings back medoids seen before, so the run would cycle for ever. It stops here.
stop.limit: The medoids still change after {round} rounds, which is the limit. It stops here.
library.pam: "PAM, as in R's pam(), would not stop here: swapping {old} for {new} lowers the cost to {cost}. Alternating misses that, as it moves a medoid only within its cluster and reassigns no point meanwhile."
nearest.idea: Each point joins the cluster of its nearest medoid.
nearest.formula: For each point, pick the smallest of its distances to the medoids.
nearest.tie: "{subject} is equally near {options}. We take {first}, the lowest-numbered."
cost.idea: Add up each point's distance to the medoid of its own cluster.
cost.formula: $Σ d(x, m)$, where $m$ is the medoid of $x$; nothing is squared
cost-with.idea: Suppose that this point joins the medoids. Add up every point's distance to its nearest medoid.
cost-with.formula: $Σ min d(x, m)$, where $m$ runs over the candidate and the medoids so far
addition.idea: Add the point that makes the cost least.
addition.formula: The candidate with the least $Σ min d(x, m)$
addition.tie: Adding {options} gives the same cost. We take {first}, the earliest.
swap.idea: Make the swap, send every point to its nearest medoid, and compare the new cost with the old.
swap.formula: $Δ = Σ min d(x, m)$ over the new medoids, less the present cost. A negative change is a gain.
best-swap.idea: Make only the swap that lowers the cost most. If none lowers it, the medoids stay.
best-swap.formula: The swap with the most negative $Δ$
best-swap.tie: The swaps that give {options} lower the cost equally. We take {first}, by the earliest medoid and then the earliest candidate.
final-medoids.idea: These are the medoids at the end of the last round.
final-medoids.formula: Assign, improve the medoids, and repeat until the stopping rule holds.
mistake.cost-squared: Adding squared distances, as K-means does. The cost of K-medoids adds the distances themselves.
mistake.cost-averaged: Dividing the cost by the number of points. It is a sum, not a mean.
mistake.swap-sign: Taking the new cost from the old. The change is new less old, so a swap that helps is negative.
mistake.cost-for-change: Giving the cost after the swap. Take the present cost away from it.
mistake.not-reassigned: Keeping the old clusters after the swap. Send every point to the nearest of the new medoids.
mistake.first-improving-swap: Making the first swap that helps. Try them all, and make the one that helps most.
mistake.build-by-row-sum: Ranking a later medoid by its distances to all the points. Count each point's distance to its nearest medoid, the earlier ones included.
mistake.stopped-early: Stopping at an earlier round. Go on until a round changes no medoid.
update.best: For a large cluster, only the best few are shown.
stop.unchanged: The clusters are as before, so their medoids are too. Stop.
