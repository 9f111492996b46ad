name: 选择 k
summary: 对多个 k 分别聚类，再用肘部法或平均轮廓系数选出 k。
recipe.1: 对每个 k 运行K均值，记下误差平方和与平均轮廓系数。
recipe.2: 画出误差平方和随 k 变化的曲线，用一条弦连接两端。离弦最远的 k 就是肘部。
recipe.3: 按轮廓系数选择时，取平均值最大的 k。
trap.1: 不能按误差平方和最小来选 k：每个点自成一簇时它就是 0。
trap.2: 只有一个簇时轮廓系数没有定义，所以它永远不会选出 k = 1。
trap.3: 肘部的位置与所试的 k 的范围有关，两种方法的结论也可能不同。
setting.k: 要试的各个 k：1 2 3 4 或 1..6。
setting.sse: 不给数据点时，直接给出各个 k 的误差平方和，可以是以 k 为键的映射或列表。
setting.silhouettes: 不给数据点时，直接给出各个 k（从 2 起）的平均轮廓系数。
example: clustutor solve choose-k -s "sse=400 220 60 48 40 35"
bad-k: k 的各个取值必须是互不相同的正整数，如 `1 2 3 4` 或 `1..6`。
too-many: "`k` 有 {count} 个取值，上限是 {most} 个。请缩小范围。"
bad-table: "`{key}` 对每个 k 只能有一个数，如 `1: 400, 2: 220, 3: 60`。"
lengths-differ: "`{key}` 有 {count} 个值，而 `k` 要求 {wanted} 个。请把每个值写在它的 k 之后，如 `2: 0.51, 3: 0.72`。"
silhouette-range: 平均轮廓系数在 −1 到 1 之间，请检查表中的数。
silhouette-of-one: 只有一个簇时轮廓系数没有定义。请从 `silhouettes` 中删去 k = 1。
too-short: 至少要有三个 k 的误差平方和，才能确定肘部。
no-bend: 误差平方和的曲线是一条直线，没有肘部。
rises: 从 $k = {before}$ 到 $k = {k}$，误差平方和反而变大了。最优聚类不会如此，说明 $k = {k}$ 的那次运行停在了局部最优。
question: 用{metric}分别对 $k = {ks}$ 运行K均值。初始质心按最远优先法选取：先取第一个点，此后每次取离最近的已选质心最远的点。
question.tables: 对某个数据集取不同的 $k$ 做聚类，结果如下。
question.elbow: 用一条弦连接误差平方和曲线的两端，离弦最远的 $k$ 即为肘部。
title.runs: 对每个 k 运行K均值
title.elbow: 肘部法
title.silhouette: 轮廓系数
start: 按最远优先法选初始质心：先取第一个点，此后每次取离最近的已选点最远的点，依次得到 {picks}。每次运行用其中的前 $k$ 个。
runs: 运行K均值直到质心不再移动，再把每个点到自己质心的平方距离相加，得到误差平方和。以 $k = {k}$ 为例：
elbow: 簇越多，误差平方和自然越小，所以要找的是曲线的拐弯处。用一条弦连接 $k = {first}$ 和 $k = {last}$ 两端，其斜率为 {slope}。与弦的竖直差最大处，也就是离弦最远处。
chord: 弦
gap: 竖直差
elbow.verdict: $k = {k}$ 处的竖直差最大，这就是肘部。
plot.sse: 误差平方和随 k 的变化
silhouette: 平均轮廓系数
silhouette.meaning: 各点离自己的簇比离邻近的簇近得多时，平均轮廓系数接近 1，所以越大越好。至少有两个簇时它才有定义。
silhouette.example: 一个点的 $s = (b − a)/max(a, b)$，其中 $a$ 是它到本簇其余各点的平均距离，$b$ 是它到最近的其他簇的平均距离；自成一簇的点 $s = 0$。以 $k = {k}$ 为例，从 {point} 算起：
silhouette.verdict: $k = {k}$ 时平均轮廓系数最大。
plot.silhouette: 平均轮廓系数随 k 的变化
agree: 肘部法（$k = {elbow}$）与轮廓系数（$k = {best}$）的结论一致。
differ: 肘部法给出 $k = {elbow}$，轮廓系数给出 $k = {best}$。两者衡量的东西不同：误差平方和只看各簇是否紧凑，轮廓系数还看各簇是否分得开。
score.idea: 按这个 k 聚类，求出每个点的轮廓系数，再对所有点取平均。
score.formula: 对 $s = (b − a)/max(a, b)$ 取平均；自成一簇的点 $s = 0$
elbow.idea: 用直线连接误差平方和曲线的两端，找出曲线离它最远的地方。
elbow.formula: 取弦与误差平方和相差最大的 $k$
elbow.tie: k = {options} 离弦一样远。按惯例取最小的 {first}。
best.idea: 平均轮廓系数越大，各簇越紧凑、分得越开。
best.formula: 取平均轮廓系数最大的 $k$
best.tie: k = {options} 的平均轮廓系数相同。按惯例取最小的 {first}。
mistake.lowest-sse: 取了误差平方和最小的 k。簇越多它自然越小，应找曲线的拐弯处。
mistake.biggest-drop: 取了单步下降最多之后的 k。肘部是曲线离弦最远的地方。
mistake.lowest-silhouette: 把轮廓系数当成误差而取了最小的。它越大越好。
