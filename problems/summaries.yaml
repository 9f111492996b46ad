title: {en: Adding a point to a cluster summary, zh: 向聚类特征中加入一个点}
points:
  A: (1, 2)
  B: (3, 2)
  C: (1, 4)
  D: (3, 4)
method: cluster-features
features:
  - [4, 40, 12, 464, 52]
add: (5, 4)
assign: normalised
decimals: 2
ask: [sums.1, square sums.1, variances, distances, winner, updated.counts, updated.sums, updated.square sums]
marks: 8
