name: 二分K均值
summary: 从一个簇开始，每次用K均值把最差的簇一分为二，直到有 k 个簇。
recipe.1: 把所有点放在一个簇中。
recipe.2: 选出要分裂的簇：误差平方和最大的，或点数最多的。
recipe.3: 只对该簇的点运行 $k = 2$ 的K均值。若做了多次试验，保留误差平方和最小的一次。
recipe.4: 用分出的两个簇代替原来的簇，回到第 2 步，直到有 k 个簇。
trap.1: 选要分裂的簇时取误差平方和最大的；在多次试验中选择时取误差平方和最小的。
trap.2: 分裂一旦完成就不再更改，所以结果不一定是K均值的局部最优，常再用它作为K均值的起点。
trap.3: 点数最多的簇，误差平方和不一定最大。
setting.k: 最终的簇数。
setting.split: 分裂哪个簇：largest-sse（默认，误差平方和最大）或 largest（点数最多）。
setting.inits: 每次分裂的一对初始质心，或多次试验的列表：[[A, F], [[A, B], [A, D]]]。未给出时，取该簇中相距最远的两个点。
example: clustutor solve bisecting -s "points=1 2 3 8 9 20" -s k=3
too-many-inits: "`inits` 给出了 {count} 次分裂的初始质心，而 k = {k} 只需要 {splits} 次。同一次分裂的多次试验要放在同一个列表中：`[[[A, B], [A, F]], [A, D]]`。"
not-a-pair: 第 {number} 次分裂的每组初始质心都必须是两个不同的点，如 `[[A, F], [A, D]]`。
no-split: 第 {number} 次分裂中，该度量分不开这些点，K均值得到了空簇。请换一种度量或 `inits`，或减小 `k`。
question: 用二分K均值和{metric}把这些点分成 {k} 个簇。
question.largest-sse: 每次分裂误差平方和最大的簇。
question.largest: 每次分裂点数最多的簇。
question.farthest: 每次分裂都以该簇中相距最远的两个点为初始质心。
question.others: 未给出初始质心时，取该簇中相距最远的两个点。
question.from-part: 第一次分裂以第 ({part}) 小题得到的中心为初始质心。
question.inits: 初始质心如下：
question.trials: 试验下列各组初始质心，每次分裂保留最好的一次：
plan: 开始时所有点同属一个簇。每次分裂只对一个簇运行 $k = 2$ 的K均值，其余的簇保持不变。
one-cluster: 题目只要一个簇，不必分裂。
chosen.largest-sse: "{cluster} 的误差平方和最大，为 {score}，因此分裂它。"
chosen.largest: 可分裂的簇中 {cluster} 的点数最多，有 {score} 个，因此分裂它。
start: 初始质心为 {centroids}。
start.trial: 第 {number} 次试验的初始质心为 {centroids}。
start.farthest: "{pair} 相距最远（{gap}），因此初始质心为 {centroids}。"
trial: 试验
keep: 第 {number} 次试验的误差平方和最小，保留它。
halves: 分出的两个簇是 {halves}。一个簇的误差平方和是簇内各点到其质心的平方距离之和。
size: 点数
centroid: 质心
total: 总
plot: 最终的簇
by.largest-sse: 误差平方和最大
by.largest: 点数最多
choose.idea: 按题目的规则比较各簇：比误差平方和，或比点数。
choose.formula: 一个簇的 $SSE = Σ ‖x − c‖²$，$c$ 是它的均值
choose.tie: "{options} 都符合分裂的条件。按惯例取最靠前的 {first}。"
farthest-pair.idea: 找出该簇中相距最远的两个点。
farthest-pair.formula: 取簇内 $d(x, y)$ 最大的一对
farthest-pair.tie: 点对 {options} 的距离相同。按惯例取最靠前的 {first}。
halves.idea: 只对该簇的点运行两个质心的K均值，直到质心不再移动。
halves.formula: 把每个点分给较近的质心，再把两个质心移到均值处，如此反复。多次试验时取误差平方和最小的。
halves.tie: 分法 {options} 的误差平方和相同。按惯例取较早一次试验得到的 {first}。
final.idea: 写出最后一次分裂之后的所有簇。
final.formula: 每次分裂都用分出的两个簇代替原来的一个。
total-sse.idea: 把所有簇的误差平方和相加，没有分裂的簇也要算。
total-sse.formula: $SSE = Σ ‖x − c‖²$，$c$ 是 $x$ 所在簇的均值
mistake.wrong-split-rule: 分裂了{variant}的簇。请看清题目给出的规则。
mistake.wrong-split-rule.any: 另一条规则（点数最多或误差平方和最大）所选
mistake.halves-only: 只加了新分出的两个簇的误差平方和。总和要包括所有的簇。
