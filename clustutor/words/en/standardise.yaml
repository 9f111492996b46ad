name: Standardisation
summary: Shift and scale each coordinate, so that none outweighs the others by its units.
recipe.1: Take one coordinate at a time, over all the points.
recipe.2: "Find its mean, and its spread: the standard deviation, or the mean absolute deviation."
recipe.3: Take the mean from each value, and divide by the spread.
recipe.4: For min–max, take the minimum from each value instead, and divide by the range.
trap.1: Some books divide the variance by $n$, and others by $n − 1$. Say which you use.
trap.2: One outlier squeezes the other values together, most of all under min–max.
trap.3: A constant coordinate has no spread to divide by.
setting.scale: z-score (÷ n), z-score-sample (÷ (n − 1)), mad (mean absolute deviation) or min-max. Without it, z-scores with either divisor are right.
example: clustutor solve standardise -s "points=2 4 4 4 5 5 7 9" -s scale=z-score
one-point: One point has no spread to scale by. Give at least two.
rounded-to-zero: The spread of coordinate {number} rounds to 0, so nothing can be divided by it. Raise `working_decimals`.
constant: Coordinate {number} is constant, so its spread is 0 and the formula is undefined (0/0). It tells no points apart, and is set to 0, as scikit-learn does.
question.open: Standardise each coordinate to z-scores.
question.z-score: Standardise each coordinate to z-scores, dividing the variance by $n$.
question.z-score-sample: Standardise each coordinate to z-scores, dividing the variance by $n − 1$.
question.mad: Standardise each coordinate by its mean and its mean absolute deviation.
question.min-max: Rescale each coordinate to run from 0 to 1, by min–max.
mean: Find each coordinate's mean over all the points.
spread.z-score: "Its spread is the standard deviation: $σ = √((Σ (x − μ)²)/n)$"
spread.z-score-sample: "Its spread is the sample standard deviation: $s = √((Σ (x − μ)²)/(n − 1))$"
spread.mad: "Its spread is the mean absolute deviation, which an outlier sways less than the standard deviation: $MAD = (Σ |x − μ|)/n$"
spread.min-max: "Find each coordinate's range over all the points: $R = max − min$"
points: "Each value becomes the number of spreads by which it lies above the mean: $z = (x − μ)/{spread}$"
points.min-max: "Each value becomes its place in that range, from 0 to 1: $(x − min)/{spread}$"
likewise: "Likewise for every point:"
before: Before
after: After
library.z-score: R's scale() and pandas' std() divide by $n − 1$, so their z-scores are nearer 0.
library.z-score-sample: scikit-learn and NumPy divide by $n$, so their z-scores are farther from 0.
spread.idea: Measure how widely each coordinate's values are spread, in the way that the question names.
spread.formula: "Standard deviation: $√((Σ (x − μ)²)/n)$, or with $n − 1$ for a sample. Mean absolute deviation: $(Σ |x − μ|)/n$. Range: $max − min$."
point.idea: Shift each coordinate, and divide it by that coordinate's spread.
point.formula: $(x − μ)/σ$; for min–max, $(x − min)/(max − min)$
mistake.variance-for-std: Using the variance as the spread. Take its root, the standard deviation.
mistake.other-divisor: Mixing up $n$ and $n − 1$. Divide the sum of squares by the one that the question states.
mistake.other-spread: Mixing up the standard deviation and the mean absolute deviation. The first squares the gaps; the second takes their sizes.
mistake.maximum-for-range: Dividing by the maximum. The range is the maximum less the minimum.
mistake.reversed: Subtracting the wrong way round. Start from the value, so that large values come out above small ones.
mistake.not-shifted: Dividing without shifting. First take away the mean, or for min–max the minimum.
mistake.not-divided: Shifting without dividing. Divide by the spread as well.
convention.scale.z-score-sample: Your standard deviation divides by $n − 1$. The question allows that.
