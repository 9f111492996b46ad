title: {en: Complete link on a line, zh: 数轴上的全链接}
points: A=0, B=3, C=8, D=10
parts:
  a:
    method: agglomerative
    linkage: complete
    k: 2
    ask: [merge 1.cluster, merge 1.height, merge 1.distances, merge 2.cluster, merge 2.height]
    marks: 6
  b:
    method: cluster-distance
    clusters: {from: a}
    linkage: [single, complete]
    ask: [single, single pair, complete, complete pair]
    marks: 4
