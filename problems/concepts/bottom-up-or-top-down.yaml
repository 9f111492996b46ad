title:
  en: Agglomerative and divisive
  zh: 凝聚与分裂
method: choice
topic: divisive
text:
  en: How does divisive clustering begin, and what does each step do?
  zh: 分裂层次聚类从什么状态开始？每一步做什么？
options:
  A:
    en: With n clusters; it merges two of them
    zh: 从 n 个簇开始，每步合并两个簇
  B:
    en: With k clusters; it reassigns the points
    zh: 从 k 个簇开始，每步重新分配各点
  C:
    en: With one cluster; it splits a cluster
    zh: 从一个簇开始，每步分裂一个簇
  D:
    en: With one point; it adds a neighbour
    zh: 从一个点开始，每步加入一个近邻
why:
  A:
    en: That is agglomerative clustering, from the bottom up.
    zh: 那是自底向上的凝聚层次聚类。
  B:
    en: That is a partitional method, such as K-means.
    zh: 那是K均值之类的划分式方法。
  C:
    en: It works from the top down, and n − 1 splits leave every point alone.
    zh: 它自顶向下进行，分裂 n − 1 次后每个点自成一簇。
  D:
    en: That is how DBSCAN grows a cluster.
    zh: 那是 DBSCAN 扩展簇的方式。
answer: C
