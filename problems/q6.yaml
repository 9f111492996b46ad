title: {en: Single and average link between two clusters, zh: 两个簇的单链接距离和平均链接距离}
method: cluster-distance
clusters: [[0, 2], [6, 8]]
linkage: [single, average]
marks: 4
