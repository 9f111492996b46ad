euclidean: Euclidean distance
squared-euclidean: squared Euclidean distance
manhattan: Manhattan distance
chebyshev: Chebyshev distance
minkowski: Minkowski distance with $p = {p}$
hamming: Hamming distance
mahalanobis: Mahalanobis distance
cosine: cosine distance
correlation: correlation distance
jaccard: Jaccard distance
smc: simple matching distance
euclidean.formula: $d = √(Σ (xᵢ − yᵢ)²)$
squared-euclidean.formula: $d = Σ (xᵢ − yᵢ)²$
manhattan.formula: $d = Σ |xᵢ − yᵢ|$
chebyshev.formula: $d = max |xᵢ − yᵢ|$
minkowski.formula: $d = (Σ |xᵢ − yᵢ|^p)^(1/p)$
hamming.formula: the number of coordinates that differ
mahalanobis.formula: $d = √((x − y) Σ⁻¹ (x − y)ᵀ)$
cosine.formula: $d = 1 − (x · y)/(‖x‖ ‖y‖)$
correlation.formula: $d = 1 − r$, where $r$ is the cosine of the two points once each has its own mean taken away
jaccard.formula: $d = 1 − f₁₁/(f₁₁ + f₁₀ + f₀₁)$
smc.formula: $d = 1 − m/n$, where $m$ of the $n$ attributes match
use: Use {metric}.
inverse-covariance: "The inverse of the covariance matrix, $Σ⁻¹$, is:"
all-pairs: "First find the {metric} of every pair: {formula}"
all-pairs-like: "First find the {metric} of every pair: {formula}. For example:"
distance.idea: Compare the two points coordinate by coordinate, with the metric that the question names.
distance.formula: "Euclidean: $√(Σ (xᵢ − yᵢ)²)$. Manhattan: $Σ |xᵢ − yᵢ|$. A similarity $s$ gives the distance $1 − s$."
squared-distance.idea: Square the difference in each coordinate, and add. Take no root.
squared-distance.formula: $d² = Σ (xᵢ − yᵢ)²$
mistake.forgot-root: Leaving out the root gives the squared distance. Take the root of the sum.
mistake.took-root: Taking the root gives the distance, but its square is wanted. Stop at the sum of squares.
mistake.wrong-metric: Using {variant} in place of the metric asked for. Check which one the question names.
mistake.wrong-metric.any: another metric
mistake.lost-sign: "Dropping a coordinate's minus sign. Bracket it: $3 − (−2) = 5$."
mistake.similarity-for-distance: Mixing up similarity and distance. Each is 1 minus the other.
setting.metric: euclidean (default), squared-euclidean, manhattan, chebyshev, minkowski, hamming, mahalanobis, cosine, correlation, jaccard or smc.
setting.p: The power of the Minkowski distance.
setting.covariance: The matrix for the Mahalanobis distance; else the sample's, dividing by n − 1.
needs-distances: "{method} needs `points` or `distances`, not `{kind}`."
missing-pair: The value for {a} and {b} is missing, and {method} needs it. Add it to the matrix.
cosine-of-zero: Point {point} is the zero vector, so it has no direction and no cosine. Leave it out, or use another metric.
correlation-of-constant: All the coordinates of point {point} are equal, so it has no correlation. Leave it out, or use another metric.
not-binary: Jaccard needs coordinates of 0 or 1, and point {point} has others.
power-range: "`p` must lie between 1/{most} and {most}. For the limit of large p, use `metric: chebyshev`."
covariance-shape: The covariance must be a symmetric {size} × {size} matrix.
singular-covariance: This covariance matrix is not positive definite (it is singular, or has a negative variance), so it gives no distance.
singular-sample: The points' own covariance matrix is singular, as they lie in a line or plane. Give `covariance`, or more points.
