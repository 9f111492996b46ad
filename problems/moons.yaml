title: {en: "Two moons: which methods follow a curve", zh: 两个月牙：哪些方法能顺着曲线走}
text:
  en: Each moon reaches into the other. Methods that gather points around a centre cut across them; methods that go from neighbour to neighbour follow them.
  zh: 两个月牙互相嵌入。围绕中心聚集点的方法会把它们拦腰切断；沿着近邻逐步延伸的方法则能顺着月牙走。
points: |
  P1(-10.5, -0.4) P2(-10.2, 2.1) P3(-9.7, 4.3) P4(-8.1, 6.5) P5(-5.9, 8.2)
  P6(-4.1, 9) P7(-2, 10.2) P8(-0.2, 10.2) P9(2.2, 10.2) P10(4.1, 8.9)
  P11(6.3, 7.9) P12(7.3, 6.3) P13(9, 4.3) P14(9.7, 2.3) P15(9.5, 0.5)
  P16(-0.3, 3.3) P17(0.2, 2.2) P18(0.8, 0.1) P19(2.6, -2.5) P20(3, -4.2)
  P21(6, -5.3) P22(7.3, -6.2) P23(10, -6) P24(12.5, -5.5) P25(14.1, -5.1)
  P26(15.9, -3.8) P27(17.5, -2.6) P28(19.6, -0.3) P29(19.9, 2.5) P30(20.2, 4)
classes: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
marks: 12
ask: clusters
parts:
  a:
    title: {en: K-means, zh: K均值}
    method: kmeans
    init: P1 P30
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
    eps: 3.5
    min_pts: 3
  e:
    title: {en: Spectral, zh: 谱聚类}
    method: spectral
    sigma: 1.5
    k: 2
  f:
    title: {en: GMM, zh: 高斯混合模型}
    method: gmm
    weights: 0.5 0.5
    means: P1 P30
    covariances: [[25, 0], [0, 25]]
    rounds: 3
