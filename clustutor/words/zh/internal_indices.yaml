name: 内部指标
summary: 只凭数据本身评价聚类：误差平方和、簇间平方和、CH 指数、DB 指数和 Dunn 指数。
recipe.1: 求每个簇的质心，以及所有点的均值。
recipe.2: 凝聚度用误差平方和衡量：各点到所在簇质心的平方距离之和。
recipe.3: 分离度用簇间平方和衡量：各质心到总均值的平方距离乘以该簇的点数，再相加。
recipe.4: 验算 $SSE + SSB = TSS$；无论怎样聚类，总平方和都不变。
recipe.5: 各个指数都是凝聚度与分离度的某种比值。
trap.1: $k$ 增大时最优的误差平方和不会上升，所以不能按它的最小值选 $k$。
trap.2: CH 指数和 Dunn 指数越大越好，DB 指数越小越好。
trap.3: Dunn 指数只取决于两对点，一个离群点就能使它大变。
setting.clusters: "各簇，须包含所有点：`{A,B} {C,D}`，或 `{from: a}`。"
setting.metric: DB 指数和 Dunn 指数所用的度量，默认为 euclidean。各平方和总是按欧氏距离计算。
example: clustutor solve internal-indices -s "clusters={1,2} {4,5}"
undefined.one-cluster: 只有一个簇时 {index}没有定义，因为它要在簇与簇之间比较。
undefined.no-width: "{index}没有定义：每个簇内各点的距离都是 0，分母为 0。"
undefined.same-centroid: "{index}没有定义：有两个质心的距离为 0，分母为 0。"
undefined.no-direction: "{index}没有定义：有一个质心是零向量或各坐标相同，这种度量无法求到它的距离。"
undefined.not-euclidean: "{index}没有定义：这些距离不是欧氏距离，各簇没有质心。"
question: 评价这些簇的凝聚度和分离度：{clusters}。
question.davies_bouldin: 求 DB 指数时，簇的分散度取簇内各点到质心的平均距离。
question.dunn: 求 Dunn 指数时按点对计算：跨簇取最近的一对，簇内取最远的一对。
sse: 凝聚度：误差平方和是各点到所在簇质心的平方距离之和，越小越紧凑。
mean: 所有点的均值为：
ssb: 分离度：簇间平方和是各质心到 $c$ 的平方距离乘以该簇点数之和，越大分得越开。
tss: 总平方和是各点到 $c$ 的平方距离之和。它应等于 $SSE + SSB$，可用来验算。
from-pairs: 虽然没有坐标，但若这些是欧氏距离，$m$ 个点的平方和就是各点对的 $(Σ d²)/m$。逐簇计算得到误差平方和，对全部点计算得到总平方和，两者之差是簇间平方和。
calinski_harabasz: 它是分离度与凝聚度之比，并按 $k$ 做了修正，越大越好：$CH = (SSB/(k − 1))/(SSE/(n − k))$
davies_bouldin: 簇的分散度 $S$ 是簇内各点到质心的平均距离。两个簇的 $R$ 是它们的分散度之和除以质心的距离。DB 是各簇最大的 $R$ 的平均，越小越好。
dunn: 用不同簇的点之间的最小距离，除以同一簇内的最大距离，越大越好。
ssb.idea: 度量各质心离总均值有多远，簇里有几个点就算几次。
ssb.formula: $SSB = Σ nᵢ ‖cᵢ − c‖²$
identity.idea: 总平方和可分解为簇内和簇间两部分。
identity.formula: $TSS = SSE + SSB$
calinski_harabasz.idea: 簇间平方和与误差平方和各自除以自由度，再相除。
calinski_harabasz.formula: $(SSB/(k − 1))/(SSE/(n − k))$
davies_bouldin.idea: 对每个簇找出与它最难区分的另一个簇，再对这些比值取平均。
davies_bouldin.formula: 对每个 $i$ 取最大的 $(Sᵢ + Sⱼ)/d(cᵢ, cⱼ)$，再取平均；$S$ 是到质心的平均距离
dunn.idea: 把簇间最窄的间隔与最宽的簇相比。
dunn.formula: 跨簇最小的 $d$ 除以簇内最大的 $d$
mistake.not-weighted: 每个质心只算了一次。它的平方距离要乘以该簇的点数。
mistake.mean-of-centroids: 用了各质心的均值。应该用所有点的均值。
mistake.no-degrees: 直接把两个平方和相除了。要先分别除以 $k − 1$ 和 $n − k$。
mistake.upside-down: 分子分母颠倒了。分离度在上，凝聚度在下。
mistake.best-ratio: 对每个簇取了最小的比值。应取最大的，即最坏的情形。
mistake.not-averaged: 只把各簇的比值相加，没有除。要除以簇的个数。
convention.ssb.identity: 你用总平方和减去误差平方和得到簇间平方和，这个方法是可以的。
convention.tss.identity: 你把误差平方和与簇间平方和相加得到总平方和，这个方法是可以的。
rounded-to-zero: 舍入后有一个除数变成了 0，无法求{index}。请增大 `working_decimals`。
