name: 图割
summary: 用割、比率割和归一化割评价图的一个划分。
recipe.1: 把连接不同簇的各边的权重相加，得到割。
recipe.2: 对每个簇，求出离开它的边的权重、它的大小和体积。
recipe.3: 比率割为 $Σ cut(Cᵢ)/|Cᵢ|$，归一化割为 $Σ cut(Cᵢ)/vol(Cᵢ)$，都是越小越好。
trap.1: 最小的割往往只切下一个节点。除以大小或体积才会偏向均衡的划分。
trap.2: 多数教材把体积定义为度之和，簇内的边计两次；也有教材每条边只计一次。
trap.3: 有的教材在两个和式前乘 ½，这里不乘。
setting.clusters: 要评价的划分，如 {A,B} {C,D}。
setting.volume: degrees（默认）：度之和；或 edges：与该簇相连的边，每条计一次。
setting.graph: 对点或距离构图的方式：gaussian、knn、mutual-knn 或 epsilon。省略时由下面三项推定。
setting.sigma: 高斯权重的宽度 σ。
setting.neighbours: 每个点列出的最近邻个数。
setting.eps: 能连边的最大距离。
example: clustutor solve graph-cut -s "edges=A-B, B-C, C-D" -s "clusters={A,B} {C,D}"
question: 评价该图的如下划分：{clusters}。
question.definitions: 归一化割为 $Σ cut(Cᵢ)/vol(Cᵢ)$，比率割为 $Σ cut(Cᵢ)/|Cᵢ|$。
volume.degrees: 簇的体积是其中各节点的度之和。
volume.edges: 簇的体积是与它相连的各边的权重之和，每条边只计一次。
inside-first: 即下表中簇内的边加上它的割。
step.graph: 构图
step.cut: 割
step.balance: 比率割与归一化割
crossing: 割是各簇之间的边的权重之和，每条边计一次：{edges}。
no-crossing: 没有任何边连接不同的簇。
why: 只看割会偏向切下单个节点，所以把离开每个簇的权重除以它的大小或体积，结果越小越好。
no-volume: 没有边与 {cluster} 相连，它的体积为 0，而归一化割要除以体积。
one-cluster: 只有一个簇时没有边被切断，得分为 0 并不说明聚类的好坏。
cut.idea: 找出两端位于不同簇的边。
cut.formula: 对这些边求 $cut = Σ wᵢⱼ$，每条边计一次
volume.idea: 体积是按边而不是按节点来衡量一个簇。
volume.formula: 对簇内节点求 $vol(C) = Σ dᵢ$；若题目另有规定，则把与它相连的边各计一次。
ratio.idea: 把离开每个簇的权重除以它的节点数，再相加。
ratio.formula: $Σ cut(Cᵢ)/|Cᵢ|$
normalised.idea: 把离开每个簇的权重除以它的体积，再相加。
normalised.formula: $Σ cut(Cᵢ)/vol(Cᵢ)$
by-degrees: 度之和
by-edges: 与簇相连的边各计一次
by-inside: 只计簇内的边
mistake.counted-twice: 每条被切断的边从两端各数了一次。只应计一次。
mistake.wrong-volume: 把体积算成了{variant}。请按题目的定义计算。
mistake.wrong-volume.any: 别的教材的定义
mistake.size-for-volume: 把节点数当成了体积。体积是权重之和。
mistake.volume-for-size: 除以了体积。比率割应除以节点数。
mistake.one-side-only: 只算了一个簇的那一项。每个簇都要加一项。
mistake.halved: 像某些教材那样把和式除以了 2。本题的定义中没有 ½。
