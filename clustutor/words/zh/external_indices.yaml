name: 外部指标
summary: 把聚类结果与真实类别比较：纯度、熵、兰德指数、杰卡德系数、F1 和归一化互信息。
recipe.1: 统计每个簇中各类别的点数，得到列联表。
recipe.2: 纯度：把每个簇的最大计数相加，再除以 $n$。熵：把各簇的熵按点数加权平均。
recipe.3: 统计点对：同簇且同类（TP）、只同簇（FP）、只同类（FN）、都不同（TN）。
recipe.4: 兰德指数、杰卡德系数、F1 和 FM 指数都是这四个数的比值。
trap.1: 每个点各成一簇时纯度和熵都达到最好，所以不能用它们选 $k$。
trap.2: 多数点对是 TN，所以随机聚类的兰德指数也很高。调整兰德指数扣除了随机的部分，可以为负。
trap.3: 不同教材的 NMI 用两个熵的不同平均作分母，请写明用的是哪一种。
setting.clusters: "各簇：`{A,B} {C,D}`、每点一个标记，或 `{from: a}`。"
setting.classes: 真实类别，写法相同。也可以不给这两项而给 `contingency`，每个簇一行。
setting.nmi_mean: NMI 的分母：两个熵的 geometric（几何平均，默认）、arithmetic（算术平均）、min 或 max。
example: clustutor solve external-indices -s "clusters=1 1 1 2 2" -s "classes=x x o o o"
too-few: 这些指标要比较点对，至少需要两个点。
lengths-differ: "`clusters` 有 {clusters} 个点，而 `classes` 有 {classes} 个。请为每个点都给出这两项。"
needs-labels: "无法确定 `{key}` 指的是哪些点。请按顺序列出各点，如 `labels: A B C D`。"
undefined.trivial: "{index}没有定义（0/0）：簇和类别都只有一组，或都是每点一组，随机划分也会完全一致。"
undefined.no-pairs: "{index}没有定义（0/0）：没有任何两个点同簇或同类。"
undefined.one-side-apart: "{index}没有定义（0/0）：没有两个点同簇，或没有两个点同类。"
undefined.no-entropy: "{index}没有定义（0/0）：只有一个簇或一个类别，它的熵为 0。"
question: 衡量聚类结果与真实类别的一致程度。
question.given: "各簇：{clusters}。\n真实类别：{classes}。"
question.bits: 熵以比特为单位。
question.nmi: 求 NMI 时，用两个熵的{mean}作分母。
mean.geometric: 几何平均
mean.arithmetic: 算术平均
mean.min: 较小者
mean.max: 较大者
table: 列联表给出每个簇中各类别的点数。
class: 类别 {name}
total: 合计
section.pairs: 统计点对
section.information: 熵
purity: 纯度是属于本簇最大类别的点所占的比例。
pairs: $m$ 个点可组成 $C(m, 2) = m(m − 1)/2$ 对。TP 同簇且同类，在各单元格内统计；FP 是各行内其余的点对，FN 是各列内其余的点对，剩下的都是 TN。
rand: 兰德指数是两种划分意见一致的点对（TP 和 TN）所占的比例。
jaccard: 杰卡德系数不计 TN：$J = TP/(TP + FP + FN)$
adjusted_rand: 调整兰德指数为 $(TP − E)/(M − E)$。$E$ 是随机划分时 TP 的期望，即 $TP + FP$ 与 $TP + FN$ 之积除以点对总数；$M$ 是这两者的平均。
f1: F1 是点对的查准率 $TP/(TP + FP)$ 与查全率 $TP/(TP + FN)$ 的调和平均。
fowlkes_mallows: FM 指数是查准率与查全率的几何平均。
entropy: 簇的熵是 $−Σ p log₂ p$，$p$ 为簇内各类别的比例；只含一类时为 0。按各簇的点数加权，就得到已知簇 $C$ 时类别 $Y$ 的熵。
nmi: 互信息 $I = H(Y) − H(Y|C)$ 表示簇提供了多少关于类别的信息。归一化互信息把它除以 $H(C)$ 和 $H(Y)$（行合计与列合计的熵）的{mean}。
library.nmi: scikit-learn 用算术平均作分母，结果是 {value}。传入 average_method="geometric" 即可一致。
purity.idea: 找出每个簇里最大的类别有多少个点。
purity.formula: 把每行的最大计数相加，再除以 $n$。
entropy.idea: 求每个簇的混杂程度，再按它的点数比例加权。
entropy.formula: $Σ (nᵢ/n) × Hᵢ$，其中 $Hᵢ = −Σ p log₂ p$
tp.idea: 统计既同簇又同类的点对。
tp.formula: 对列联表的每个单元格 $m$，把 $m(m − 1)/2$ 相加。
fp.idea: 统计同簇但不同类的点对。
fp.formula: 对每个簇的点数 $m$，把 $m(m − 1)/2$ 相加，再减去 TP。
fn.idea: 统计同类但不同簇的点对。
fn.formula: 对每个类别的点数 $m$，把 $m(m − 1)/2$ 相加，再减去 TP。
tn.idea: 统计既不同簇也不同类的点对。
tn.formula: $TN = n(n − 1)/2 − TP − FP − FN$
rand.idea: 求两种划分都放在一起、或都分开的点对所占的比例。
rand.formula: $(TP + TN)/(TP + FP + FN + TN)$
jaccard.idea: 在至少被一种划分放在一起的点对中，求两种都放在一起的比例。
jaccard.formula: $TP/(TP + FP + FN)$
adjusted_rand.idea: 把 TP 与随机划分的期望值及可能的最大值比较。
adjusted_rand.formula: $(TP − E)/(M − E)$，其中 $E = ((TP + FP) × (TP + FN))/C(n, 2)$，$M = TP + (FP + FN)/2$
f1.idea: 取点对的查准率与查全率的调和平均。
f1.formula: $(2 × TP)/(2 × TP + FP + FN)$
fowlkes_mallows.idea: 取点对的查准率与查全率的几何平均。
fowlkes_mallows.formula: $TP/√((TP + FP) × (TP + FN))$
nmi.idea: 求已知所在簇后类别的熵减少了多少，再把它缩放到 0 与 1 之间。
nmi.formula: $(H(Y) − H(Y|C))/√(H(C) × H(Y))$；题目指定了别的平均时从题目
mistake.swapped-table: 把簇和类别弄反了。纯度、熵和 FP 在每个簇内统计，FN 在每个类别内统计。
mistake.not-weighted: 对各簇直接取了平均。应按各簇的点数加权。
mistake.ordered-pairs: 每个点对按两种顺序算了两次。$m$ 个点只有 $m(m − 1)/2$ 对。
mistake.not-subtracted: 没有减去已经统计过的点对。每个点对只能属于 TP、FP、FN、TN 之一。
mistake.rand-for-jaccard: 混淆了兰德指数和杰卡德系数。前者的分子分母都含 TN，后者不计 TN。
mistake.forgot-root: 漏了开方。几何平均是乘积的平方根。
mistake.wrong-base: 对数用错了底。以比特为单位的熵要用 $log₂$。
mistake.not-normalised: 只算到互信息为止。还要除以两个熵的平均。
mistake.other-mean: 分母用了两个熵的另一种平均。请用题目指定的那一种。
convention.nmi_mean.arithmetic: 你的 NMI 以两个熵的算术平均为分母。题目允许这样做。
convention.nmi_mean.min: 你的 NMI 以较小的熵为分母。题目允许这样做。
convention.nmi_mean.max: 你的 NMI 以较大的熵为分母。题目允许这样做。
convention.pairs.all: 你的兰德指数以 $n(n − 1)/2$ 为分母。四个计数之和也应等于它。
