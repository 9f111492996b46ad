title: {en: OPTICS and its reachability plot, zh: OPTICS 与可达距离图}
points: A=1 B=14 C=4 D=30 E=2 F=17 G=6 H=13
method: optics
min_pts: 3
eps: 10
first: A
cut: 4
ask: {core distances: 2, order: 2, reachability: 4, clusters: 1, noise: 1}
marks: 10
