round: round {number}
merge: merge {number}
split: split {number}
pick: pick {number}
run: run {number}
each-round: each round
each-merge: each merge
each-split: each split
each-pick: each pick
each-run: each run
distances: distances
squared_distances: squared distances
similarities: similarities
mean: mean
spread: spread
points: points
point: point
centroids: centroids
initial_centroids: initial centroids
medoids: medoids
sse: SSE
clusters: clusters
cluster: cluster
rounds: number of rounds
height: height
heights: heights
tree: tree
cophenetic_correlation: cophenetic correlation
single: single-link distance
complete: complete-link distance
average: average-link distance
centroid: centroid distance
medoid: medoid distance
ward: Ward distance
single_pair: closest pair
complete_pair: farthest pair
densities: densities
weighted: weighted densities
total: total density
responsibilities: responsibilities
log_likelihood: log-likelihood
counts: effective counts
weights: weights
means: means
variances: variances
covariances: covariances
a: cohesion a
b: separation b
s: silhouette s
cluster_means: cluster means
answer: answer
probabilities: probabilities
picks: picks
cost: cost
swaps: changes in cost
splinter: splinter group
neighbours: neighbourhoods
core: core points
border: border points
noise: noise points
k_distances: k-distances
directly_reachable: direct reachability
reachable: reachability
connected: connectedness
core_distances: core distances
mutual_reachability: mutual reachability distances
stabilities: stabilities
adjacency: adjacency matrix
degrees: degrees
laplacian: Laplacian
eigenvalues: eigenvalues
fiedler: Fiedler vector
embedding: embedding
cut: cut
volumes: volumes
ratio_cut: ratio cut
normalised_cut: normalised cut
silhouettes: mean silhouettes
elbow: elbow
best_silhouette: best k by silhouette
ssb: SSB
tss: TSS
davies_bouldin: Davies–Bouldin index
calinski_harabasz: Calinski–Harabasz index
dunn: Dunn index
purity: purity
entropy: entropy
tp: TP
fp: FP
fn: FN
tn: TN
rand: Rand index
adjusted_rand: adjusted Rand index
jaccard: Jaccard coefficient
f1: F1
fowlkes_mallows: Fowlkes–Mallows index
nmi: NMI
