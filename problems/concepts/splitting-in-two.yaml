title:
  en: How bisecting K-means works
  zh: 二分K均值如何工作
method: choice
topic: bisecting
text:
  en: How does bisecting K-means reach k clusters?
  zh: 二分K均值如何得到 k 个簇？
options:
  A:
    en: It splits every cluster in two in each round
    zh: 每一轮把所有簇都一分为二
  B:
    en: It merges the two nearest clusters each time
    zh: 每次合并最近的两个簇
  C:
    en: It finds k by a binary search on the SSE
    zh: 对 SSE 做二分查找来确定 k
  D:
    en: It splits one cluster at a time by 2-means
    zh: 每次用 2-均值分裂一个簇
why:
  A:
    en: That could give only 2, 4, 8, … clusters. One cluster is chosen, often the one with the largest SSE.
    zh: 那样只能得到 2、4、8……个簇。实际上每次只选一个簇，通常是 SSE 最大的。
  B:
    en: That is agglomerative clustering, which works from the bottom up.
    zh: 那是自底向上的凝聚层次聚类。
  C:
    en: The name is about halving clusters; k is given.
    zh: “二分”指的是把簇分成两个，k 是给定的。
  D:
    en: After k − 1 splits there are k clusters. Each split needs only two seeds and can be tried several times, so the start matters less.
    zh: 分裂 k − 1 次就得到 k 个簇。每次只需两个初始质心，还可以多试几次，所以受起点的影响较小。
answer: D
