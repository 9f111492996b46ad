name: K中心点聚类
summary: 以数据点作为各簇的中心点，只需要距离就能聚类。
recipe.1: 给定 k 个初始中心点。若未给出，用 BUILD 逐个选取，每次加入使代价最小的点。
recipe.2: 把每个点分给最近的中心点。这些距离之和就是代价。
recipe.3: PAM：对每个中心点和每个非中心点，求两者交换后代价的变化量，只做使代价下降最多的那一次交换。
recipe.4: 交替法：不做交换，而是在每个簇中取到其余各点距离之和最小的点作为中心点。
recipe.5: 重复以上步骤，直到中心点不再变化。
trap.1: 代价是距离之和，不是距离的平方和。所以离群点对中心点的影响比对均值小。
trap.2: 交换之后任何点都可能换簇，即使它原来的中心点没有被换掉。
trap.3: 代价不变的交换不做。
trap.4: 交替法只在各簇内部找新的中心点，所以可能在 PAM 还能改进的地方就停下。
setting.init: 初始中心点，必须是数据点：A C。
setting.k: 簇的个数。单独给出时，用 BUILD 选取初始中心点。
setting.algorithm: pam（默认）或 alternate（交替法）。
setting.rounds: 做完这么多轮即停止。为 0 时只把各点分给初始中心点。
example: clustutor solve kmedoids -s "points=A=0 B=2 C=3 D=9" -s "init=A C"
question: 运行 $k = {k}$ 的K中心点算法，代价是各点到所属中心点的距离之和。
question.from-part: 以第 ({part}) 小题得到的点为初始中心点。
question.from-medoids: 初始中心点为 {medoids}。
question.build: 用 BUILD 选取初始中心点。
question.pam: 每一轮只做使代价下降最多的那一次交换（PAM）。
question.alternate: 每一轮先分配各点，再求每个簇的中心点。
question.converge: 一直做到中心点不再变化为止。
question.rounds: 做 {rounds} 轮后停止。
question.no-rounds: 把各点分给这些中心点后即停止。
build: BUILD：选取初始中心点
build.1: 第一个中心点取到所有点的距离之和最小的点。
build.2: 选第 {number} 个中心点时，逐一试着加入其余各点。每个点按到最近中心点的距离计算，取总和最小的。
build.3: 第 {number} 个中心点同理。
shortlist: 共有 {count} 个候选，最好的 {few} 个如下。
candidate: 候选点
cost: 代价
assign: 中心点是 {medoids}，把每个点分给最近的一个。
clusters.first: 得到 {clusters}。代价是每个点到自己中心点的距离之和，不取平方。
clusters: 得到 {clusters}。
swaps: 试遍每个中心点与每个非中心点的交换：把各点分给最近的新中心点，求距离之和，再减去当前的代价，就是变化量 $Δ$。
swaps.again: 再求每种交换的代价变化量 $Δ$。
out: 换出
in: 换入
for: 换出 {medoid} 的 Δ
change: 代价的变化量
swap: 用 {new} 换下 {old} 使代价下降最多，降了 {gain}，中心点变为 {medoids}。
no-candidates: 每个点都是中心点，无可交换。
update: 在每个簇中，到其余各点距离之和最小的点就是新的中心点。
sums: 距离之和
final: 最终的分配
plot: 最终的簇及其中心点
stop.pam: 没有任何交换能降低代价，PAM 结束。
stop.alternate: 中心点都没有变化，到此为止。
stop.cycle: 第 {round} 轮的中心点此前已经出现过，继续下去会无限循环，因此到此为止。
stop.limit: 做到上限 {round} 轮时中心点仍在变化，到此为止。
library.pam: PAM（如 R 的 pam()）不会停在这里：用 {new} 换下 {old} 能把代价降到 {cost}。交替法只在簇内移动中心点，比较时也不重新分配，所以发现不了这一步。
nearest.idea: 每个点归入离它最近的中心点所在的簇。
nearest.formula: 对每个点，在它到各中心点的距离中取最小的。
nearest.tie: "{subject} 到{options} 一样近。按惯例取编号最小的{first}。"
cost.idea: 把每个点到自己中心点的距离相加。
cost.formula: $Σ d(x, m)$，$m$ 是 $x$ 的中心点；不取平方
cost-with.idea: 假设把这个点加入中心点，再把每个点到最近中心点的距离相加。
cost-with.formula: $Σ min d(x, m)$，$m$ 取遍候选点和已选的中心点
addition.idea: 加入使代价最小的点。
addition.formula: 取 $Σ min d(x, m)$ 最小的候选点
addition.tie: 加入 {options} 的代价相同。按惯例取最靠前的 {first}。
swap.idea: 先做交换，把每个点分给最近的中心点，再比较新旧代价。
swap.formula: $Δ = Σ min d(x, m)$（$m$ 取遍新的中心点）减去当前的代价。负值表示代价下降。
best-swap.idea: 只做使代价下降最多的那一次交换。若都不能降低代价，中心点保持不变。
best-swap.formula: 取 $Δ$ 为负且最小的交换
best-swap.tie: 得到 {options} 的交换使代价下降得一样多。按惯例先看中心点、再看候选点，取最靠前的 {first}。
final-medoids.idea: 就是最后一轮结束时的中心点。
final-medoids.formula: 反复分配、改进中心点，直到满足停止条件。
mistake.cost-squared: 像K均值那样把距离平方后再相加。K中心点的代价是距离本身之和。
mistake.cost-averaged: 把代价除以了点数。代价是总和，不是平均值。
mistake.swap-sign: 用旧代价减了新代价。变化量是新代价减旧代价，有利的交换为负值。
mistake.cost-for-change: 给出的是交换后的代价。还要减去当前的代价。
mistake.not-reassigned: 交换后沿用了原来的簇。应把每个点重新分给最近的中心点。
mistake.first-improving-swap: 遇到第一个有利的交换就做了。应试遍所有交换，只做最有利的一个。
mistake.build-by-row-sum: 选后面的中心点时仍按到所有点的距离之和比较。每个点应按到最近中心点的距离计算，已选的中心点也要算在内。
mistake.stopped-early: 停在了较早的一轮。要一直做到某一轮中心点都不再变化。
update.best: 较大的簇只列出最好的几个点。
stop.unchanged: 各簇都没有变化，中心点也就不变，到此为止。
