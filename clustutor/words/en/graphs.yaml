one-node: A graph of one node cannot be split. Give at least two.
already-a-graph: "`{key}` builds a graph from points or distances, but `{kind}` already gives the weights. Leave `{key}` out."
negative: "The similarity of {a} and {b} is negative, and an edge's weight cannot be. Write 0 for no edge, or use `graph: knn`."
too-many-neighbours: Each point has only {others} {others:other|others}, so `neighbours` must be at most {others}.
question.similarities: Take the similarities as the weights of a graph, with no self-loops.
question.gaussian: Join every two points with the weight $w = exp(−d²/(2σ²))$, where $σ = {size}$. There are no self-loops.
question.knn: Join two points, with weight 1, when either is among the other's {size} nearest {size:neighbour|neighbours}.
question.mutual-knn: Join two points, with weight 1, when each is among the other's {size} nearest {size:neighbour|neighbours}.
question.epsilon: Join two points, with weight 1, when their distance is at most $ε = {size}$.
build.edges: The adjacency matrix $W$ holds each edge's weight twice, once for each end, and 0 elsewhere.
build.adjacency: The adjacency matrix $W$ is given.
build.similarities: The similarities are the weights $W$. There are no self-loops, so the diagonal is 0.
build.gaussian: "Near points get a weight near 1, and far ones near 0: $w = exp(−d²/(2σ²))$, with $σ = {size}$."
build.knn: Each point lists its {size} nearest {size:neighbour|neighbours}, leaving itself out. Two points are joined when either lists the other.
build.mutual-knn: Each point lists its {size} nearest {size:neighbour|neighbours}, leaving itself out. Two points are joined only when each lists the other.
build.epsilon: Two points are joined, with weight 1, when $d ≤ {size}$.
nearest: Nearest
degree: Degree
degrees: A node's degree is the sum of its row, as in {example}. The degrees are the diagonal of $D$.
large: The graph has {nodes} nodes and {edges} {edges:edge|edges}. A node's degree is the sum of its weights, as in {example}. `--format json` gives the whole matrices.
figure: The graph
figure.cut: The graph, with the cut edges dashed
figure.faint: " (faint edges left out)"
edge.idea: Look for an edge between the two nodes.
edge.formula: Write its weight, or 1 if it has none. With no edge, and on the diagonal, write 0.
gaussian.idea: The weight falls from 1 towards 0 as the distance grows.
gaussian.formula: $w = exp(−d²/(2σ²))$
epsilon.idea: Compare the distance with eps.
epsilon.formula: $w = 1$ if $d ≤ ε$, else 0
knn.idea: List each point's nearest neighbours, and see who lists whom.
knn.formula: $w = 1$ if either lists the other; in a mutual graph, only if both do.
neighbours.idea: Sort the other points by their distance from this one.
neighbours.formula: Take the nearest ones. A point is not its own neighbour here.
neighbours.tie: Points tie for the last place among the neighbours of {subject}, so {options} are both right. We take {first}, with the earliest.
degree.idea: Add up the weights of the edges at this node.
degree.formula: $dᵢ = Σⱼ wᵢⱼ$
kernel.no-two: the 2 left out
kernel.plain-sigma: σ not squared
kernel.plain-d: the distance not squared
mistake.wrong-kernel: Working out the weight with {variant}. The exponent is $−d²/(2σ²)$.
mistake.wrong-kernel.any: the 2 or a square left out
mistake.wrong-neighbour-rule: Mixing up the two neighbour graphs. In `knn` one listing makes an edge; `mutual-knn` needs both.
mistake.strict-eps: Leaving out a pair at exactly eps. A distance equal to eps makes an edge.
mistake.counted-edges: Counting the edges. In a weighted graph, add their weights.
mistake.counted-self-loop: Counting a node's similarity with itself. The diagonal of $W$ is 0.
