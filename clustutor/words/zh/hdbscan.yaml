name: HDBSCAN
summary: 在所有半径下追踪稠密区域，保留最持久的簇。
recipe.1: 求每个点的核心距离：恰好能容纳 MinPts 个点（包括它自己）的半径。
recipe.2: 对每一对点，取两点距离与两个核心距离中的最大值，即相互可达距离。
recipe.3: 按相互可达距离建立最小生成树，再从最长的边起依次删边。
recipe.4: 得到压缩树：太小的部分只算从簇中脱落，出现两个足够大的部分才算分裂。
recipe.5: 求每个簇的稳定性。自下而上比较：除非下面最优各簇的稳定性之和更大，否则保留该簇。
trap.1: 点自身是 MinPts 个点中的第一个。有些库只数其他的点。
trap.2: 等长的边很常见，要同时删去。因此结果与画的是哪一棵生成树无关。
trap.3: 根不参与选择。始终不分裂的数据全部是噪声点。
trap.4: 从被选中的簇中脱落的点仍属于该簇。
setting.min_pts: 确定核心距离所用的点数，包括点自身。
setting.min_cluster_size: 一个簇至少要有的点数，不小于 2。默认等于 min_pts。
example: clustutor solve hdbscan -s "points=0 1 2 20 24 28 90" -s min_pts=3
too-few-points: 求核心距离需要 {min_pts} 个点，而这里只有 {count} 个。请减小 `min_pts`，或给出更多的点。
question: 取 MinPts = {min_pts}（计入点自身），最小簇大小为 {size}，运行 HDBSCAN。等长的边同时删去；取 $λ = 1/d$，按稳定性选簇。
section.core: 核心距离
section.mutual: 相互可达距离
section.tree: 生成树
section.condensed: 压缩树
section.stability: 稳定性
core: 一个点的核心距离 $κ$ 是恰好能容纳 {k} 个点（包括它自己）的半径。数据越稠密，它越小。
mutual: 把稀疏处的点推远，使它们不能把两个簇连起来：$m(a, b) = max(κ(a), κ(b), d(a, b))$。
tree: 按 $m$ 从小到大取边，跳过会形成回路的边，得到最小生成树。各边的长度就是层次结构中的高度。
dendrogram: 按相互可达距离得到的树状图
condense: 把全部点记为 $C₀$，从最长的边起依次删边，等长的边同时删去。少于 {size} 个点的部分只算从簇中脱落。密度用 $λ = 1/m$ 衡量。
column.height: 高度
column.event: 变化
event.leave: "{points} 脱落"
event.more: 另有 {count} 次脱落
event.fade: "{points} 散开，簇消失"
event.split: 分裂为 {parts}
event.split-and-leave: 分裂为 {parts}；{points} 脱落
stability: 簇的稳定性 $S$ 是各点在簇中停留时间之和，即点离开时的 $λ$ 减去簇诞生时的 $λ$。
select: 自下而上，把每个簇与它下面的最优选择相比较。
select.own: "{own}，不小于 {theirs}，所以保留 {kept}。"
select.below: "{own}，小于 {theirs}，所以保留 {kept}。"
selected: 根不参与选择，因此最终的簇是 {kept}，各自包含诞生时的全部点。其余的点是噪声点。
selected.leaves: 根不参与选择，其余的簇也不再分裂，因此最终的簇是 {kept}，各自包含诞生时的全部点。其余的点是噪声点。
never-splits: 这些点始终没有分裂成两个至少有 {size} 个点的部分，而根不参与选择，所以全部是噪声点。数据很可能本来就只有一个簇。
endless: "{cluster} 中有重合的点，距离降到 0 时它们仍在一起。它的稳定性为无穷大，必被选中，且不列入 `stabilities`。"
library.tie: scikit-learn 对等长的边是逐条删去的，所以这里它的结果可能不同，且与行的顺序有关。
core-distance.idea: 求以这个点为中心、能容纳 MinPts 个点的最小半径。
core-distance.formula: 取它最小的 MinPts 个距离中最大的一个，其中第一个是到自身的距离 0。
mutual.idea: 两点的相互可达距离不小于其中任何一点的核心距离。
mutual.formula: $m(a, b) = max(κ(a), κ(b), d(a, b))$，$κ$ 是核心距离
height.idea: 高度就是按相互可达距离建立的最小生成树各边的长度，从小到大排列。
height.formula: 在能连接两个尚未连通的点的各项中，取最小的。
stability.idea: 把各点在压缩树的这个簇中停留的时间加起来。各簇自上而下排列，不含根。
stability.formula: $S = Σ (1/h − 1/b)$，$h$ 是点离开时的高度，$b$ 是簇诞生时的高度
selection.idea: 要么保留这个簇，要么保留它下面最优的各簇。
selection.formula: 把它的稳定性与下面各簇的稳定性之和相比较。
selection.tie: "{options} 这两种选择的稳定性相等。按惯例保留完整的 {first}。"
clusters.idea: 在压缩树中选出互不包含、且稳定性之和最大的一组簇。
clusters.formula: 自下而上：除非下面各簇的稳定性之和更大，否则保留该簇。根不参与选择。
noise.idea: 噪声点是在被选中的簇诞生之前就脱落的点。
noise.formula: 从全部点中去掉已归入各簇的点。
mistake.plain-distance: 直接用了两点的距离。相互可达距离是该距离与两个核心距离中的最大值。
mistake.least-for-greatest: 取了三者中的最小值。相互可达距离是两点距离与两个核心距离中的最大值。
mistake.forgot-birth: 只把各点离开时的 $λ$ 加了起来。每一项都要减去簇诞生时的 $λ$。
mistake.distance-for-lambda: 用距离来衡量停留的时间。稳定性要用 $λ = 1/d$。
mistake.kept-leaves: 没有比较就保留了最底层的簇。父簇的稳定性不小于它们之和时，应保留父簇。
mistake.fallen-as-noise: 把从被选中的簇中脱落的点当成了噪声点。该簇包含它诞生时的全部点。
