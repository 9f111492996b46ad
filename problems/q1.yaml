title: {en: One round of K-means, zh: K均值的一轮迭代}
points:
  A: (0, 1)
  B: (2, 1)
  C: (6, 3)
  D: (8, 3)
method: kmeans
init: (0, 1) (8, 3)
rounds: 1
ask: [round 1.squared distances, round 1.clusters, round 1.centroids]
marks: 10
