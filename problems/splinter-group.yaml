# The distances are from Kaufman and Rousseeuw, Finding Groups in Data.
title: {en: Two ways to split five points, zh: 五个点的两种分裂方法}
distances: |2
      a   b  c  d
  b   2
  c   6   5
  d  10   9  4
  e   9   8  5  3
method: divisive
parts:
  a: {title: DIANA, algorithm: diana, ask: [split 1.splinter, split *.clusters, heights], marks: 9}
  b: {title: {en: By the spanning tree, zh: 最小生成树法}, algorithm: mst, k: 3, marks: 3}
