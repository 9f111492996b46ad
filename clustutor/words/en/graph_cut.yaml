name: Graph cut
summary: Score a partition of a graph by its cut, ratio cut and normalised cut.
recipe.1: Add the weights of the edges that join different clusters. That is the cut.
recipe.2: For each cluster, find the weight that leaves it, its size and its volume.
recipe.3: The ratio cut is $Σ cut(Cᵢ)/|Cᵢ|$, and the normalised cut is $Σ cut(Cᵢ)/vol(Cᵢ)$. Smaller is better.
trap.1: The smallest cut often just cuts off one node. Dividing by sizes or volumes favours balanced clusters.
trap.2: Most books take a volume as the sum of the degrees, where an inner edge counts twice. Some count each edge once.
trap.3: Some books put ½ before both sums. Here there is none.
setting.clusters: The partition to score, such as {A,B} {C,D}.
setting.volume: "degrees (default): their sum; or edges: those that touch the cluster, once each."
setting.graph: "For points or distances: gaussian, knn, mutual-knn or epsilon. Left out, it follows from the next three."
setting.sigma: The width σ of the Gaussian weights.
setting.neighbours: How many nearest neighbours each point lists.
setting.eps: The greatest distance that makes an edge.
example: clustutor solve graph-cut -s "edges=A-B, B-C, C-D" -s "clusters={A,B} {C,D}"
question: Score the graph's partition into the clusters {clusters}.
question.definitions: The normalised cut is $Σ cut(Cᵢ)/vol(Cᵢ)$, and the ratio cut is $Σ cut(Cᵢ)/|Cᵢ|$.
volume.degrees: A cluster's volume is the sum of its degrees.
volume.edges: A cluster's volume is the total weight of the edges that touch it, each counted once.
inside-first: Below, that is the edges inside it plus its cut.
step.graph: The graph
step.cut: The cut
step.balance: Ratio cut and normalised cut
crossing: "The cut adds the weights of the edges between clusters, each once: {edges}."
no-crossing: No edge joins two different clusters.
why: The cut alone favours cutting off a single node, so divide the weight that leaves each cluster by its size or its volume. Smaller is better.
no-volume: No edge touches {cluster}, so its volume is 0, and the normalised cut would divide by it.
one-cluster: With one cluster nothing is cut, so a score of 0 says nothing about the clustering.
cut.idea: Find the edges whose two ends lie in different clusters.
cut.formula: $cut = Σ wᵢⱼ$ over those edges, each once
volume.idea: A volume measures a cluster by its edges, not by its nodes.
volume.formula: $vol(C) = Σ dᵢ$ over its nodes; or, if the question says so, the edges that touch it, once each.
ratio.idea: Divide the weight that leaves each cluster by its number of nodes, and add.
ratio.formula: $Σ cut(Cᵢ)/|Cᵢ|$
normalised.idea: Divide the weight that leaves each cluster by its volume, and add.
normalised.formula: $Σ cut(Cᵢ)/vol(Cᵢ)$
by-degrees: the sum of the degrees
by-edges: the edges that touch the cluster, once each
by-inside: the edges inside the cluster only
mistake.counted-twice: Counting each cut edge from both ends. Count it once.
mistake.wrong-volume: Taking a volume as {variant}. Use the question's definition.
mistake.wrong-volume.any: another book defines it
mistake.size-for-volume: Taking the number of nodes for the volume. A volume adds up weights.
mistake.volume-for-size: Dividing by the volumes. The ratio cut divides by the numbers of nodes.
mistake.one-side-only: Taking one cluster's term only. Add a term for every cluster.
mistake.halved: Halving the sum, as some books do. The question's definition has no ½.
