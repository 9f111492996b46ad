title: {en: K-means from a distance matrix, zh: 由距离矩阵做K均值}
labels: A B C D E
distances:
  A: [0, 2, 7, 10, 1]
  B: [2, 0, 3, 4, 6]
method: kmeans
init: A B
marks: 4
