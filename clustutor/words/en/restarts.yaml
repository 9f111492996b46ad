name: K-means with restarts
summary: Run K-means from several starts, and keep the run with the lowest SSE.
recipe.1: Run K-means to the end from each start.
recipe.2: Work out each run's SSE from its final centroids.
recipe.3: Keep the run with the lowest SSE.
trap.1: The best of a few runs may still be only a local optimum.
trap.2: Compare runs with the same k only. More clusters nearly always give a lower SSE.
trap.3: The run that converges soonest need not be the best.
setting.inits: "A start for each run, by labels or coordinates: [[A, B], [A, C]], or A B; A C."
setting.k: The number of clusters, if you wish to state it. It must agree with the starts.
setting.rounds: Stop each run after this many rounds.
setting.tolerance: Stop a run when no centroid moves farther than this.
setting.update: mean (default) or median.
setting.empty: "What becomes of an empty cluster: keep (default), farthest, largest-sse or drop."
example: clustutor solve restarts -s "points=A(0,0) B(0,1) C(4,0) D(4,1)" -s "inits=A B; A C"
uneven: "Start {number} has {count} {count:centroid|centroids}, but the first has {k}. SSEs compare only for the same k: write the starts as `[[A, B], [A, C]]`."
question: Run K-means with $k = {k}$ and {metric} from each start below, and keep the best run.
question.from-part: the centres found in part ({part})
plan: Where K-means ends depends on where it starts, so run it from each start and compare.
start: Start from {centroids}.
compare: The best run
run: Run
keep: Keep run {number}. The SSE is the very thing that K-means tries to minimise, and all the runs have the same points and the same k, so the lowest SSE is the best fit. A run with a higher one has stopped short of the optimum.
agree: Every run ends in the same clusters, so keep those. That suggests, but does not prove, that no other start gives a lower SSE.
best.idea: Keep the clusters of the run that fits the points most tightly.
best.formula: The run with the lowest $SSE = Σ ‖x − c‖²$
best.tie: The clusterings {options} have the same SSE. We take {first}, from the earliest run.
kept-sse.idea: This is the SSE of the run that you keep.
kept-sse.formula: The lowest of the runs' SSEs
mistake.kept-highest-sse: Keeping the run with the highest SSE. It measures error, so keep the lowest.
