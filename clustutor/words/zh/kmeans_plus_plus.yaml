name: K均值++
summary: 逐个选取初始质心，离已选质心越远的点越容易被选中。
recipe.1: 从数据点中等概率地选出第一个质心。
recipe.2: 求每个点的 $D²$，即它到最近的已选质心的平方距离。
recipe.3: 随机选出下一个质心，每个点被选中的概率为 $D²/ΣD²$。
recipe.4: 重复第 2、3 步，直到选满 k 个质心，再以它们为起点运行K均值。
trap.1: 最远的点只是最可能被选中，并非必然。每次都取最远的点是最远优先法，它容易选中离群点。
trap.2: 已选的点 $D² = 0$，不会再被选中。
trap.3: K均值++ 只负责选初始质心，之后的迭代与普通K均值相同。
setting.k: 要选取的质心个数。
setting.chosen: 已经选定的点，按顺序给出。省略时以第一个点为第一个质心。
setting.draws: "[0, 1) 内的随机数，之后每次选取用一个。没有随机数时取概率最大的点。"
example: clustutor solve kmeans++ -s "points=A=0 B=1 C=3 D=8" -s k=3 -s chosen=A
too-many-chosen: "`chosen` 给出了 {count} 个点，而 `k` 是 {k}。请增大 `k`，或少给几个点。"
too-many-draws: "`draws` 有 {count} 个数，但只剩 {left} 次选取需要抽签：第一个质心和 `chosen` 中的点都不用随机数。请少给几个，或增大 `k`。"
draw-range: "`draws` 中的每个数都必须不小于 0 且小于 1。"
nothing-left: 选出 {count} 个质心后，每个点到最近质心的距离都是 0，概率没有定义。{k} 个质心需要 {k} 个互不相同的点，请减小 `k`。
impossible-pick: "{point} 到某个已选质心的距离为 0，被选中的概率是 0。请在 `chosen` 中换一个点。"
question: 用K均值++ 选取 {k} 个初始质心。
question.chosen: 已依次选定 {points}。
question.from-part: 以第 ({part}) 小题得到的点为最先选定的质心。
question.draws: 接下来依次使用随机数 {draws}：取累积概率超过该数的第一个点。
question.likeliest: 其余每次都取概率最大的点。
first: 第一个质心是 {point}。
first.default: 第一个质心从所有点中等概率选取。题目没有指定，取 {point}。
rule: 此后每个点被选中的概率为 $P = D²/ΣD²$，其中 $D$ 是它到最近的已选质心的距离。越远的点越容易被选中，质心因而彼此分散。
metric: 这里用的是{metric}：{formula}
measure: 目前只有质心 {point}，$D²$ 就是到它的平方距离。
measure.again: 每个点在上一次的 $D²$ 和到新质心 {point} 的平方距离中取较小者。
excerpt: 共有 {count} 行，这里只列出被选中的点附近的几行；合计是对所有点求的。
cumulative: 累积概率
sum: 合计
given: 题目指定选取 {point}，它被选中的概率是 {probability}。
likeliest: 取概率最大的 {point}，其概率为 {probability}。实际运行时是随机抽取的，概率大于 0 的点都可能被选中。
drawn: 累积概率第一个超过随机数 {draw} 的点是 {point}，因此选取 {point}。
drawn.last: 舍入后的概率之和没有超过随机数 {draw}，因此取最后一个可选的点 {point}。
result: K均值以 {points} 为起点：{centroids}。
result.matrix: 依次选出的点是 {points}。
plot: 初始质心
library.greedy: scikit-learn 的K均值++ 是贪心的：它按这些概率抽出几个候选点，再保留使 $ΣD²$ 下降最多的一个，所以各点被选中的频率与这里不同。
nearest-square.idea: 在已选质心中找出离该点最近的一个，再把距离平方。
nearest-square.formula: $D(x)² = min d(x, c)²$，$c$ 取遍已选质心
probability.idea: 一个点的概率，就是它的平方距离在总和中所占的比例。
probability.formula: $P(x) = D(x)²/ΣD²$
farthest.idea: 离最近质心最远的点，概率最大。
farthest.formula: 取 $D²$ 最大的点
farthest.tie: "{options} 到各自最近质心的距离相同。按惯例取最靠前的 {first}。"
drawn.idea: 按点的顺序累加概率，直到超过随机数为止。
drawn.formula: 取满足 $P₁ + … + Pᵢ > u$ 的第一个点，$u$ 是随机数
picks.idea: 按顺序列出被选中的点。
picks.formula: 先写第一个质心，再依次写之后选出的点。
centroid.idea: 初始质心就是被选中的点本身。
centroid.formula: 写出各点的坐标即可，此时还不求均值。
mistake.weights-not-squared: 按距离加权了。应按距离的平方加权：$D²/ΣD²$。
mistake.not-nearest-centre: 只算了到上一个质心的距离。应取到所有已选质心的距离中最小的。
mistake.not-normalised: 把 $D²$ 当成了概率。还要除以所有点的总和。
mistake.ignored-draw: 题目给了随机数，却直接取了概率最大的点。应看随机数落在哪一段累积概率中。
