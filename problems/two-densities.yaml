title: {en: HDBSCAN on groups of different density, zh: 密度不同的几组点上的 HDBSCAN}
points: A=0 B=1 C=2 D=5 E=6 F=7 G=17 H=21 I=25 J=45
method: hdbscan
min_pts: 3
ask: {core distances: 2, heights: 2, stabilities: 3, clusters: 2, noise: 1}
marks: 10
