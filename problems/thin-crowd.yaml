title: {en: Relative density from three rows of a matrix, zh: 由距离矩阵的三行求相对密度}
labels: A B C D E F
distances:
  C: [5, 2, 0, 3, 7, 6]
  D: [6, 1, 3, 0, 8, 7]
  F: [9, 8, 6, 7, 10, 0]
method: knn-density
k: 2
ask: {densities.F: 2, relative_densities.F: 4}
