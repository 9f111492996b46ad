name: K均值聚类
summary: 把每个点分给最近的质心，再把质心移到簇的均值，如此反复。
recipe.1: 给定 k 个初始质心。
recipe.2: 求每个点到各质心的平方距离，把点分给最近的质心。
recipe.3: 所有点分配完后，把每个质心移到本簇各点的均值处。
recipe.4: 重复以上两步，直到质心不再移动，或最大移动量不超过容差，或达到规定的轮数。
trap.1: 一个点可能到两个质心一样近。取哪个都对，但结果可能不同，要写明你的选择。
trap.2: 可能出现空簇。要写明是保留、移动还是删除它的质心。
trap.3: 结果取决于初始质心，可能只是局部最优。
trap.4: 距离矩阵没有可求均值的坐标，因此只能完成第一次分配。
setting.init: 初始质心，用坐标或标签给出：(0,1) (8,3) 或 A C。
setting.init_clusters: 初始划分；各簇的均值就是初始质心。
setting.k: 簇的个数。单独给出时，以前 k 个点为初始质心。
setting.rounds: 做完这么多轮即停止。
setting.tolerance: 所有质心的移动量都不超过该值时停止。
setting.update: mean（默认）或 median。
setting.empty: 空簇的处理方式：keep（默认）、farthest、largest-sse 或 drop。
example: clustutor solve kmeans -s "points=A(0,1) B(2,1) C(6,3)" -s "init=A C"
k-differs: "`k` 是 {k}，而 `{key}` 给出了 {count} 个。请改成一致，或删去 `k`。"
centroid-without-direction: 第 {round} 轮中有质心是零向量或常向量，该度量对它没有定义。请换初始质心或换一种度量。
question: 用{metric}运行 $k = {k}$ 的K均值算法，{start}。
question.matrix: 完成 $k = {k}$ 的K均值算法的第一次分配，{start}。
question.from-part: 以第 ({part}) 小题得到的中心为初始质心
question.from-centroids: 初始质心为 {centroids}
question.from-clusters: 初始划分为 {clusters}
question.tolerance: 当所有质心的移动量都不超过 {tolerance} 时停止。
question.rounds: 做 {rounds} 轮后停止。
question.converge: 一直做到质心不再移动为止。
question.median: 用簇内各点的中位数更新中心。
question.empty.keep: 若出现空簇，其质心保持不动。
question.empty.farthest: 若出现空簇，把它的质心移到离自身质心最远的那个点。
question.empty.largest-sse: 若出现空簇，把它的质心移到误差平方和最大的簇中最远的那个点。
question.empty.drop: 若出现空簇，就删除它。
start.first-points: 题目没有给出初始质心，取前 {k} 个点：{centroids}。
start.clusters: 初始质心取给定各簇的中心。
to: 到 {centroid}
assign: 按{metric}把每个点分给最近的质心：{formula}
assign.squared: 把每个点分给最近的质心。平方距离与距离的大小顺序相同，所以不必开方：{formula}
squared-formula.1: $d² = (x − c)²$
squared-formula.2: $d² = (x − x₀)² + (y − y₀)²$，质心为 $(x₀, y₀)$
squared-formula.3: $d² = Σ (xᵢ − cᵢ)²$
assign.matrix: 从距离矩阵中读出每个点到各初始质心的距离，把它分给最近的一个。
assign.likewise: 其余各点同理：
assign.again: 按到新质心的{squared}重新分配。
assign.movers: 按到新质心的{squared}重新分配。只有以下各点换了簇：
assign.unchanged: 每个点仍然离自己的质心最近，各簇都没有变化。
moved: "{points} 换了簇。"
update.mean.first: 得到的簇是 {clusters}。全部分配完后，才把每个质心移到本簇各点的均值处。
update.mean: 得到的簇是 {clusters}，各自的均值为：
update.median.first: 得到的簇是 {clusters}。全部分配完后，才把每个中心移到本簇各点的中位数处。
update.median: 得到的簇是 {clusters}，各自的中位数为：
plot: 第 {number} 轮之后
sse: 误差平方和是每个点到自己质心的平方距离之和。
stop.converged: 质心都没有移动，算法已收敛：连同本轮共 {rounds} 轮。
stop.tolerance: 最大的移动量是 {move}，不超过容差 {tolerance}，因此停止。
stop.cycle: 第 {round} 轮的质心此前已经出现过，继续下去会无限循环，因此到此为止。
stop.limit: 做到上限 {round} 轮时质心仍在移动，到此为止。
empty.keep: 簇 {number} 没有点，其质心保持不动。有的教材会移动或删除它。
empty.farthest: 簇 {number} 没有点，其质心移到 {point}，即离自身质心最远的点。
empty.largest-sse: 簇 {number} 没有点，其质心移到 {point}，即误差平方和最大的簇中最远的点。
empty.drop: 簇 {number} 没有点，将其删除，后面各簇的编号前移。
no-mean: K均值无法继续：求均值需要坐标，而距离矩阵没有坐标。`kmedoids` 以数据点为中心，可以继续做下去。
library.empty: scikit-learn 会把空簇的质心移到一个远处的点，并把该点移出原来的簇，因此结果可能不同。
library.hartigan: R 的 kmeans() 不会停在这里：它默认的 Hartigan–Wong 算法发现把 {point} 移到簇 {number} 能降低误差平方和。指定 algorithm = "Lloyd" 即可一致。
colours: 把各点看作 RGB 颜色
colours.palette: 调色板
colours.before: 量化前
colours.after: 量化后
distance.idea: 求这个点到本轮开始时各个质心的距离。
distance.formula: 平方欧氏距离：$d² = Σ (xᵢ − cᵢ)²$。曼哈顿距离：$d = Σ |xᵢ − cᵢ|$。
square.idea: 把距离平方。
square.formula: $d² = d × d$
final-clusters.idea: 就是最后一轮得到的簇。
final-clusters.formula: 反复分配、更新，直到满足停止条件。
round-count.idea: 数一数做了几次分配。
round-count.formula: 一轮包括一次分配和一次更新。质心不再移动的最后一轮，算不算都可以。
farthest-point.idea: 找出离自身质心最远的点。
farthest-point.formula: 取 $‖x − c‖²$ 最大的点
farthest-point.tie: "{options} 离各自的质心一样远。按惯例取最靠前的 {first}。"
worst-cluster.idea: 找出误差平方和最大的簇。
worst-cluster.formula: 取 $Σ ‖x − c‖²$ 最大的簇
mistake.counted-old-centroid: 把旧质心也当作一个点算了进去。只对簇内的数据点求均值。
mistake.updated-too-early: 每分配一个点就移动了质心。应先分配完所有点，再更新质心。
mistake.stale-centroids: 用了上一轮的旧质心。应使用刚算出的新质心。
mistake.stopped-early: 停在了较早的一轮。要一直做到某一轮质心都不再移动。
convention.empty.keep: 你的答案让空簇的质心保持不动。题目未作规定，可以接受。
convention.empty.farthest: 你的答案把空簇的质心移到了最远的点。题目未作规定，可以接受。
convention.empty.largest-sse: 你的答案把空簇的质心移到了误差平方和最大的簇中。题目未作规定，可以接受。
convention.empty.drop: 你的答案删除了空簇。题目未作规定，可以接受。
convention.reseed.old: 你的答案在其他质心移动之前找最远的点。题目未作规定，可以接受。
convention.rounds.omitted: 你没有把质心不再移动的最后一轮计入轮数。题目未作规定，可以接受。
too-few-distinct: "{k} 个簇需要 {k} 个互不相同的点，而这里只有 {distinct} 个。请减小 `k`。"
reference-in-list: 前面小题的结果只能作为整个 `{key}`，不能作为列表中的一项。请直接写出这组初始质心。
assign.also: 换算成{squared}：
sse.rounds: 误差平方和是每个点到自己质心的平方距离之和。各轮结束时分别为：
stop.rounds: 已做完题目要求的 {rounds} 轮，到此为止。
sizes: "{sizes} 个点"
summary.rounds: 逐轮分配并更新：
summary.round: 轮次
summary.clusters: 簇
summary.centroids: 新质心
summary.unchanged: 不再变化
