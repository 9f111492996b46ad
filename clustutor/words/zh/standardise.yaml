name: 标准化
summary: 对每个坐标做平移和缩放，使它不因量纲而压倒其他坐标。
recipe.1: 每次处理一个坐标，取遍所有的点。
recipe.2: 求它的均值和离散程度：标准差，或平均绝对偏差。
recipe.3: 每个值减去均值，再除以离散程度。
recipe.4: 最小-最大规范化则是每个值减去最小值，再除以极差。
trap.1: 求方差时，有的教材除以 $n$，有的除以 $n − 1$。请写明用的是哪一种。
trap.2: 一个离群点就会把其他值挤到一起，最小-最大规范化受的影响最大。
trap.3: 取值全部相同的坐标，离散程度为 0，不能作除数。
setting.scale: z-score（除以 n）、z-score-sample（除以 n − 1）、mad（平均绝对偏差）或 min-max。不给出时用 z 分数，两种除数都算对。
example: clustutor solve standardise -s "points=2 4 4 4 5 5 7 9" -s scale=z-score
one-point: 只有一个点时没有离散程度可言。请至少给出两个点。
rounded-to-zero: 第 {number} 个坐标的离散程度舍入后为 0，不能作除数。请增大 `working_decimals`。
constant: 第 {number} 个坐标的取值全部相同，离散程度为 0，公式没有定义（0/0）。它区分不了任何点，这里与 scikit-learn 一样取 0。
question.open: 把每个坐标标准化为 z 分数。
question.z-score: 把每个坐标标准化为 z 分数，求方差时除以 $n$。
question.z-score-sample: 把每个坐标标准化为 z 分数，求方差时除以 $n − 1$。
question.mad: 用均值和平均绝对偏差把每个坐标标准化。
question.min-max: 用最小-最大规范化把每个坐标变换到 0 与 1 之间。
mean: 对所有的点，求每个坐标的均值。
spread.z-score: 离散程度取标准差：$σ = √((Σ (x − μ)²)/n)$
spread.z-score-sample: 离散程度取样本标准差：$s = √((Σ (x − μ)²)/(n − 1))$
spread.mad: 离散程度取平均绝对偏差，它受离群点的影响比标准差小：$MAD = (Σ |x − μ|)/n$
spread.min-max: 对所有的点，求每个坐标的极差：$R = max − min$
points: 每个值变为它比均值高出多少倍离散程度：$z = (x − μ)/{spread}$
points.min-max: 每个值变为它在极差中的位置，介于 0 与 1 之间：$(x − min)/{spread}$
likewise: 其余各点同理：
before: 变换前
after: 变换后
library.z-score: R 的 scale() 和 pandas 的 std() 除以 $n − 1$，得到的 z 分数更接近 0。
library.z-score-sample: scikit-learn 和 NumPy 除以 $n$，得到的 z 分数离 0 更远。
spread.idea: 按题目指定的方式，度量每个坐标取值的离散程度。
spread.formula: 标准差：$√((Σ (x − μ)²)/n)$，样本标准差则除以 $n − 1$。平均绝对偏差：$(Σ |x − μ|)/n$。极差：$max − min$。
point.idea: 先平移每个坐标，再除以该坐标的离散程度。
point.formula: $(x − μ)/σ$；最小-最大规范化为 $(x − min)/(max − min)$
mistake.variance-for-std: 把方差当成了离散程度。应开方，取标准差。
mistake.other-divisor: 混淆了 $n$ 和 $n − 1$。平方和应除以题目指定的那一个。
mistake.other-spread: 混淆了标准差和平均绝对偏差。前者对偏差取平方，后者取绝对值。
mistake.maximum-for-range: 除以了最大值。极差是最大值减最小值。
mistake.reversed: 减反了。应该用原值去减，大的值变换后仍然较大。
mistake.not-shifted: 只除没有减。要先减去均值；最小-最大规范化则先减去最小值。
mistake.not-divided: 只减没有除。还要除以离散程度。
convention.scale.z-score-sample: 你的标准差除以的是 $n − 1$。题目允许这样做。
