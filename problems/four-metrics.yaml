# The points are from Han, Kamber and Pei, Data Mining: Concepts and Techniques, exercise 2.6.
title: {en: One pair of points under four metrics, zh: 同一对点的四种距离}
points: A(22,1,42,10) B(20,0,36,8)
method: distance
parts:
  a: {metric: euclidean}
  b: {metric: manhattan}
  c: {metric: minkowski, p: 3}
  d: {metric: chebyshev}
marks: 4
