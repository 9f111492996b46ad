# The points are from Han, Kamber and Pei, Data Mining: Concepts and Techniques, exercise 2.6.
title: {en: One pair of points under four metrics, zh: 同一对点的四种距离}
points: A(22,1,42,10) B(20,0,36,8)
method: distance
parts:
  a: {title: {en: Euclidean, zh: 欧氏距离}, metric: euclidean}
  b: {title: {en: Manhattan, zh: 曼哈顿距离}, metric: manhattan}
  c: {title: {en: Minkowski, zh: 闵可夫斯基距离}, metric: minkowski, p: 3}
  d: {title: {en: Chebyshev, zh: 切比雪夫距离}, metric: chebyshev}
marks: 4
