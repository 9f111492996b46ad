title:
  en: Clusters of varying density
  zh: 密度不同的簇
method: choice
topic: hdbscan
text:
  en: Two dense clusters lie close together, and a sparse one lies far off. Why may HDBSCAN find all three where DBSCAN cannot?
  zh: 两个稠密的簇靠得很近，远处还有一个稀疏的簇。为什么 HDBSCAN 可能找出全部三个，而 DBSCAN 不能？
options:
  A:
    en: It picks clusters from different values of eps
    zh: 它从不同的 eps 中挑选簇
  B:
    en: It searches for the one best eps for all the data
    zh: 它为全部数据搜索一个最佳的 eps
  C:
    en: It fits a separate variance to each cluster
    zh: 它为每个簇单独拟合方差
  D:
    en: It is told how many clusters to find
    zh: 它事先知道簇的个数
why:
  A:
    en: A small eps loses the sparse cluster, and a large one merges the dense two. HDBSCAN builds the tree over all eps and keeps the most stable clusters.
    zh: eps 小会丢掉稀疏的簇，eps 大会合并两个稠密的簇。HDBSCAN 对所有 eps 建树，保留最稳定的簇。
  B:
    en: There may be no single eps that suits all three.
    zh: 可能根本不存在同时适合三个簇的 eps。
  C:
    en: That is a Gaussian mixture. HDBSCAN fits no distribution.
    zh: 那是高斯混合模型。HDBSCAN 不拟合任何分布。
  D:
    en: It takes a least cluster size, not a number of clusters.
    zh: 它的参数是最小簇大小，而不是簇的个数。
answer: A
