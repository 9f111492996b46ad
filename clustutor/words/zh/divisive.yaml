name: 分裂层次聚类
summary: 从全部点同属一个簇开始，不断把一个簇一分为二。
recipe.1: DIANA：选直径最大的簇（直径是簇内最远两点的距离），该直径就是这次分裂的高度。
recipe.2: 到簇内其他点的平均距离最大的点首先进入分裂组。
recipe.3: 对其余每个点求增益：它到剩余点的平均距离减去它到分裂组的平均距离。移走增益最大的点，再重新计算，直到没有正的增益。
recipe.4: MST 法（代替以上步骤）：建立最小生成树，删去最长的边，其长度就是高度。
recipe.5: 重复到有 k 个簇，或每个点自成一簇。
trap.1: DIANA 分裂的是直径最大的簇，不一定是点最多的簇。
trap.2: 每次只移一个点，因为每移一次，所有增益都会改变。增益为 0 时不移动。
trap.3: 求平均距离时不计点自身：有 $m$ 个点时除以 $m − 1$。
trap.4: 切割最小生成树得到的就是单链接的树状图，只是自上而下。
setting.algorithm: diana（默认），或 mst（切割最小生成树）。
setting.k: 得到这么多个簇时停止。
example: clustutor solve divisive -s "points=A=0 B=3 C=8 D=10" -s k=2
one-point: 只有一个点，无法分裂。请至少给出两个点。
question.diana: 用 DIANA 算法进行分裂层次聚类，每次分裂直径最大的簇。
question.mst: 通过删去最小生成树的边进行分裂层次聚类。
question.k: 得到 {k} 个簇时停止。
question.all: 做到每个点自成一簇为止。
rule.diana: 每次分裂直径最大的簇。到其他点的平均距离最大的点首先进入分裂组。一个点的增益是它到剩余点的平均距离减去它到分裂组的平均距离。只要还有正的增益，就把增益最大的点移入分裂组。
rule.mst: 按距离从小到大取边，跳过会形成回路的边，得到最小生成树。
remove: 从最长的边起依次删边。每次删去的都是簇内现存的最大间隙，所在的簇随之一分为二。
only: 分裂 {cluster}。它的直径 {diameter} 就是这次分裂的高度。
widest: "{cluster} 的直径最大，为 {diameter}，因此在该高度分裂它。"
sample.start: "{point} 的平均距离：{working}"
sample.gain: 随后 {point} 的增益：{working}
column.mean: 平均距离
column.gain: 移 {point} 后增益
column.split: 次序
column.pair: 直径
column.height: 高度
column.halves: 分成
ends.no-gain: 移走 {moved} 之后，不再有正的增益。分成 {halves}。
ends.one-left: 移走 {moved} 之后，只剩一个点。分成 {halves}。
ends.pair: 两个点只有一种分法：{halves}。
likewise: 依此类推。
pairs: 此后分裂的都是只有两个点的簇，直径大的先分。
stop: 已有 {k} 个簇，停止。
dendrogram.diana: 树状图（DIANA）
dendrogram.mst: 树状图（由最小生成树得到）
widest.idea: 分裂最分散的簇。
widest.formula: 簇的直径是簇内两点间的最大距离。取直径最大的簇。
widest.tie: "{options} 的直径相同。按惯例先分裂最靠前的 {first}。"
mover.idea: 移走与剩余点最疏远的点。
mover.formula: 第一个点到其他点的平均距离最大；此后每次取增益最大的点。
mover.tie: "{options} 的值相同，都可以移走。按惯例取最靠前的 {first}。"
splinter.idea: 在直径最大的簇中，从到其他点平均距离最大的点开始，看哪些点随它移走。
splinter.formula: 增益 = 到剩余点的平均距离 − 到分裂组的平均距离。只要最大的增益为正，就移走该点。
halves.idea: 直径最大的簇分成分裂组和剩余的点。
halves.formula: 写出两个集合：移走的点和留下的点。
diameter.idea: 分裂的高度是该簇在分裂之前的直径。
diameter.formula: 取簇内两点间的最大距离。
edge-cut.idea: 删去最小生成树中现存最长的边。
edge-cut.formula: 写出两个集合：仍与该边两端各自相连的点。
edge-cut.tie: 最长的边不止一条，因此有多种分法。按惯例删去最靠前的边，分成 {first}。
removed-edge.idea: 分裂的高度就是所删的边的长度。
removed-edge.formula: 取两部分之间的最小距离。
remaining.idea: 写出尚未被分裂的各簇。
remaining.formula: 要得到 $k$ 个簇，做前 $k − 1$ 次分裂。
mistake.split-largest: 分裂了点最多的簇。DIANA 分裂的是直径最大的簇。
mistake.stopped-after-one: 只分出了第一个点。只要还有正的增益，就要继续移动。
mistake.moved-together: 只按第一次算出的增益决定了所有移动。每移一个点，都要重新计算全部增益。
mistake.moved-on-zero: 移走了增益为零的点。只有增益为正时才移动。
mistake.gap-for-diameter: 把两部分之间的距离当成了高度。DIANA 的高度是被分裂的簇的直径。
mistake.cut-shortest: 删去了最短的边。最长的边对应最大的间隙，应先删去。
mistake.diameter-for-edge: 把簇的直径当成了高度。用生成树时，高度是所删的边的长度。
