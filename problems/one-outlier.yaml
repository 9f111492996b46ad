title: {en: Centroid and medoid beside an outlier, zh: 有离群点时的质心与中心点}
points: A=1, B=2, C=3, D=4, E=20
method: centre
ask: [centroids, medoids, sse]
marks: 3
