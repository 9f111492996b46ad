euclidean: 欧氏距离
squared-euclidean: 平方欧氏距离
manhattan: 曼哈顿距离
chebyshev: 切比雪夫距离
minkowski: $p = {p}$ 的闵可夫斯基距离
hamming: 汉明距离
mahalanobis: 马氏距离
cosine: 余弦距离
correlation: 相关距离
jaccard: 杰卡德距离
smc: 简单匹配距离
euclidean.formula: $d = √(Σ (xᵢ − yᵢ)²)$
squared-euclidean.formula: $d = Σ (xᵢ − yᵢ)²$
manhattan.formula: $d = Σ |xᵢ − yᵢ|$
chebyshev.formula: $d = max |xᵢ − yᵢ|$
minkowski.formula: $d = (Σ |xᵢ − yᵢ|^p)^(1/p)$
hamming.formula: 取值不同的坐标的个数
mahalanobis.formula: $d = √((x − y) Σ⁻¹ (x − y)ᵀ)$
cosine.formula: $d = 1 − (x · y)/(‖x‖ ‖y‖)$
correlation.formula: $d = 1 − r$，其中 $r$ 是两个点各自减去自身均值后的余弦
jaccard.formula: $d = 1 − f₁₁/(f₁₁ + f₁₀ + f₀₁)$
smc.formula: $d = 1 − m/n$，其中 $n$ 个属性里有 $m$ 个相同
use: 使用{metric}。
inverse-covariance: 协方差矩阵的逆 $Σ⁻¹$ 为：
all-pairs: 先求每一对点的{metric}：{formula}
all-pairs-like: 先求每一对点的{metric}：{formula}。例如：
distance.idea: 按题目指定的度量，逐个坐标比较这两个点。
distance.formula: 欧氏距离：$√(Σ (xᵢ − yᵢ)²)$。曼哈顿距离：$Σ |xᵢ − yᵢ|$。相似度 $s$ 对应的距离是 $1 − s$。
squared-distance.idea: 把每个坐标的差平方后相加，不开方。
squared-distance.formula: $d² = Σ (xᵢ − yᵢ)²$
mistake.forgot-root: 漏了开方，得到的是平方距离。求和之后要开方。
mistake.took-root: 开了方，得到的是距离，而这里要的是平方距离。算到平方和即可。
mistake.wrong-metric: 误用了{variant}。请核对题目指定的度量。
mistake.wrong-metric.any: 别的度量
mistake.lost-sign: 丢了坐标的负号。负数要加括号：$3 − (−2) = 5$。
mistake.similarity-for-distance: 混淆了相似度和距离。两者之和为 1。
setting.metric: euclidean（默认）、squared-euclidean、manhattan、chebyshev、minkowski、hamming、mahalanobis、cosine、correlation、jaccard 或 smc。
setting.p: 闵可夫斯基距离的幂次。
setting.covariance: 马氏距离所用的协方差矩阵；未给出时用样本的（除以 n − 1）。
needs-distances: "{method} 需要 `points` 或 `distances`，不能用 `{kind}`。"
missing-pair: 缺少 {a} 与 {b} 之间的值，而 {method} 需要它。请补进矩阵。
cosine-of-zero: 点 {point} 是零向量，没有方向，无法求余弦。请去掉它，或换一种度量。
correlation-of-constant: 点 {point} 的各坐标都相同，无法求相关系数。请去掉它，或换一种度量。
not-binary: 杰卡德系数要求坐标只取 0 或 1，而点 {point} 不满足。
power-range: "`p` 必须在 1/{most} 与 {most} 之间。p 趋于无穷时请用 `metric: chebyshev`。"
covariance-shape: 协方差矩阵必须是 {size} × {size} 的对称矩阵。
singular-covariance: 这个协方差矩阵不是正定的（奇异或含负方差），无法定义距离。
singular-sample: 这些点共线或共面，样本协方差矩阵奇异。请给出 `covariance`，或增加点。
