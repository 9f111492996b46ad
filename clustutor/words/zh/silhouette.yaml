name: 轮廓系数
summary: 比较每个点到本簇和到最近的其他簇的远近，给出 −1 到 1 的得分。
recipe.1: 求 $a$：该点到本簇其他各点的平均距离。
recipe.2: 求该点到其他每个簇的平均距离，其中最小的是 $b$。
recipe.3: 该点的轮廓系数为 $s = (b − a)/max(a, b)$。
recipe.4: 对所有点取平均，就是整个聚类的得分。
trap.1: 独自成簇的点得分为 0，尽管按公式会得到 1。
trap.2: 只有一个簇时没有 $b$，所以轮廓系数无法评价 $k = 1$。
trap.3: 它偏爱分得开的球形簇，对正确的环形或链状簇可能给出低分。
setting.clusters: "两个或更多的簇，须包含所有点：`{A,B} {C,D}`，或 `{from: a}`。"
setting.variant: standard（默认），或 simplified（改用到质心的距离）。
setting.a: 某一点到本簇的平均距离；给出后不再需要数据点和簇。
setting.b: 该点到最近的其他簇的平均距离。
example: clustutor solve silhouette -s "points=A=0, B=2, C=6, D=8" -s "clusters={A,B} {C,D}"
one-cluster: 只有一个簇时轮廓系数没有定义，因为没有其他簇可比。请至少给出两个簇。
centroid-without-direction: 有一个质心是零向量或各坐标相同，这种度量无法求到它的距离。请改用 standard，或换一种度量。
question.stated: 某点到本簇其他点的平均距离为 $a = {a}$，到最近的其他簇的平均距离为 $b = {b}$。
question.standard: 用轮廓系数评价这些簇：{clusters}。
question.simplified: 用简化的轮廓系数（$a$ 和 $b$ 取到质心的距离）评价这些簇：{clusters}。
clusters: 各簇为 {clusters}。
centroids: 简化的轮廓系数用点到质心的{metric}，所以先求质心。
a.standard: 凝聚度 $a$ 是该点到本簇其他各点的平均距离，不计它自己。
a.simplified: 凝聚度 $a$ 是该点到本簇质心的距离。
b.standard: 分离度 $b$ 是该点到另一个簇中各点的平均距离；有多个簇时取最小的。
b.simplified: 分离度 $b$ 是该点到最近的其他质心的距离。
s: 轮廓系数比较这两个量：$s = (b − a)/max(a, b)$
likewise: 其余各点同理：
rows-only: 矩阵中只有这些点的整行是已知的，其余各点无法计算。
cluster-means: 每个簇的得分是簇内各点的平均值。
mean: 整个聚类的得分是所有点的平均值。
sign.positive: 结果为正，说明该点离本簇比离其他簇更近。最好的得分是 1。
sign.zero: 结果为 0，说明该点位于两个簇的交界处。
sign.negative: 结果为负，说明该点离另一个簇比离本簇更近。
none-negative: 没有负的得分，说明没有哪个点离其他簇比离本簇更近。最好的得分是 1。
negative: 得分为负的点离另一个簇比离本簇更近：{points}。
plot: 各簇的轮廓系数及其平均值
alone: 独自成簇的点无从衡量凝聚度，规定其轮廓系数为 0：{points}。
coincident: $a = b = 0$ 时公式成为 0/0，规定轮廓系数为 0：{points}。
a.idea: 对该点到本簇其他各点的距离取平均。
a.formula: $a = (Σ d)/(m − 1)$，$m$ 是本簇的点数
b.idea: 分别求该点到其他每个簇的平均距离，取最小的一个。
b.formula: $b = min (Σ d)/m$，在其他各簇中取最小，$m$ 是该簇的点数
simplified-b.idea: 求该点到其他每个质心的距离，取最小的一个。
simplified-b.formula: $b = min d(x, c)$，在其他各质心中取最小
s.idea: 看 $b$ 比 $a$ 大多少，再除以两者中较大的。独自成簇的点得 0。
s.formula: $s = (b − a)/max(a, b)$
mean.idea: 对各点的轮廓系数取平均，每个点算一次。
mean.formula: $(s₁ + … + sₙ)/n$
mistake.counted-itself: 求 $a$ 时把该点自己也算了进去。应除以本簇其他点的个数。
mistake.a-centroid: 把 $a$ 算成了到质心的距离。应对到本簇其他各点的距离取平均。
mistake.b-nearest-point: 把 $b$ 算成了到簇外最近一点的距离。应对最近的那个簇的所有点取平均。
mistake.b-all-others: 求 $b$ 时对簇外所有点一起取了平均。应逐簇取平均，再取最小的。
mistake.b-farthest-cluster: 求 $b$ 时用了最远的簇。应取最近的簇。
mistake.b-centroid: 把 $b$ 算成了到质心的距离。应对到该簇各点的距离取平均。
mistake.swapped-a-b: 把 $a$ 和 $b$ 弄反了。分子是 $b − a$，分得好的点得分为正。
mistake.wrong-denominator: 除以了 $a$ 和 $b$ 中较小的。应除以较大的。
mistake.singleton-one: 对独自成簇的点套用了公式。按定义它的轮廓系数为零。
mistake.mean-of-clusters: 对各簇的平均值再取了平均。应对所有点取平均，大的簇占的比重更大。
