title: {en: "DBSCAN: core, border and noise", zh: DBSCAN：核心点、边界点与噪声点}
points: A(1,1) B(1,2) C(2,1) D(3,1) E(5,1) F(7,4) G(8,4) H(8,5) I(8,7) J(2,7)
method: dbscan
eps: 2
min_pts: 3
reach: [E, B]
ask: {core: 2, border: 2, noise: 1, clusters: 2, directly reachable: 1, reachable: 1, connected: 1}
marks: 10
