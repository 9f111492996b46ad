name: 凝聚层次聚类
summary: 从每个点自成一簇开始，不断合并最近的两个簇。
recipe.1: 求每一对点之间的距离。
recipe.2: 合并距离最近的两个簇，该距离就是这次合并的高度。
recipe.3: 求新簇到其余各簇的距离：单链接取最小值，全链接取最大值，平均链接取所有点对的平均值。
recipe.4: 重复到只剩一个簇（或 k 个簇），并按高度画出树状图。
trap.1: 链接方式只决定簇间距离怎么算。即使是全链接，合并的也总是最近的两个簇。
trap.2: 可能有两对并列。取哪一对都对；除单链接外，得到的树可能不同。
trap.3: 给的是相似度时，最大的先合并，取最小值和取最大值也要对调。
trap.4: 质心链接和中间距离法可能出现逆转：后一次合并比前一次还低。
setting.linkage: single、complete、average、weighted、centroid、median 或 ward。
setting.k: 剩下这么多个簇时停止。
setting.height: 在该高度切割，保留不高于它的合并。
setting.ward_height: sse-increase（默认），或 scipy（增量的两倍再开方）。
example: clustutor solve agglomerative -s "points=A=0 B=3 C=8" -s linkage=single
needs-linkage: agglomerative 需要 `linkage`：single、complete、average、weighted、centroid、median 或 ward。
needs-distances: "{linkage} 需要坐标或距离。给的是相似度时，请用 single、complete、average 或 weighted。"
ward-needs-euclidean: 离差平方和法基于误差平方和，必须用欧氏距离。请删去 `metric`。
one-point: 只有一个点，无法合并。请至少给出两个点。
not-euclidean: 这些距离不可能来自欧氏空间中的点，该链接方式会算出负的平方距离。请改用单链接、全链接或平均链接。
centre-without-direction: 有一个簇的中心是零向量或常向量，该度量对它没有定义。请换链接方式或度量。
question: 用{linkage}进行凝聚层次聚类。
question.sse-increase: 以误差平方和的增量作为合并的高度。
question.scipy: 以 $√(2 × Δ)$ 作为合并的高度，$Δ$ 是误差平方和的增量。
question.k: 剩下 {k} 个簇时停止。
question.height: 在高度 {height} 处切割树状图。
lance-williams: 由于没有坐标，每个新值都用 Lance–Williams 公式由三个旧值算出。
merge.smallest: 最小的一项是 {height}，因此在该高度合并 {left} 和 {right}。
merge.largest: 最大的相似度是 {height}，因此在该处合并 {left} 和 {right}。
merge.last: 只剩 {left} 和 {right}，它们在 {height} 处合并。
new-row.centre: 新簇的中心是 {centre}。
likewise: 依此类推。全部合并如下：
column.merge: 次序
column.left: 簇
column.right: 与
column.height: 高度
cophenetic: 把每一对点的距离与两点首次同簇时的高度对应起来，两列数的相关系数就是共表相关系数：{value}。
stop.k: 只剩 {k} 个簇，停止。
stop.below: 在 {height} 处切割，保留不高于它的合并。
stop.above: 在 {height} 处切割，保留相似度不低于它的合并。
dendrogram: 树状图（{linkage}）
inversion: 这次合并比第 {number} 次还低：新中心到另一个簇的距离比原来两部分都近。
library.ward: SciPy 和 R 的 ward.D2 输出的是 $√(2 × Δ)$：这里最后的增量 {rise} 会显示为 {height}。合并顺序相同。
library.tie: SciPy 和 R 遇到并列时按行的顺序处理且不作提示，可能给出另一棵同样正确的树。
library.inversion: SciPy 的 fcluster 按同一高度切割，遇到这里的逆转时得到的簇会少于 {k} 个。
closest.idea: 找出当前最近的两个簇，写出它们的全部点。
closest.formula: 取当前矩阵中最小的一项；若是相似度，取最大的。
closest.tie: 合并成 {options} 的高度相同。按惯例取最靠前的 {first}。
height.idea: 合并的高度就是被合并的两个簇之间的距离。
height.formula: 从当前矩阵中读出这一对的值。
update.idea: 按链接方式求新簇到这个簇的距离。
update.formula: 单链接：两个旧距离中较小的。全链接：较大的。平均链接：所有点对的平均。质心链接：质心之间的距离。Ward：$(m × n)/(m + n) × d²$。
cut.idea: 保留切割线以下的合并，看哪些点连在一起。
cut.formula: 要把 $n$ 个点分成 $k$ 个簇，做前 $n − k$ 次合并。
mistake.merged-farthest: 合并了最远的一对。链接方式只用来度量簇间距离，合并的总是最近的两个簇。
mistake.average-of-averages: 把两个旧距离直接取了平均（WPGMA）。平均链接要按各簇的点数加权。
mistake.ward-scale: 用了 Ward 高度的另一种尺度。SciPy 的高度是 $√(2 × Δ)$，$Δ$ 是误差平方和的增量；请按题目的规定。
convention.ward_height.scipy: 你的高度用的是 SciPy 的 $√(2 × Δ)$，而不是误差平方和的增量本身。题目未作规定，可以接受。
matrix-now: 当前的矩阵：
