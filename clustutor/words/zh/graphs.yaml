one-node: 只有一个节点的图无法划分。请至少给出两个节点。
already-a-graph: "`{key}` 用于从点或距离构图，而 `{kind}` 已经给出了权重。请去掉 `{key}`。"
negative: "{a} 与 {b} 的相似度为负，而边的权重不能为负。没有边请写 0，或改用 `graph: knn`。"
too-many-neighbours: 每个点之外只有 {others} 个点，所以 `neighbours` 最多为 {others}。
question.similarities: 以相似度为边的权重构图，不含自环。
question.gaussian: 每两点之间连一条边，权重为 $w = exp(−d²/(2σ²))$，其中 $σ = {size}$。不含自环。
question.knn: 两点中只要有一个在另一个的 {size} 个最近邻之中，就连一条权重为 1 的边。
question.mutual-knn: 两点互在对方的 {size} 个最近邻之中时，连一条权重为 1 的边。
question.epsilon: 两点的距离不超过 $ε = {size}$ 时，连一条权重为 1 的边。
build.edges: 邻接矩阵 $W$ 中，每条边的权重在两端各记一次，其余位置为 0。
build.adjacency: 邻接矩阵 $W$ 已给出。
build.similarities: 相似度就是权重 $W$。图不含自环，所以对角线为 0。
build.gaussian: 相近的点权重接近 1，相远的点权重接近 0：$w = exp(−d²/(2σ²))$，其中 $σ = {size}$。
build.knn: 每个点列出自己的 {size} 个最近邻（不含自身）。只要一方列出了另一方，两点就相连。
build.mutual-knn: 每个点列出自己的 {size} 个最近邻（不含自身）。只有双方互相列出，两点才相连。
build.epsilon: 当 $d ≤ {size}$ 时，两点之间连一条权重为 1 的边。
nearest: 最近邻
degree: 度
degrees: 节点的度是它所在行的和，如 {example}。各节点的度构成度矩阵 $D$ 的对角线。
large: 该图有 {nodes} 个节点、{edges} 条边。节点的度是它各条边的权重之和，如 {example}。完整的矩阵可用 `--format json` 查看。
figure: 图
figure.cut: 图（虚线为被切断的边）
figure.faint: （权重很小的边未画出）
edge.idea: 看这两个节点之间有没有边。
edge.formula: 有边则写它的权重，未给权重则写 1。没有边或在对角线上则写 0。
gaussian.idea: 距离越大，权重就越从 1 趋向 0。
gaussian.formula: $w = exp(−d²/(2σ²))$
epsilon.idea: 把距离与 eps 比较。
epsilon.formula: 若 $d ≤ ε$ 则 $w = 1$，否则为 0
knn.idea: 列出每个点的最近邻，再看谁列出了谁。
knn.formula: 只要一方列出另一方就有 $w = 1$；互近邻图则要求双方互相列出。
neighbours.idea: 把其他点按到该点的距离排序。
neighbours.formula: 取最近的几个。这里点不算自己的近邻。
neighbours.tie: "{subject} 的最后一个近邻出现并列，{options} 都对。这里取靠前的 {first}。"
degree.idea: 把与该节点相连的各边的权重相加。
degree.formula: $dᵢ = Σⱼ wᵢⱼ$
kernel.no-two: 漏掉了 2
kernel.plain-sigma: σ 没有平方
kernel.plain-d: 距离没有平方
mistake.wrong-kernel: 计算权重时{variant}。指数应为 $−d²/(2σ²)$。
mistake.wrong-kernel.any: 漏掉了 2 或某个平方
mistake.wrong-neighbour-rule: 混淆了两种近邻图。`knn` 中一方列出即连边，`mutual-knn` 则要双方互相列出。
mistake.strict-eps: 漏掉了距离恰为 eps 的点对。距离等于 eps 时也要连边。
mistake.counted-edges: 数的是边的条数。在带权图中应把权重相加。
mistake.counted-self-loop: 把节点与自身的相似度也算了进去。$W$ 的对角线为 0。
