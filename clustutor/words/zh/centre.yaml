name: 质心与中心点
summary: 求每个簇的均值，以及位置最居中的数据点。
recipe.1: 质心是簇内各点的均值，逐个坐标计算。
recipe.2: 对簇内每个点，把它到其他各点的距离相加。和最小的点就是中心点。
recipe.3: 误差平方和是各点到所在簇质心的平方距离之和。
trap.1: 质心不一定是数据点，中心点一定是。
trap.2: 中心点不一定是离质心最近的点：离群点会把质心拉偏，却几乎不影响中心点。
trap.3: 只有两个点的簇，任何一个都是中心点。
setting.clusters: "各簇：`{A,B} {C,D}`，或 `{from: a}`。不给出时，所有的点算一个簇。"
example: clustutor solve centre -s "points=1 2 3 4 20"
question: 各簇：{clusters}。
question.whole: 它们构成一个簇。
clusters: 各簇为 {clusters}。
centroids: 质心是簇内各点的均值，逐个坐标计算。
sse: 误差平方和是各点到所在簇质心的平方欧氏距离之和。
sse.matrix: 若这些是欧氏距离，簇的误差平方和等于簇内各点对的平方距离之和除以点数。
medoids: 中心点是簇内到其他各点的距离之和最小的点。
medoids.best: 中心点是簇内到其他各点的距离之和最小的点。较大的簇只列出最好的几个。
sum: 距离之和
plot: 各点及其质心
no-mean: 质心需要坐标，而距离矩阵没有坐标。中心点只需要距离。
medoid.idea: 找出总体上离本簇其他各点最近的那个点。
medoid.formula: 对簇内每个点 $x$，求 $Σ d(x, y)$，取最小的。
medoid.tie: 簇 {subject} 中，{options} 的距离之和相同。按惯例取最靠前的 {first}。
sse-from-pairs.idea: 没有坐标时，由各点之间的距离求平方和。
sse-from-pairs.formula: $m$ 个点的平方和为 $(Σ d²)/m$，每对只算一次。
mistake.nearest-to-mean: 取了离质心最近的点，它的平方距离之和最小。中心点是距离之和（不平方）最小的点。
