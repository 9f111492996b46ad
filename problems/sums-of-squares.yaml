# The points are from the slides for Tan, Steinbach and Kumar, Introduction to Data Mining.
title: {en: Cohesion and separation of two clusters, zh: 两个簇的凝聚度与分离度}
points: A=1, B=2, C=4, D=5
method: internal-indices
clusters: [[A, B], [C, D]]
ask: [sse, ssb, tss, calinski harabasz, davies bouldin, dunn]
marks: 6
