title: {en: "Three blobs: every method succeeds", zh: 三个团簇：各种方法都能成功}
text:
  en: These clusters are round, equally large and well apart, which is the shape that suits every method.
  zh: 这些簇呈圆形、大小相当、彼此分得很开，各种方法都适用。
points: |
  P1(4.6, 7.6) P2(1, 7.9) P3(3.9, 3.6) P4(2.6, 3.2) P5(3.6, 6.4)
  P6(5, 6.1) P7(1.1, 2.3) P8(6.6, 6.6) P9(7.7, 7.1) P10(2.3, 7.2)
  P11(19.1, 6.4) P12(16.6, 6) P13(17.8, 7.5) P14(18.2, 8.7) P15(16.7, 6.8)
  P16(18.8, 4.5) P17(16, 7.7) P18(18.9, 5.7) P19(18.7, 4.9) P20(18.4, 5)
  P21(11.3, 18.7) P22(10.4, 18.4) P23(9.2, 16.5) P24(8.7, 16.8) P25(11.1, 16.7)
  P26(10.5, 19.3) P27(13.4, 14.9) P28(13, 14.1) P29(9.8, 16.7) P30(11.2, 15.2)
classes: 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3
marks: 12
ask: clusters
parts:
  a:
    title: {en: K-means, zh: K均值}
    method: kmeans
    init: P1 P11 P21
  b:
    title: {en: Ward, zh: 离差平方和法}
    method: agglomerative
    linkage: ward
    k: 3
  c:
    title: {en: Single link, zh: 单链接}
    method: agglomerative
    linkage: single
    k: 3
  d:
    title: {en: DBSCAN, zh: DBSCAN}
    method: dbscan
    eps: 3.5
    min_pts: 3
  e:
    title: {en: Spectral, zh: 谱聚类}
    method: spectral
    sigma: 2
    k: 3
  f:
    title: {en: GMM, zh: 高斯混合模型}
    method: gmm
    weights: 1/3 1/3 1/3
    means: P1 P11 P21
    covariances: [[4, 0], [0, 4]]
    rounds: 3
