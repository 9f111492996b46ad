# The data are from Han and Kamber, Data Mining: Concepts and Techniques.
title: {en: K-means to convergence on eight points, zh: 八个点的K均值，做到收敛}
points: A1(2,10) A2(2,5) A3(8,4) B1(5,8) B2(7,5) B3(6,4) C1(1,2) C2(4,9)
method: kmeans
init: A1 B1 C1
ask: [round 1.centroids, clusters, centroids]
marks: 10
