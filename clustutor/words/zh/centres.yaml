by-points: 全部点的个数
by-clusters: 簇的个数
mean.idea: 质心是当前簇内各点的均值，逐个坐标计算。
mean.formula: $c = (x₁ + … + xₘ)/m$，$m$ 是簇内的点数
median.idea: 把每个坐标分别排序，取中间的值。
median.formula: 点数为偶数时，取中间两个值的平均。
sse.idea: 把每个点到所在簇质心的平方距离加起来。
sse.formula: $SSE = Σ ‖x − c‖²$
nearest.idea: 每个点归入最近的中心所在的簇。全部分配完之前不要移动中心。
nearest.formula: 对每个点，在它的各个距离中取最小的。
nearest.tie: "{subject} 到{options} 一样近。按惯例取编号最小的{first}。"
clustering.idea: 把最终分在一起的点写成一组。
clustering.formula: 每个簇写成一个集合，每个点恰好属于一个集合。
mistake.forgot-to-divide: 只求了和，没有除。要除以簇内的点数。
mistake.wrong-divisor: 把和除以了{variant}。应除以本簇的点数。
mistake.wrong-divisor.any: n 或 k
mistake.medoid-for-mean: 取了离均值最近的那个点。质心就是均值本身，不必是数据点。
mistake.mean-for-median: 该取中位数却取了均值。把每个坐标排序后取中间值。
mistake.sse-not-squared: 把距离直接相加，没有平方。误差平方和加的是平方距离。
mistake.sse-averaged: 把误差平方和除以了点数。它是总和，不是平均值。
