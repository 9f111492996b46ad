name: 高斯混合模型
summary: 按概率把每个点分给各高斯分量，重新拟合每个分量，如此反复。
recipe.1: 求每个分量在每个点处的概率密度：$f = exp(−(x − μ)²/(2σ²))/√(2πσ²)$。
recipe.2: E步：把密度乘以混合系数，再除以该点的总和，得到响应度：$γⱼ = πⱼfⱼ/(π₁f₁ + … + πₖfₖ)$。
recipe.3: M步：对每个分量，$N = Σ γ$，$π = N/n$，$μ = (Σ γx)/N$；再用新的均值求 $σ² = (Σ γ(x − μ)²)/N$。
recipe.4: 重复这两步，对数似然不会下降。若要硬分配，就把每个点分给响应度最大的分量。
trap.1: 看清题目给的是方差 $σ²$ 还是标准差 $σ$。
trap.2: 概率密度可以大于 1。一个点的响应度之和总是 1，可用来验算。
trap.3: 密度往往很小。至少保留三位有效数字，而不只是三位小数。
trap.4: 分量收缩到一个点上就会坍缩：方差趋于 0，似然无限增大。
setting.weights: 混合系数，总和为 1（允许相差 0.02）。
setting.densities: 各分量在该点处的密度，或每个点一行。给出它就不需要均值和方差。
setting.means: 各分量的均值，可用坐标或标签，也可取自前面小题的中心。
setting.variances: 每个分量一个方差，或所有分量共用一个。多维时各坐标轴相同，也可以逐轴给出。
setting.stds: 标准差，用来代替方差。
setting.covariances: 每个分量一个协方差矩阵，或共用一个：[[4,1],[1,4]]；I 表示单位矩阵。
setting.responsibilities: 每个点一行响应度，从M步开始。
setting.rounds: EM 的轮数。默认为 0，即只做E步；从响应度开始时默认为 1。
example: clustutor solve gmm -s "weights=0.6 0.4" -s "densities=0.2 0.35"
count-differs: "`weights` 给出 {k} 个分量，而 `{key}` 给出 {count} 个。请为每个分量各给一个。"
too-many-components: 混合模型最多有 {most} 个分量。请减少混合系数的个数。
negative: "`{key}` 不能为负。请检查符号。"
not-positive: "`{key}` 必须大于 0，因为高斯分布的方差必须为正。请检查符号和零。"
weights-sum: "`weights` 之和为 {total}，但必须为 1。请改正，或把每个都除以总和。"
row-length: "`{key}` 为 {point} 给出 {count} 个数，但分量有 {k} 个。请为每个分量各给一个。"
row-count: "`{key}` 有 {count} 行，而点有 {points} 个。请为每个点写一行，如 `A: (0.9, 0.1)`。"
row-sum: "{point} 的响应度之和为 {total}，但必须为 1。请每个点写一行，每个分量一个数。"
impossible-point: "{point} 的加权密度全为 0，响应度会成为 0/0。请给出位数更多的密度。"
covariance-shape: 分量 {number} 的协方差必须是 {size} × {size} 的对称矩阵，与点的维数一致。二维时可写作 `[[4, 1], [1, 4]]`。
not-positive-definite: 分量 {number} 的协方差矩阵奇异或非正定，因而没有密度。其方差和行列式都必须大于 0。
nothing-to-fit: 有一个分量对所有点的响应度都为 0，M步无法求出它的均值。请去掉它，或让它从更靠近数据的位置开始。
given.mixture: 一个高斯混合模型有 {k} 个分量：
given.means-from: 各分量的均值取 ({part}) 小题求得的中心。
given.densities: 各分量在各点处的概率密度为：
given.responsibilities: 一个含 {k} 个分量的高斯混合模型，其E步得到如下响应度：
column.component: 分量
column.weight: 混合系数 $π$
column.density: "{point} 处的密度 $f$"
column.mean: 均值 $μ$
column.std: 标准差 $σ$
column.variances: 方差 $σ²$
column.covariances: 协方差矩阵 $Σ$
column.count: $N$
column.round: 轮
question.e-step: 请完成E步。
question.rounds: 运行 {rounds} 轮 EM，每轮先做E步，再做M步。
question.m-step: 请完成M步。
question.m-step-and-rounds: 请完成M步，再运行 {rounds} 轮 EM。
e-step.density: E步。每个分量的概率密度为 $f = exp(−(x − μ)²/(2σ²))/√(2πσ²)$。在 {point} 处：
e-step.joint-density: E步。$d$ 维时每个分量的概率密度为 $f = exp(−q/2)/√((2π)^d·|Σ|)$，其中 $q = (x − μ) Σ⁻¹ (x − μ)ᵀ$。在 {point} 处：
e-step.bayes: 把各密度加权后相加，得到 $p$。由贝叶斯公式，分量对 {point} 的响应度就是它在总和中所占的比例：$γ = πf/p$。
e-step.given: 把每个概率密度乘以混合系数，再相加得到 $p$。由贝叶斯公式，分量对 {point} 的响应度就是它在总和中所占的比例：$γ = πf/p$。
e-step.likewise: 其余各点同理：
e-step.again: 用新的参数做E步：
e-step.more: 其余 {count} 个点的算法相同。
e-step.vanished: "{point} 处的密度小得写不出来，但并不真的为 0。起作用的只是它们的比值，所以先把各加权密度除以其中最大的一个，再求和。"
m-step.counts: M步。一个分量的响应度之和是它的有效点数 $N = Σ γ$。新的混合系数为 $π = N/n$。
m-step.means: 新的均值以响应度为权重：$μ = (Σ γx)/N$
m-step.variances: 新的方差要围绕新的均值来求：$σ² = (Σ γ(x − μ)²)/N$
m-step.covariances: 新的协方差矩阵要围绕新的均值来求。第 $i$ 行第 $j$ 列的元素为 $(Σ γ(xᵢ − μᵢ)(xⱼ − μⱼ))/N$。
m-step.likewise: 矩阵是对称的，其余元素同理：
m-step.again: 用这些响应度做M步：
later-rounds: 后续各轮
later-rounds.table: 每一轮的做法都相同。下表是各轮E步时的对数似然（EM 不会使它下降）和M步之后的均值。
later-rounds.last: 第 {number} 轮之后：
final: 用最终的参数计算
likelihood: 对数似然是各点总密度的自然对数之和。
clusters: 把每个点分给响应度最大的分量，得到簇 {clusters}。
clusters.final: 用最终的参数，把每个点分给响应度最大的分量，得到簇 {clusters}。
likeliest-one: 所以 {point} 最可能来自分量 {number}。
plot.curves: 加权后的各分量及其总和
plot.density: 密度
plot.ellipses: 各分量的两倍标准差等高线
weights-near-one: 混合系数之和为 {total}，多半是舍入所致。这里按原值使用；把它们同比例缩放不会改变响应度。
no-log-likelihood: 有一个总密度舍入后为 0，无法取对数。请增大 `working_decimals`。
collapse.variances: 分量 {number} 已坍缩：方差缩到了零，密度不再存在，似然无限增大。EM 到此停止，此前的计算仍然有效。可以换一个起点、减少分量，或给方差设下限。
collapse.covariances: 分量 {number} 已坍缩：它只落在一个点或直线之类的低维集合上，协方差矩阵奇异。密度不再存在，EM 到此停止，此前的计算仍然有效。可以换一个起点、减少分量，或在对角线上加一个小量。
collapse.empty: 分量 {number} 已坍缩：它对所有点的响应度都为 0，因而没有均值。EM 到此停止，此前各轮仍然有效。
library.collapse: scikit-learn 会给每个方差加上 1e-6（reg_covar），所以它会继续运行，得到一个很窄的尖峰。
density.idea: 求这个分量的钟形曲线在该点处的高度，暂时不乘混合系数。
density.formula: $f = exp(−(x − μ)²/(2σ²))/√(2πσ²)$。$d$ 维时 $f = exp(−q/2)/√((2π)^d·|Σ|)$，其中 $q = (x − μ) Σ⁻¹ (x − μ)ᵀ$。
weighted.idea: 分量越常见，所占的份额越大，所以要用混合系数乘它的密度。
weighted.formula: $πⱼ × fⱼ$
total.idea: 把该点的加权密度相加，就是整个混合模型的密度。
total.formula: $p = π₁f₁ + … + πₖfₖ$
responsibility.idea: 求这个分量在该点总密度中所占的比例。各比例之和为 1。
responsibility.formula: $γⱼ = πⱼfⱼ/(π₁f₁ + … + πₖfₖ)$
likeliest.idea: 每个点归入最可能生成它的分量。
likeliest.formula: 对每个点，选出最大的响应度 $γⱼ$。
likeliest.tie: "{subject} 属于{options} 的概率相同。我们取编号最小的{first}。"
log-likelihood.idea: 对每个点的总密度取自然对数，再相加。
log-likelihood.formula: $ln L = Σ ln(π₁f₁ + … + πₖfₖ)$
count.idea: 把这个分量对所有点的响应度相加。
count.formula: $N = Σ γ$
weight.idea: 新的混合系数是这个分量在全部点中所占的比例。
weight.formula: $π = N/n$，其中 $N = Σ γ$
mean.idea: 以这个分量的响应度为权重，对所有点求加权平均。
mean.formula: $μ = (Σ γx)/N$，其中 $N = Σ γ$
variance.idea: 以响应度为权重，对各点与新均值之差的平方求加权平均。
variance.formula: $σ² = (Σ γ(x − μ)²)/N$，其中 $μ$ 取新值
covariance.idea: 把每个点在两个坐标轴上与新均值的差相乘，再按响应度求加权平均。
covariance.formula: 第 $i$ 行第 $j$ 列为 $(Σ γ(xᵢ − μᵢ)(xⱼ − μⱼ))/N$，其中 $μ$ 取新值
variance-as-std: 把方差当成了标准差
std-as-variance: 把标准差当成了方差
unrooted-factor: 前面的系数里，方差或行列式没有开方
without-spread: $1/σ$（或 $1/√|Σ|$）
without-half: 指数中的二分之一
without-factor: 前面的整个系数
mistake.not-normalised: 只算到混合系数乘密度。还要除以所有分量的总和，使响应度之和为一。
mistake.forgot-weights: 漏掉了混合系数。先把每个密度乘以混合系数，再求和、相除。
mistake.other-component: 求成了另一个分量的响应度。分子应是所问分量的加权密度。
mistake.variance-for-std: "{variant}。方差是 $σ²$，标准差是它的平方根 $σ$。"
mistake.variance-for-std.any: 混淆了方差与标准差
mistake.dropped-constant: 密度公式中漏掉了{variant}。先写出完整的公式，再代入数值。
mistake.dropped-constant.any: 某个常数
mistake.covariance-not-inverted: 在指数中乘了方差或协方差矩阵。应除以 $σ²$，或使用逆矩阵 $Σ⁻¹$。
mistake.old-mean-in-variance: 用旧的均值求方差。应先更新均值，再用新的均值。
mistake.divided-by-n: 除以了点的总数。应除以 $N$，即这个分量的响应度之和。
mistake.hard-assignment: 像K均值那样把每个点完全分给最可能的分量。每个点都应按响应度计入每个分量。
mistake.count-for-weight: 把响应度之和当成了混合系数。还要除以点的总数。
mistake.log-base-ten: 用了以十为底的对数。应使用自然对数 ln。
mistake.old-parameters: 用了最后一次M步之前的参数。应当用新的参数重新计算密度。
