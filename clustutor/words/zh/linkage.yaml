single: 单链接
complete: 全链接
average: 平均链接
weighted: 加权平均链接
centroid: 质心链接
median: 中间距离法
medoid: 中心点链接
ward: 离差平方和法
single.rule: 单链接：两个簇的距离等于它们之间最近一对点的距离。
complete.rule: 全链接：两个簇的距离等于它们之间最远一对点的距离。每次合并的仍是最近的两个簇。
single.rule.similarities: 单链接：两个簇的相似度取它们之间最相似的一对点。最相似的两个簇先合并。
complete.rule.similarities: 全链接：两个簇的相似度取它们之间最不相似的一对点。最相似的两个簇先合并。
average.rule: 平均链接：对分属两个簇的所有点对取平均。因此合并之后，两部分按各自的点数加权。
weighted.rule: 加权平均链接：不论两部分的大小，直接取两者对应值的平均。
centroid.rule: 质心链接：两个簇的距离等于它们质心之间的距离。
median.rule: 中间距离法：新簇的中心取原来两个中心的中点，簇间距离等于中心之间的距离。
ward.rule: 离差平方和法：每次合并使误差平方和增加最少的两个簇。两簇各有 $m$ 和 $n$ 个点时，增量为 $Δ = (m × n)/(m + n) × d²$，$d$ 是两质心的距离；两个单点时即 $d²/2$。
tree.idea: 按各簇形成的顺序把它们嵌套起来。
tree.formula: 每一对写在括号里，冒号后是高度：`((A,B):3,C):10`。
cophenetic.idea: 对每一对点，把它们的距离与两点首次同簇时的高度对应起来。
cophenetic.formula: $r = (Σ u v)/√(Σ u² × Σ v²)$，$u$ 和 $v$ 分别是距离和高度减去各自的均值
mistake.wrong-linkage: 误用了{variant}。单链接取最近的点对，全链接取最远的，平均链接取所有点对的平均。
mistake.wrong-linkage.any: 别的链接方式
mistake.wrong-pair-count: 把总和除以了 $m + n$。两个簇各有 $m$ 和 $n$ 个点时，共有 $m × n$ 对。
mistake.ward-total: 写成了合并后整个簇的误差平方和。Ward 距离是增量：要减去原来两个簇的误差平方和。
