# The graph is from Leskovec, Rajaraman and Ullman, Mining of Massive Datasets, example 10.15.
title: {en: The smallest cut is not the best, zh: 最小的割未必最好}
edges: A-B, A-C, B-C, B-D, D-E, D-F, D-G, E-F, F-G, C-G, C-H
method: graph-cut
parts:
  a:
    title: {en: One node alone, zh: 只切下一个节点}
    clusters: [[A, B, C, D, E, F, G], [H]]
    marks: 3
  b:
    title: {en: Two halves, zh: 切成两半}
    clusters: [[A, B, C, H], [D, E, F, G]]
    marks: 3
