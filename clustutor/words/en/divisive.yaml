name: Divisive clustering
summary: Start with all the points in one cluster, and keep splitting a cluster in two.
recipe.1: "DIANA: take the cluster with the largest diameter, the distance between its two farthest points. That is the height of the split."
recipe.2: The point with the largest mean distance to the others starts the splinter group.
recipe.3: "For each other point find its gain: its mean distance to the rest, less its mean distance to the splinter group. Move the point with the largest gain, and work the gains out again, until none is positive."
recipe.4: "MST, in place of the above: build the minimum spanning tree, and remove its longest edge. That length is the height."
recipe.5: Repeat until there are k clusters, or every point is alone.
trap.1: DIANA splits the widest cluster, which need not have the most points.
trap.2: Points move one at a time, since each move changes every gain. A gain of 0 moves nothing.
trap.3: "A mean distance leaves the point itself out: with $m$ points, divide by $m − 1$."
trap.4: Cutting the minimum spanning tree gives the single-link dendrogram, from the top down.
setting.algorithm: diana (default), or mst to cut the minimum spanning tree.
setting.k: Stop when there are this many clusters.
example: clustutor solve divisive -s "points=A=0 B=3 C=8 D=10" -s k=2
one-point: There is only one point, so nothing can be split. Give at least two points.
question.diana: Run divisive clustering by DIANA, always splitting the cluster of largest diameter.
question.mst: Run divisive clustering by removing edges from the minimum spanning tree.
question.k: Stop at {k} {k:cluster|clusters}.
question.all: Go on until every point is alone.
rule.diana: Split the cluster of largest diameter. The point with the largest mean distance to the others starts a splinter group. A point's gain is its mean distance to the rest, less its mean distance to that group. While some gain is positive, move the point whose gain is largest.
rule.mst: Take the pairs from the nearest up, skipping any that would close a loop. This gives the minimum spanning tree.
remove: Remove its edges, longest first. Each is the widest gap left inside a cluster, and splits that cluster in two.
only: Split {cluster}. Its diameter is {diameter}, the height of the split.
widest: "{cluster} has the largest diameter, {diameter}, so it splits at that height."
sample.start: "Mean distance of {point}: {working}"
sample.gain: "Then the gain of {point}: {working}"
column.mean: Mean distance
column.gain: Gain after {point}
column.split: Split
column.pair: Diameter
column.height: Height
column.halves: Halves
ends.no-gain: After {moved} {count:has|have} moved, no gain is positive. The halves are {halves}.
ends.one-left: After {moved} {count:has|have} moved, only one point is left. The halves are {halves}.
ends.pair: "Two points can split only one way: {halves}."
likewise: Go on in the same way.
pairs: The splits that follow are of pairs, the widest first.
stop: There {k:is|are} {k} {k:cluster|clusters}, so stop.
dendrogram.diana: Dendrogram, DIANA
dendrogram.mst: Dendrogram, from the spanning tree
widest.idea: Split the cluster that is most spread out.
widest.formula: A cluster's diameter is the largest distance between two of its points. Take the largest diameter.
widest.tie: "{options} have the same diameter. We split {first} first, as it comes first."
mover.idea: Move the point that most wants to leave the rest.
mover.formula: The first has the largest mean distance to the others. Each later one has the largest gain.
mover.tie: "{options} have an equal claim to move. We take {first}, the earliest."
splinter.idea: In the widest cluster, start with the point that is farthest from the others on average, and see which follow it.
splinter.formula: Gain = mean distance to the rest − mean distance to the splinter group. Move the point of largest gain, for as long as that is positive.
halves.idea: The widest cluster falls into its splinter group and the rest.
halves.formula: "Write two sets: the points that moved, and those that stayed."
diameter.idea: The height of a split is the diameter of the cluster before it splits.
diameter.formula: Take the largest distance between two of its points.
edge-cut.idea: Remove the longest edge that is left in the minimum spanning tree.
edge-cut.formula: "Write two sets: the points still linked to each end of that edge."
edge-cut.tie: The longest edges tie, so there is more than one split. We take {first}, whose edge comes first.
removed-edge.idea: The height of a split is the length of the edge removed.
removed-edge.formula: Take the smallest distance from one half to the other.
remaining.idea: Collect the clusters that have not been split.
remaining.formula: For $k$ clusters, make the first $k − 1$ splits.
mistake.split-largest: Splitting the cluster with the most points. DIANA splits the one with the largest diameter.
mistake.stopped-after-one: Splitting off the first point alone. Go on moving points while some gain is positive.
mistake.moved-together: Deciding all the moves from the first gains. Move one point, then work every gain out again.
mistake.moved-on-zero: Moving a point whose gain is zero. A point moves only on a positive gain.
mistake.gap-for-diameter: Taking a distance between the two halves as the height. In DIANA it is the diameter of the cluster that splits.
mistake.cut-shortest: Removing the shortest edge. The longest edge marks the widest gap, so it goes first.
mistake.diameter-for-edge: Taking the cluster's diameter as the height. With a spanning tree it is the length of the edge removed.
