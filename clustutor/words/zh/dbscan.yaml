name: DBSCAN
summary: 从邻域内点数足够多的点出发扩展出簇，其余的点作为噪声。
recipe.1: 列出每个点的邻域：与它的距离不超过 $ε$ 的所有点，包括它自己。
recipe.2: 邻域内至少有 MinPts 个点的点是核心点。
recipe.3: 其余的点中，落在某个核心点邻域内的是边界点，剩下的是噪声点。
recipe.4: 从一个尚未归类的核心点开始建簇，加入它邻域内的点；再从新加入的每个核心点继续，直到无法扩展。
trap.1: 点自身也计数，所以 MinPts = 3 只需要另外两个点。
trap.2: 距离恰好等于 $ε$ 的点也在邻域内。
trap.3: 簇不从边界点继续扩展。同时邻近两个簇的边界点可归入任意一个，但不会把两个簇连起来。
trap.4: 密度可达有方向，且只能从核心点出发；密度相连是对称的。
trap.5: 各簇密度相差很大时，单一的 $ε$ 无法兼顾，可改用 HDBSCAN。
setting.eps: 邻域的半径 $ε$。
setting.min_pts: 核心点的邻域内至少要有的点数，也是 k-距离中的 k。
setting.count_self: 点自身是否计入邻域：true（默认）或 false。
setting.reach: 两个点，如 [A, B]：判断 B 是否由 A 密度可达，以及两点是否密度相连。
example: clustutor solve dbscan -s "points=1 2 3 7 8 9 15" -s eps=1 -s min_pts=3
reach-needs-two: "`reach` 需要两个点：`[A, B]` 表示判断 B 是否由 A 密度可达。"
question: 取 $ε = {eps}$，MinPts = {min_pts}，运行 DBSCAN。
question.self: 点自身计入它的邻域。
question.not-self: 点自身不计入它的邻域。
question.k: 求 k-距离时取 $k = {k}$。
question.reach: "{end} 是否由 {start} 密度直达、密度可达？两点是否密度相连？"
marked: 下表标出了不超过 $ε = {eps}$ 的距离。
section.kinds: 各点的邻域
section.growth: 扩展成簇
section.reach: 可达性
section.k-distances: 检验 ε
rule.self: 一个点的邻域包含所有满足 $d ≤ {eps}$ 的点，包括它自己。
rule.not-self: 一个点的邻域包含除它自己以外所有满足 $d ≤ {eps}$ 的点。
rule.kinds: 其中至少有 {min_pts} 个点时，它是核心点；否则，其中有核心点时它是边界点，没有时是噪声点。
column.near: 邻域
column.size: 点数
column.kind: 类型
kind.core: 核心点
kind.border: 边界点，邻近 {host}
kind.noise: 噪声点
all-noise: 没有核心点，因此没有簇，所有点都是噪声点。增大 $ε$ 或减小 MinPts 才会有簇。
growth: 每个核心点把它邻域内的点都带入所在的簇；边界点不再带入别的点。
growth.start: 从 {point} 开始。
growth.adds: "{point} 带入 {added}。"
growth.likewise: 依此类推。
growth.end: 再没有核心点能带入新的点，得到簇 {cluster}。
reach.not-core: "{start} 不是核心点，所以 {end} 既不由它密度直达，也不由它密度可达。"
reach.direct: "{end} 由 {start} 密度直达：{start} 是核心点，且 {end} 在它的邻域内。"
reach.not-direct: "{end} 不由 {start} 密度直达：两点的距离大于 $ε$。"
reach.chain: "{end} 由 {start} 密度可达：{chain}。每个箭头都从核心点指向它邻域内的点。"
reach.no-chain: "{end} 不由 {start} 密度可达：从 {start} 沿核心点扩展，到不了 {end}。"
reach.connected: "{start} 与 {end} 密度相连，因为从核心点 {origin} 出发两者都可达：{chains}。"
reach.not-connected: "{start} 与 {end} 不是密度相连的：没有哪个核心点能同时到达两者。"
k-distances.self: 一个点的 {k}-距离是恰好能容纳 {k} 个点（包括它自己）的半径。
k-distances.not-self: 一个点的 {k}-距离是恰好能容纳另外 {k} 个点的半径。
k-distances.use: 只有核心点的这个值不超过 $ε$。把它们排序后，曲线开始陡升的拐点处就是合适的 $ε$。
k-distances.open: 有些教材求 k-距离时不计点自身。只要题目没有规定 `count_self`，这样做也算对。
k-distance: "{k}-距离"
no-k-distances: 点数太少，{k}-距离没有定义。
ranked: 按 k-距离排序的点
figure: 聚类结果（边界点为空心）
figure.circles: 聚类结果及各核心点的 $ε$ 邻域（边界点为空心）
figure.k-distances: k-距离图
library.floats: "{a} 与 {b} 的距离恰好等于 $ε$。用浮点数算出的距离会略大于 $ε$，所以 scikit-learn 可能不把它们算作彼此的邻居。"
library.count-self: scikit-learn 总是把点自身计入，要得到这里的结果需设 `min_samples={count}`。
library.tie: scikit-learn 和 R 把共有的边界点归入先扩展的簇，所以结果与行的顺序有关。
neighbours.idea: 列出与这个点的距离不超过 $ε$ 的点。
neighbours.formula: 保留所有满足 $d(p, q) ≤ ε$ 的 $q$。除非题目另有规定，$p$ 自己也算在内。
core.idea: 核心点的邻域内有足够多的点。
core.formula: 数出每个邻域的点数，保留点数不少于 MinPts 的点。
border.idea: 边界点本身不是核心点，但落在某个核心点的邻域内。
border.formula: 把所有核心点的邻域合在一起，再去掉核心点。
noise.idea: 噪声点是任何核心点都到达不了的点。
noise.formula: 从全部点中去掉核心点和边界点。
host.idea: 边界点归入它邻域内某个核心点所在的簇。
host.formula: 若邻域内的核心点分属两个簇，归入哪个都对。
host.tie: 边界点 {subject} 同时邻近核心点 {options}，而它们属于不同的簇。按惯例把它归入先扩展的 {first} 所在的簇。
clusters.idea: 彼此距离不超过 $ε$ 的核心点属于同一个簇，边界点随核心点归入。
clusters.formula: 从一个核心点出发加入它的邻域，再从新加入的每个核心点继续。噪声点不写入任何簇。
k-distance.idea: 把这个点到各点的距离从小到大排序，取第 k 个，k 就是 MinPts。
k-distance.formula: 取最小的 $k$ 个距离中最大的一个。若点自身也计数，其中第一个是 0。
directly-reachable.idea: 只有从核心点出发才谈得上密度直达。
directly-reachable.formula: 若 $p$ 是核心点且 $d(p, q) ≤ ε$，则 $q$ 由 $p$ 密度直达。
reachable.idea: 找一条每一步都不超过 $ε$ 的链。
reachable.formula: 链上除终点外都必须是核心点，起点也不例外。
connected.idea: 找一个能同时到达这两个点的核心点。
connected.formula: 若存在 $o$，使 $p$ 和 $q$ 都由它密度可达，则两点密度相连；它们自己不必是核心点。
mistake.self-not-counted: 漏算了点自身。点在它自己的邻域内，也计入 MinPts。
mistake.self-counted: 题目规定不计点自身，却把它算了进去。只数其他的点。
mistake.strict-eps: 漏掉了距离恰好等于 $ε$ 的点。条件是 $d ≤ ε$，不是 $d < ε$。
mistake.border-as-noise: 把核心点以外的点都当成了噪声点。落在核心点邻域内的是边界点，要归入该簇。
mistake.grew-through-border: 经由非核心点继续扩展了。只有核心点才能把邻域内的点带入簇。
mistake.noise-as-cluster: 把噪声点也写成了簇。噪声点不属于任何簇，不要写入。
mistake.reversed-reach: 方向弄反了。密度可达有方向：链从出发点开始，且出发点必须是核心点。
convention.count_self.false: 你的 k-距离没有计入点自身。题目未作规定，可以接受。
