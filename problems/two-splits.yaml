title: {en: Two splits of bisecting K-means, zh: 二分K均值的两次分裂}
points: A=1, B=2, C=3, D=4, E=14, F=16, G=24
method: bisecting
k: 3
ask: [split *.clusters, split *.sse, clusters]
marks: 10
