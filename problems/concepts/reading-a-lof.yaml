title:
  en: Reading a local outlier factor
  zh: 读懂局部离群因子
method: choice
topic: lof
text:
  en: A point has a local outlier factor of 1. What does that tell you?
  zh: 某点的局部离群因子为 1。这说明什么？
options:
  A:
    en: It is certain to be an outlier
    zh: 它一定是离群点
  B:
    en: It is as dense as its neighbours
    zh: 它与近邻一样稠密
  C:
    en: It lies in the densest cluster
    zh: 它位于最稠密的簇中
  D:
    en: It has exactly one neighbour
    zh: 它恰好有一个近邻
why:
  A:
    en: LOF is a ratio, not a probability. Outliers score well over 1.
    zh: LOF 是比值，不是概率。离群点的得分远大于 1。
  B:
    en: LOF is the neighbours' mean density over the point's own.
    zh: LOF 是近邻的平均密度除以该点自己的密度。
  C:
    en: A point inside a sparse, even cluster scores about 1 as well.
    zh: 稀疏而均匀的簇内部的点，得分也约为 1。
  D:
    en: Every point has at least k neighbours, whatever its score.
    zh: 不论得分多少，每个点都至少有 k 个近邻。
answer: B
