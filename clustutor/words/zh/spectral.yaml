name: 谱聚类
summary: 把数据构成图，再按其拉普拉斯矩阵的特征向量划分。
recipe.1: 构图：写出邻接矩阵 $W$，其各行之和构成度矩阵 $D$。
recipe.2: 写出拉普拉斯矩阵：$L = D − W$，或它的两种归一化形式之一。
recipe.3: 求最小的 k 个特征值所对应的特征向量，其中第二个是费德勒向量。
recipe.4: 每个节点取这些向量中自己的那一行。若用对称归一化形式，再把每行缩放为单位长度。
recipe.5: 对各行运行K均值；只分两个簇时，也可按费德勒向量的正负号划分。
trap.1: 各教材所说的拉普拉斯矩阵不尽相同，请写明用的是哪一种。
trap.2: 特征向量的符号和倍数可任取，重特征值的基也可任取。与参考答案不同也可能是对的。
trap.3: 在费德勒向量中取值为 0 的节点可以归入任何一侧。
trap.4: 特征值 0 的重数等于连通分量的个数。
trap.5: 归一化的拉普拉斯矩阵要除以度，所以不能有孤立节点。
setting.k: 簇的个数（默认为 2）。
setting.laplacian: symmetric（默认）、unnormalised 或 random-walk。
setting.split: kmeans（默认，对嵌入运行K均值）或 sign（按费德勒向量的正负号）。
setting.graph: 对点或距离构图的方式：gaussian、knn、mutual-knn 或 epsilon。省略时由下面三项推定。
setting.sigma: 高斯权重的宽度 σ。
setting.neighbours: 每个点列出的最近邻个数。
setting.eps: 能连边的最大距离。
example: clustutor solve spectral -s "edges=A-B, B-C, C-D" -s laplacian=unnormalised
sign-needs-two: "按正负号只能分出两个簇，而 `k` 为 {k}。请改用 `split: kmeans`，或去掉 `k`。"
isolated: "节点 {node} 是孤立的：它的度为 0，而归一化的拉普拉斯矩阵要除以度。请改用 `laplacian: unnormalised`，去掉该节点，或给它连一条边。"
symmetric: 对称归一化拉普拉斯矩阵
unnormalised: 非归一化拉普拉斯矩阵
random-walk: 随机游走拉普拉斯矩阵
symmetric.formula: $L = I − D^(−1/2) W D^(−1/2)$
unnormalised.formula: $L = D − W$
random-walk.formula: $L = I − D⁻¹W$
symmetric.rule: "{formula} 的对角线为 1，其余位置为 $−wᵢⱼ/√(dᵢdⱼ)$。"
unnormalised.rule: "{formula} 的对角线为各节点的度，其余位置为 $−wᵢⱼ$，所以每行之和为 0。"
random-walk.rule: "{formula} 的对角线为 1，其余位置为 $−wᵢⱼ/dᵢ$。每行除以各自的度，所以 $L$ 未必对称。"
question: 用谱聚类分出 {k} 个簇，采用{laplacian} {formula}。
question.sign: 按费德勒向量的正负号划分。
question.kmeans: 用最小的 {k} 个特征值的单位特征向量作嵌入，再运行K均值；初始质心从第一个节点起按最远优先选取。
question.unit-rows: 用最小的 {k} 个特征值的单位特征向量作嵌入，把每行缩放为单位长度，再运行K均值；初始质心从第一个节点起按最远优先选取。
step.graph: 构图
step.laplacian: 拉普拉斯矩阵
step.eigenvalues: 特征值与费德勒向量
step.embedding: 嵌入
step.split: 划分
eigenvalues: 特征值是 $det(L − λI) = 0$ 的根，从小到大为：
eigenvalues.first: 特征值是 $det(L − λI) = 0$ 的根，最小的几个为：
why: 特征值衡量各边上的 $Σ wᵢⱼ(vᵢ − vⱼ)²$，特征值越小，其向量沿边的变化就越小。第一个向量是常向量，起不到划分作用。
why.normalised: 特征值越小，其向量除以 $√dᵢ$ 后沿边的变化就越小。第一个向量就是 $√dᵢ$，起不到划分作用。
fiedler.short: 第二个即费德勒向量，满足 $(L − λ₂I)v = 0$。它的任何非零倍数都对：
fiedler.unit: 第二个即费德勒向量，满足 $(L − λ₂I)v = 0$。这里取单位长度，但任何非零倍数都对：
check: 用 {node} 这一行验证 $Lv₂ = λ₂v₂$：{line}。
node: 节点
embedding: 取前 {k} 个特征向量，化为单位长度后作为各列。每个节点所在的行就是它的新坐标，连接紧密的节点会落在一起。
embedding.scaled: 再把每行除以它的长度，以消除度的影响。
unit-row: 单位化后的行
figure.whole: 嵌入
figure.second: 嵌入在 u₂ 上的坐标（u₁ 为常向量）
figure.next-two: 嵌入的第二、第三个坐标
by-sign: 在 $v₂$ 中同号的节点归为一簇。
positive: 正
negative: 负
zero: 零
by-kmeans: 对各行运行K均值，按最远优先取 {seeds} 为初始质心，经 {rounds} 轮收敛：
around: "{cluster}，质心 {centroid}"
disconnected: 该图有 {count} 个连通分量，所以特征值 0 是 {count} 重的。它的特征向量能区分各连通分量，不必切断任何边。
nearly-disconnected: 有些权重太小，以致 {count} 个特征值无法与 0 区分。这里把它们当作 0，相当于图分成了 {count} 块。
repeated: "{one} 与 {other} 相等，它们的特征向量的任何线性组合仍是特征向量，由其中任何一个得到的划分都对。"
repeated.differs: 另一种取法得到 {clusters}。
repeated.inside: 有重特征值，其特征向量的任何一组基都对。换一组标准正交基只是把嵌入旋转一下。
library.gamma: scikit-learn 把这个权重写作 exp(−gamma · d²)，所以应传入 gamma = {gamma}。
library.knn: scikit-learn 把点自身也算作近邻，并把单向的边的权重记为 ½，所以它的特征值会不同。
laplacian.idea: 先在对角线上写度，其余位置写权重的相反数。归一化的形式还要再除以度。
laplacian.formula: 非归一化：$dᵢ$ 与 $−wᵢⱼ$。对称归一化：1 与 $−wᵢⱼ/√(dᵢdⱼ)$。随机游走：1 与 $−wᵢⱼ/dᵢ$。
eigenvalue.idea: 从小到大列出，重根要重复写。第一个是 0，它们的和等于对角线元素之和。
eigenvalue.formula: $det(L − λI) = 0$
fiedler.idea: 取第二小的特征值的一个特征向量，符号和倍数可任取。
fiedler.formula: $(L − λ₂I)v = 0$
embedding.idea: 把前 k 个特征向量并排作为各列，读出该节点所在的行。
embedding.formula: $yᵢ = (u₁(i), …, uₖ(i))$；对称归一化时取 $yᵢ/‖yᵢ‖$
side.idea: 看该节点在费德勒向量中的正负号。
side.formula: 取值为正的归一簇，为负的归另一簇。
side.tie: "{subject} 的取值为 0，归入哪一侧都可以。这里取正的一侧，即{first}。"
split.idea: 被特征向量放得很近的节点构成一个簇。
split.formula: 按题目要求，用费德勒向量的正负号分组，或对嵌入运行K均值。
vector.largest: 最大特征值的特征向量
vector.first: 起不到划分作用的第一个特征向量
mistake.laplacian-sign: 相减的顺序反了。拉普拉斯矩阵的对角线为正，其余位置为负或零。
mistake.wrong-laplacian: 用成了{variant}。请看清题目要求的是哪一种。
mistake.wrong-laplacian.any: 另一种拉普拉斯矩阵
mistake.descending-eigenvalues: 把特征值从大到小排列了。应从最小的 0 开始。
mistake.wrong-eigenvector: 取成了{variant}。费德勒向量对应的是第二小的特征值。
mistake.wrong-eigenvector.any: 第一个或最后一个特征向量
mistake.rows-not-normalised: 没有把各行单位化。用对称归一化形式时，每行要除以它的长度。
