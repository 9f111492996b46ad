title: {en: PAM on a distance matrix, zh: 距离矩阵上的 PAM}
distances:
  A: [0, 2, 3, 9, 10, 12]
  B: [2, 0, 4, 8, 11, 13]
  C: [3, 4, 0, 7, 9, 11]
  D: [9, 8, 7, 0, 3, 6]
  E: [10, 11, 9, 3, 0, 2]
  F: [12, 13, 11, 6, 2, 0]
method: kmedoids
init: A B
ask: [round 1.cost, round 1.swaps, medoids, clusters, cost]
marks: 10
