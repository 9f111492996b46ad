# The counts are from Manning, Raghavan and Schütze, Introduction to Information Retrieval, figure 16.4.
title: {en: Three clusters against three classes, zh: 三个簇与三个真实类别}
contingency: |2
      cross  circle  diamond
  C1  5      1       0
  C2  1      4       1
  C3  2      0       3
method: external-indices
ask: [purity, tp, fp, fn, tn, rand, jaccard]
marks: 7
