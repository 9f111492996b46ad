name: Spectral clustering
summary: Make a graph of the data, and split it by the eigenvectors of its Laplacian.
recipe.1: "Build the graph: the weights $W$, and the degrees $D$, which are its row sums."
recipe.2: "Form a Laplacian: $L = D − W$, or one of its two normalised forms."
recipe.3: Find the eigenvectors of the k smallest eigenvalues. The second is the Fiedler vector.
recipe.4: Give each node its row of those vectors. For the symmetric Laplacian, scale each row to length 1.
recipe.5: Run K-means on the rows; or, for two clusters, split by the signs of the Fiedler vector.
trap.1: Books differ on which Laplacian they mean. Say which you use.
trap.2: An eigenvector's sign and scale are free, and so is the basis for a repeated eigenvalue. Yours may differ from the key and be right.
trap.3: A node whose entry in the Fiedler vector is 0 may go on either side.
trap.4: The eigenvalue 0 appears once for each connected component.
trap.5: A normalised Laplacian divides by the degrees, so it cannot take an isolated node.
setting.k: The number of clusters (default 2).
setting.laplacian: symmetric (default), unnormalised or random-walk.
setting.split: kmeans (default) on the embedding, or sign, of the Fiedler vector.
setting.graph: "For points or distances: gaussian, knn, mutual-knn or epsilon. Left out, it follows from the next three."
setting.sigma: The width σ of the Gaussian weights.
setting.neighbours: How many nearest neighbours each point lists.
setting.eps: The greatest distance that makes an edge.
example: clustutor solve spectral -s "edges=A-B, B-C, C-D" -s laplacian=unnormalised
sign-needs-two: "Signs give two clusters, and `k` is {k}. Use `split: kmeans`, or leave `k` out."
isolated: "Node {node} is isolated: its degree is 0, and a normalised Laplacian divides by it. Use `laplacian: unnormalised`, leave the node out, or give it an edge."
symmetric: the symmetric normalised Laplacian
unnormalised: the unnormalised Laplacian
random-walk: the random-walk Laplacian
symmetric.formula: $L = I − D^(−1/2) W D^(−1/2)$
unnormalised.formula: $L = D − W$
random-walk.formula: $L = I − D⁻¹W$
symmetric.rule: "{formula} has 1 on the diagonal, and $−wᵢⱼ/√(dᵢdⱼ)$ elsewhere."
unnormalised.rule: "{formula} has the degrees on the diagonal, and $−wᵢⱼ$ elsewhere, so each row adds up to 0."
random-walk.rule: "{formula} has 1 on the diagonal, and $−wᵢⱼ/dᵢ$ elsewhere. Each row uses its own degree, so $L$ need not be symmetric."
question: Find {k} {k:cluster|clusters} by spectral clustering with {laplacian}, {formula}.
question.sign: Split by the signs of the Fiedler vector.
question.kmeans: Embed the nodes by the unit eigenvectors of the {k} smallest eigenvalues, and run K-means, starting farthest-first from the first node.
question.unit-rows: Embed the nodes by the unit eigenvectors of the {k} smallest eigenvalues, scale each row to length 1, and run K-means, starting farthest-first from the first node.
step.graph: The graph
step.laplacian: The Laplacian
step.eigenvalues: Eigenvalues and the Fiedler vector
step.embedding: The embedding
step.split: The split
eigenvalues: "The eigenvalues solve $det(L − λI) = 0$. From the smallest up:"
eigenvalues.first: "The eigenvalues solve $det(L − λI) = 0$. The smallest are:"
why: An eigenvalue measures $Σ wᵢⱼ(vᵢ − vⱼ)²$ over the edges, so a small one has a vector that changes little along them. The first vector is constant, and splits nothing.
why.normalised: A small eigenvalue has a vector that, divided by $√dᵢ$, changes little along the edges. The first vector is $√dᵢ$ itself, and splits nothing.
fiedler.short: "The second, the Fiedler vector, solves $(L − λ₂I)v = 0$. Any non-zero multiple of it is right:"
fiedler.unit: "The second, the Fiedler vector, solves $(L − λ₂I)v = 0$. Here it has length 1, but any non-zero multiple is right:"
check: "Check $Lv₂ = λ₂v₂$ in row {node}: {line}."
node: Node
embedding: Take the first {k} {k:eigenvector|eigenvectors}, at length 1, as columns. Each node's row is its new position, and well-joined nodes land close together.
embedding.scaled: Divide each row by its length, to take out the effect of the degree.
unit-row: Row at length 1
figure.whole: The embedding
figure.second: The embedding along u₂ (u₁ is constant)
figure.next-two: The embedding's second and third coordinates
by-sign: Nodes whose entries in $v₂$ have the same sign go together.
positive: Positive
negative: Negative
zero: Zero
by-kmeans: "Run K-means on the rows, starting farthest-first from {seeds}. It converges after {rounds} {rounds:round|rounds}:"
around: "{cluster} around {centroid}"
disconnected: The graph has {count} connected components, so the eigenvalue 0 appears {count} times. Its eigenvectors tell the components apart, with no edge cut.
nearly-disconnected: Some weights are so small that {count} eigenvalues cannot be told from 0. They are treated as 0, as if the graph were in {count} pieces.
repeated: "{one} equals {other}, so any mix of their eigenvectors is an eigenvector too, and the split from any of them is right."
repeated.differs: Another choice gives {clusters}.
repeated.inside: An eigenvalue is repeated, so any basis of its eigenvectors is right. Another orthonormal one only turns the embedding.
library.gamma: scikit-learn writes this weight as exp(−gamma · d²), so pass gamma = {gamma}.
library.knn: scikit-learn counts a point among its own neighbours, and gives a one-sided edge the weight ½, so its eigenvalues differ.
laplacian.idea: Start from the degrees on the diagonal and minus the weights elsewhere. A normalised Laplacian then divides by degrees.
laplacian.formula: "Unnormalised: $dᵢ$ and $−wᵢⱼ$. Symmetric: 1 and $−wᵢⱼ/√(dᵢdⱼ)$. Random walk: 1 and $−wᵢⱼ/dᵢ$."
eigenvalue.idea: List them from the smallest up, with repeats. The first is 0, and they add up to the sum of the diagonal.
eigenvalue.formula: $det(L − λI) = 0$
fiedler.idea: Take an eigenvector of the second smallest eigenvalue. Any sign and scale will do.
fiedler.formula: $(L − λ₂I)v = 0$
embedding.idea: Set the first k eigenvectors side by side as columns, and read off this node's row.
embedding.formula: $yᵢ = (u₁(i), …, uₖ(i))$; for the symmetric Laplacian, $yᵢ/‖yᵢ‖$
side.idea: Look at the sign of this node's entry in the Fiedler vector.
side.formula: Positive entries make one cluster, and negative ones the other.
side.tie: The entry of {subject} is 0, so it may join either side. We take {first}, the positive side.
split.idea: Nodes that the eigenvectors put close together form a cluster.
split.formula: Group by the signs of the Fiedler vector, or by K-means on the embedding, as the question says.
vector.largest: the eigenvector of the largest eigenvalue
vector.first: the first eigenvector, which splits nothing
mistake.laplacian-sign: Subtracting the wrong way round. The diagonal of a Laplacian is positive, and the rest is negative or zero.
mistake.wrong-laplacian: Using {variant}. Check which one the question asks for.
mistake.wrong-laplacian.any: another kind of Laplacian
mistake.descending-eigenvalues: Listing the eigenvalues from the largest down. Start from the smallest, which is 0.
mistake.wrong-eigenvector: Taking {variant}. The Fiedler vector belongs to the second smallest eigenvalue.
mistake.wrong-eigenvector.any: the first or the last eigenvector
mistake.rows-not-normalised: Leaving the rows as they are. With the symmetric Laplacian, divide each row by its length.
