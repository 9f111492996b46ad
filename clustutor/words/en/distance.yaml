name: Distances and similarities
summary: Measure how far apart, or how alike, each pair of points is.
recipe.1: Compare the two points coordinate by coordinate.
recipe.2: Euclidean distance is the root of the summed squared differences. Manhattan adds their sizes, and Chebyshev takes the largest.
recipe.3: Cosine similarity is the dot product over the product of the lengths. Correlation is the same once each point has its own mean taken away.
recipe.4: For 0/1 data, simple matching counts all agreements, and Jaccard only the shared 1s.
recipe.5: A similarity $s$ gives the distance $1 − s$.
trap.1: A coordinate in large units swamps the others. Standardise first.
trap.2: A large similarity is a small distance. Check which the question wants.
trap.3: In sparse data nearly every pair shares most of its zeros, so use Jaccard or cosine, not simple matching.
example: clustutor solve distance -s "points=A(1,2) B(4,6)" -s metric=manhattan
one-point: A distance needs two points, and there is one. Write each point in brackets, as in `A(1,2) B(4,6)`.
cosine: cosine similarity
correlation: correlation coefficient
jaccard: Jaccard coefficient
smc: simple matching coefficient
question.similarity: Measure similarity by the {measure}; a distance is 1 minus that.
question.estimated: Use Mahalanobis distance, with the covariance matrix of these points.
rule: "By {metric}: {formula}"
cosine.rule: "Cosine similarity compares directions and ignores lengths: $s = (x · y)/(‖x‖ ‖y‖)$"
correlation.rule: For the correlation coefficient, first take from each point the mean of its own coordinates.
correlation.then: "Then take the cosine of the centred points: $s = (x · y)/(‖x‖ ‖y‖)$"
jaccard.rule: "The Jaccard coefficient ignores shared zeros: $s = f₁₁/(f₁₁ + f₁₀ + f₀₁)$, where $f₁₀$ counts the attributes that are 1 in the first point and 0 in the second, and so on."
smc.rule: The simple matching coefficient is the share of the attributes that agree, shared zeros too.
pair: Pair
covariance: "The points' covariance matrix, dividing by $n − 1$, is:"
complement: Each distance is 1 minus the similarity.
matrix: The matrix is symmetric, so its lower half is enough.
matrix.likewise: Likewise for every pair. The matrix is symmetric, so its lower half is enough.
too-many: Likewise for all {count} pairs. `--brief` prints the whole matrix.
all-zero: For two points with no 1s, Jaccard gives 0/0. They are equal, so their similarity is taken as 1.
library.hamming: SciPy divides the count by the number of coordinates, and prints {share}.
similarity.idea: Measure how alike the two points are. Equal points score 1.
similarity.formula: "Cosine: $(x · y)/(‖x‖ ‖y‖)$. Correlation: the same, after centring each point. Jaccard: $f₁₁/(f₁₁ + f₁₀ + f₀₁)$. Simple matching: matches over attributes."
complement.idea: Find the pair's similarity, and turn it into a distance.
complement.formula: $d = 1 − s$
mistake.not-divided: Stopping at the dot product. Divide it by the product of the two lengths.
mistake.squared-lengths: Dividing by the squared lengths. Take the root of each sum of squares.
mistake.not-centred: Taking the cosine of the points as they stand. For correlation, first take each point's own mean away.
mistake.counted-shared-zeros: Counting shared zeros, as simple matching does. Jaccard leaves them out.
mistake.ignored-shared-zeros: Leaving out shared zeros, as Jaccard does. Simple matching counts them.
convention.covariance.population: Your covariance matrix divides by $n$. The question allows that.
