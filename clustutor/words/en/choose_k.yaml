name: Choosing k
summary: Cluster for several k, and choose by the elbow of the SSE curve or by the mean silhouette.
recipe.1: Run K-means for each k, and note its SSE and its mean silhouette.
recipe.2: Plot the SSE against k, and join the curve's ends with a chord. The elbow is the k farthest from the chord.
recipe.3: By silhouette, take the k with the highest mean.
trap.1: "The lowest SSE cannot choose k: it is 0 when every point is its own cluster."
trap.2: One cluster has no silhouette, so the silhouette never chooses k = 1.
trap.3: The elbow depends on the range of k that is tried, and the two rules may disagree.
setting.k: "The values of k to try on the points: 1 2 3 4, or 1..6."
setting.sse: In place of points, the SSE for each k, as a mapping from k or as a list.
setting.silhouettes: In place of points, the mean silhouette for each k from 2 on.
example: clustutor solve choose-k -s "sse=400 220 60 48 40 35"
bad-k: The values of k must be different whole numbers from 1 up, such as `1 2 3 4` or `1..6`.
too-many: "`k` has {count} values, and the limit is {most}. Try a shorter range."
bad-table: "`{key}` needs one number for each k, as in `1: 400, 2: 220, 3: 60`."
lengths-differ: "`{key}` has {count} {count:value|values}, but `k` calls for {wanted}. Write each beside its k, as in `2: 0.51, 3: 0.72`."
silhouette-range: A mean silhouette lies between −1 and 1. Check the table.
silhouette-of-one: One cluster has no silhouette. Leave k = 1 out of `silhouettes`.
too-short: An elbow needs the SSE for at least three values of k.
no-bend: The SSE curve is a straight line, so it has no elbow.
rises: The SSE rises from $k = {before}$ to $k = {k}$. The best clustering's never does, so the run for $k = {k}$ stopped at a local optimum.
question: "Run K-means with {metric} for $k = {ks}$. Start each run farthest-first: take the first point, then each time the point farthest from its nearest centroid so far."
question.tables: A data set was clustered for several values of $k$, with these results.
question.elbow: The elbow is the $k$ that lies farthest from the chord between the ends of the SSE curve.
title.runs: K-means for each k
title.elbow: The elbow
title.silhouette: The silhouette
start: "Start farthest-first: take the first point, then each time the point farthest from its nearest pick. That gives {picks}, and each run starts from the first $k$ of them."
runs: "Run K-means until nothing moves, then add each point's squared distance to its centroid. For $k = {k}$:"
elbow: More clusters lower the SSE anyway, so look for the bend. Join the curve's ends, at $k = {first}$ and $k = {last}$, with a chord of slope {slope}. The vertical gap to it is largest where the distance to it is.
chord: Chord
gap: Gap
elbow.verdict: The gap is largest at $k = {k}$, so that is the elbow.
plot.sse: SSE against k
silhouette: Mean silhouette
silhouette.meaning: The mean silhouette is near 1 when the points lie much nearer their own cluster than the next, so higher is better. It needs at least two clusters.
silhouette.example: "A point has $s = (b − a)/max(a, b)$, where $a$ is its mean distance within its cluster and $b$ that to the nearest other cluster; a point on its own has $s = 0$. For $k = {k}$, beginning with {point}:"
silhouette.verdict: The mean silhouette is highest at $k = {k}$.
plot.silhouette: Mean silhouette against k
agree: The elbow ($k = {elbow}$) and the silhouette ($k = {best}$) agree.
differ: "The elbow gives $k = {elbow}$, and the silhouette $k = {best}$. They measure different things: the SSE only how tight the clusters are, the silhouette also how far apart."
score.idea: Cluster the points for this k, find each point's silhouette, and average over the points.
score.formula: The mean of $s = (b − a)/max(a, b)$, with $s = 0$ for a point on its own
elbow.idea: Join the two ends of the SSE curve with a straight line, and find where the curve is farthest from it.
elbow.formula: The $k$ with the largest gap between the chord and the SSE
elbow.tie: k = {options} are equally far from the chord. We take {first}, the smallest.
best.idea: A higher mean silhouette means tighter and better separated clusters.
best.formula: The $k$ with the highest mean silhouette
best.tie: k = {options} have the same mean silhouette. We take {first}, the smallest.
mistake.lowest-sse: Taking the k with the lowest SSE. More clusters lower it anyway, so look for the bend.
mistake.biggest-drop: Taking the k after the biggest single drop. The elbow is where the curve lies farthest from its chord.
mistake.lowest-silhouette: Taking the lowest silhouette, as if it were an error. Higher is better.
