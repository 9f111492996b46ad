# The distances are from an exercise in Tan, Steinbach and Kumar, Introduction to Data Mining.
title: {en: Silhouettes from a distance matrix, zh: 由距离矩阵求轮廓系数}
distances: |2
       P1    P2    P3
  P2  0.10
  P3  0.65  0.70
  P4  0.55  0.60  0.30
method: silhouette
clusters: [[P1, P2], [P3, P4]]
ask: [s, cluster means, mean]
marks: 6
