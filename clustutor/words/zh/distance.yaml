name: 距离与相似度
summary: 度量每一对点相距多远，或有多相似。
recipe.1: 逐个坐标比较两个点。
recipe.2: 欧氏距离是各坐标差的平方和再开方；曼哈顿距离把差的绝对值相加；切比雪夫距离取其中最大的。
recipe.3: 余弦相似度是点积除以两个向量长度之积。相关系数则先让每个点减去自身的均值，再求余弦。
recipe.4: 对 0/1 数据，简单匹配系数统计所有相同的属性，杰卡德系数只统计同为 1 的属性。
recipe.5: 相似度 $s$ 对应的距离是 $1 − s$。
trap.1: 数值大的坐标会压倒其他坐标，应先标准化。
trap.2: 相似度越大，距离越小。请看清题目要的是哪一个。
trap.3: 稀疏数据中几乎每一对点都有大量共同的 0，应使用杰卡德系数或余弦相似度，而不是简单匹配系数。
example: clustutor solve distance -s "points=A(1,2) B(4,6)" -s metric=manhattan
one-point: 求距离至少要两个点，现在只有一个。请把每个点写在括号里，如 `A(1,2) B(4,6)`。
cosine: 余弦相似度
correlation: 相关系数
jaccard: 杰卡德系数
smc: 简单匹配系数
question.similarity: 用{measure}度量相似度；距离等于 1 减去它。
question.estimated: 使用马氏距离，协方差矩阵由这些点求出。
rule: 按{metric}计算：{formula}
cosine.rule: 余弦相似度只比较方向，与长度无关：$s = (x · y)/(‖x‖ ‖y‖)$
correlation.rule: 求相关系数时，先让每个点减去它自己各坐标的均值。
correlation.then: 再对中心化后的点求余弦：$s = (x · y)/(‖x‖ ‖y‖)$
jaccard.rule: 杰卡德系数不计同为 0 的属性：$s = f₁₁/(f₁₁ + f₁₀ + f₀₁)$，其中 $f₁₀$ 是第一个点为 1、第二个点为 0 的属性个数，其余类推。
smc.rule: 简单匹配系数是取值相同的属性所占的比例，同为 0 的也算。
pair: 点对
covariance: 这些点的协方差矩阵（除以 $n − 1$）为：
complement: 距离等于 1 减去相似度。
matrix: 矩阵是对称的，写出下三角即可。
matrix.likewise: 其余各对同理。矩阵是对称的，写出下三角即可。
too-many: 全部 {count} 对同理。用 `--brief` 可输出整个矩阵。
all-zero: 两个点都不含 1 时，杰卡德系数为 0/0。它们完全相同，规定相似度为 1。
library.hamming: SciPy 会把这个数除以坐标的个数，输出 {share}。
similarity.idea: 度量这两个点有多相似。完全相同时为 1。
similarity.formula: 余弦：$(x · y)/(‖x‖ ‖y‖)$。相关系数：各点先中心化再求余弦。杰卡德：$f₁₁/(f₁₁ + f₁₀ + f₀₁)$。简单匹配：相同的属性数除以属性总数。
complement.idea: 先求这一对点的相似度，再把它换成距离。
complement.formula: $d = 1 − s$
mistake.not-divided: 只算到点积为止。还要除以两个向量长度之积。
mistake.squared-lengths: 除以了长度的平方。每个平方和都要开方。
mistake.not-centred: 直接对原始的点求了余弦。求相关系数要先减去每个点自身的均值。
mistake.counted-shared-zeros: 像简单匹配系数那样把同为 0 的属性也算了进去。杰卡德系数不计它们。
mistake.ignored-shared-zeros: 像杰卡德系数那样漏掉了同为 0 的属性。简单匹配系数要计入它们。
convention.covariance.population: 你的协方差矩阵除以的是 $n$。题目允许这样做。
