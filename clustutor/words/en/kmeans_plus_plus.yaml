name: K-means++
summary: Pick starting centroids one at a time, favouring points far from those already picked.
recipe.1: Pick the first centroid from the data points, each equally likely.
recipe.2: For each point find $D²$, its squared distance to the nearest centroid picked so far.
recipe.3: Pick the next centroid at random, each point with probability $D²/ΣD²$.
recipe.4: Repeat steps 2 and 3 until there are k centroids, then run K-means from them.
trap.1: The farthest point is the likeliest pick, not a certain one. Always taking it is farthest-first, which is drawn to outliers.
trap.2: A point that is already picked has $D² = 0$, so it cannot be picked again.
trap.3: K-means++ only chooses the start. The rounds of K-means that follow are unchanged.
setting.k: The number of centroids to pick.
setting.chosen: The picks made so far, in order. Without it, the first point is the first pick.
setting.draws: Random numbers in [0, 1), one for each further pick. A pick without one takes the likeliest point.
example: clustutor solve kmeans++ -s "points=A=0 B=1 C=3 D=8" -s k=3 -s chosen=A
too-many-chosen: "`chosen` names {count} points, but `k` is {k}. Raise `k`, or name fewer."
too-many-draws: "`draws` has {count} {count:number|numbers}, but {left} {left:pick is|picks are} left to draw: the first pick, and those in `chosen`, take none. Give fewer, or raise `k`."
draw-range: Each of the `draws` must be at least 0 and less than 1.
nothing-left: "After {count} {count:pick|picks} every point is at distance 0 from a centroid, so no point has a probability. {k} centroids need {k} distinct points: lower `k`."
impossible-pick: "{point} is at distance 0 from an earlier pick, so its probability is 0. Put another point in `chosen`."
question: K-means++ is used to pick {k} initial {k:centroid|centroids}.
question.chosen: The first {count:pick is|picks are} {points}.
question.from-part: The first picks are the points found in part ({part}).
question.draws: "For the next {count:pick|picks} use the random {count:number|numbers} {draws}: take the first point whose cumulative probability exceeds the number."
question.likeliest: For each remaining pick, take the likeliest point.
first: The first centroid is {point}.
first.default: The first centroid may be any point, each equally likely. None is given, so take {point}.
rule: Each later pick has probability $P = D²/ΣD²$, where $D$ is the point's distance to the nearest centroid so far. Far points are likelier, so the centroids spread out.
metric: "Here that is the {metric}: {formula}"
measure: The only centroid is {point}, so $D²$ is the squared distance to it.
measure.again: Each point keeps the smaller of its last $D²$ and its squared distance to the new centroid, {point}.
excerpt: Of the {count} rows, these lie around the pick. The sum is over them all.
cumulative: Cumulative
sum: Sum
given: The question picks {point}, whose probability was {probability}.
likeliest: Pick {point}, the likeliest, with probability {probability}. A real run draws at random, and could pick any point whose probability is above 0.
drawn: The first cumulative probability above the draw {draw} is that of {point}, so pick {point}.
drawn.last: The rounded probabilities do not add up to more than the draw {draw}, so pick the last possible point, {point}.
result: "K-means now starts from {points}: {centroids}."
result.matrix: The picks are {points}.
plot: The initial centroids
library.greedy: "scikit-learn's K-means++ is greedy: it draws several candidates with these probabilities and keeps the one that lowers $ΣD²$ most, so it picks with other frequencies."
nearest-square.idea: Find the centroid picked so far that is nearest to the point, and square that distance.
nearest-square.formula: $D(x)² = min d(x, c)²$, over the centroids $c$ picked so far
probability.idea: A point's probability is its share of all the squared distances.
probability.formula: $P(x) = D(x)²/ΣD²$
farthest.idea: The likeliest point is the one farthest from its nearest centroid.
farthest.formula: The largest $D²$
farthest.tie: "{options} are equally far from their nearest centroids. We take {first}, the earliest."
drawn.idea: Add up the probabilities in the order of the points, until the sum passes the random number.
drawn.formula: The first point with $P₁ + … + Pᵢ > u$, for the random number $u$
picks.idea: List the points that were picked, in order.
picks.formula: The first centroid, then each later pick.
centroid.idea: The initial centroids are the picked points themselves.
centroid.formula: Write each pick's coordinates; nothing is averaged yet.
mistake.weights-not-squared: "Weighting by the distance. Weight by its square: $D²/ΣD²$."
mistake.not-nearest-centre: Measuring to the last pick only. Measure to the nearest of all the centroids so far.
mistake.not-normalised: Giving $D²$ as the probability. Divide by the sum over all the points.
mistake.ignored-draw: Taking the likeliest point although a random number is given. Find it among the cumulative probabilities.
