title: {en: "Two rings: clusters with the same centre", zh: 两个圆环：中心相同的簇}
text:
  en: One ring lies inside the other, so no straight line parts them, and their centres coincide. Only the gap between them tells them apart.
  zh: 一个圆环套在另一个里面，没有直线能把它们分开，两者的中心也重合。只有它们之间的空隙能区分两者。
points: |
  P1(5.1, -0.2) P2(3.9, 2) P3(2.3, 5.2) P4(-1.7, 5.1) P5(-3.9, 2.7)
  P6(-4.6, -0.1) P7(-4.2, -3.3) P8(-1.4, -4.8) P9(1.8, -5) P10(4.1, -3.3)
  P11(15.3, 0.1) P12(14.4, 4.8) P13(11.7, 9.1) P14(9.6, 11.5) P15(3.9, 13.7)
  P16(0.3, 15.1) P17(-4.2, 14.6) P18(-8.7, 12.2) P19(-12.2, 9.2) P20(-14.7, 4.5)
  P21(-14.9, 0.7) P22(-14.6, -5.1) P23(-12.4, -8.4) P24(-8.9, -11.6) P25(-5.4, -13.8)
  P26(0.4, -15.6) P27(4.7, -13.8) P28(8.9, -11.7) P29(13.1, -8.7) P30(14.2, -4.9)
classes: 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
marks: 12
ask: clusters
parts:
  a:
    title: {en: K-means, zh: K均值}
    method: kmeans
    init: P1 P21
  b:
    title: {en: Ward, zh: 离差平方和法}
    method: agglomerative
    linkage: ward
    k: 2
  c:
    title: {en: Single link, zh: 单链接}
    method: agglomerative
    linkage: single
    k: 2
  d:
    title: {en: DBSCAN, zh: DBSCAN}
    method: dbscan
    eps: 7
    min_pts: 3
  e:
    title: {en: Spectral, zh: 谱聚类}
    method: spectral
    graph: knn
    neighbours: 2
    k: 2
  f:
    title: {en: GMM, zh: 高斯混合模型}
    method: gmm
    weights: 0.5 0.5
    means: P1 P21
    covariances: [[50, 0], [0, 50]]
    rounds: 3
