name: 簇间距离
summary: 用单链接、全链接、平均链接、质心、中心点或 Ward 方法度量两个簇的距离。
recipe.1: 求分属两个簇的每一对点的距离。
recipe.2: 单链接取其中最小的，全链接取最大的，平均链接取它们的平均。
recipe.3: 质心距离和中心点距离是两个簇的中心之间的距离。
recipe.4: Ward 距离是两簇合并后误差平方和的增量：$(m × n)/(m + n) × d²$，$d$ 是两质心的距离。
trap.1: 同一个簇内的点对与单链接、全链接和平均链接无关。
trap.2: 距离的平均不等于均值之间的距离，尽管在一维时两者常常相同。
trap.3: 给的是相似度时，单链接取最大值，全链接取最小值。
setting.clusters: 两个簇，用标签或坐标给出：`{0, 2} {6, 8}`。不必包含所有的点。
setting.linkage: single（默认）、complete、average、centroid、medoid、ward 中的一个或几个。
setting.ward_height: sse-increase（默认），或 scipy（增量的两倍再开方）。
example: clustutor solve cluster-distance -s "clusters={0,2} {6,8}" -s "linkage=single, average"
needs-two: 这里度量的是两个簇之间的距离，而 `clusters` 给出了 {count} 个。请恰好给出两个，如 `{A,B} {C,D}`。
needs-distances: 链接方式 `{linkage}` 需要 `points` 或 `distances`。给的是相似度时，请用 single、complete 或 average。
centroid-without-direction: 有一个质心是零向量或各坐标相同，这种度量无法求到它的距离。请换一种链接方式或度量。
not-euclidean: 这些距离不是欧氏距离，两个簇没有质心。请用 single、complete、average 或 medoid。
question: 度量这两个簇之间的距离：{clusters}。
question.sse-increase: Ward 距离取误差平方和的增量。
question.scipy: Ward 距离与 SciPy 一致，取误差平方和增量的两倍再开方。
read: 从矩阵中读出分属两个簇的每一对点。
measure: 求分属两个簇的每一对点的{metric}：{formula}
from-pairs: 虽然没有坐标，但若这些是欧氏距离，两质心的距离满足 $d² = M − V₁ − V₂$。$M$ 是跨簇各点对 $d²$ 的平均，$V$ 是簇的误差平方和（簇内各点对的 $d²$ 之和除以点数）再除以点数。
between: "{line}，即 {pair} 之间"
rule.single: 单链接取最近的一对点。
rule.complete: 全链接取最远的一对点。
rule.single.similarities: 单链接取最相似的一对点。
rule.complete.similarities: 全链接取最不相似的一对点。
rule.average: 平均链接对全部 $m × n$ 对取平均。
rule.centroid: 质心链接取两个质心之间的距离。
rule.medoid: 中心点链接取两个中心点之间的距离。
rule.ward: Ward 距离是两簇合并后误差平方和的增量：$Δ = (m × n)/(m + n) × d²$，$m$ 和 $n$ 是两簇的点数，$d$ 是两质心的距离。
rule.ward.scipy: 按 SciPy 的尺度，Ward 距离为 $√(2 × Δ)$。误差平方和的增量 $Δ = (m × n)/(m + n) × d²$，$m$ 和 $n$ 是两簇的点数，$d$ 是两质心的距离。
library.ward: SciPy 和 R 的 ward.D2 输出的是 $√(2 × Δ)$，这里为 {height}。
pair.idea: 只比较分属两个簇的点对。
pair.formula: 单链接取其中最近的一对，全链接取最远的一对。
of-pair.idea: 这个距离由分属两个簇的某一对点决定。
of-pair.formula: 单链接：最近的一对。全链接：最远的一对。中心点距离：两个中心点。
average.idea: 对分属两个簇的所有点对取平均。
average.formula: $(Σ d)/(m × n)$，$m$ 和 $n$ 是两簇的点数
centroid.idea: 先求每个簇的均值，再求两者的距离。
centroid.formula: $d(c₁, c₂)$。只有矩阵时，它的平方等于跨簇各点对 $d²$ 的平均，减去两簇各自的误差平方和与点数之比。
ward.idea: 求两个簇合并后误差平方和增加多少。
ward.formula: $Δ = (m × n)/(m + n) × d²$，$d$ 是两质心的距离
mistake.not-divided: 只把各点对的距离相加，没有除。要除以点对数 $m × n$。
mistake.ward-unweighted: 只算到两质心的平方距离为止。还要乘以 $(m × n)/(m + n)$。
convention.ward_height.scipy: 你的 Ward 距离用的是 SciPy 的 $√(2 × Δ)$，而不是误差平方和的增量本身。题目允许这样做。
