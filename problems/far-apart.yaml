title: {en: Max-min distance clustering, zh: 最大最小距离聚类}
points: A(0,0) B(1,2) C(9,8) D(8,1) E(2,1) F(8,6) G(7,2)
method: farthest-first
theta: 0.4
ask: {pick_3.distances: 3, picks: 4, clusters: 3}
