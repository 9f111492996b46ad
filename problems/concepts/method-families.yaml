title:
  en: Families of methods
  zh: 聚类方法的类别
method: choice
topic: gmm
text:
  en: Which list gives a partitional, a model-based, a hierarchical and a density-based method, in that order?
  zh: 哪一项依次是划分式、基于模型、层次式和基于密度的方法？
options:
  A:
    en: K-means, GMM, complete link, DBSCAN
    zh: K均值、GMM、全链接、DBSCAN
  B:
    en: K-means, DBSCAN, complete link, GMM
    zh: K均值、DBSCAN、全链接、GMM
  C:
    en: Complete link, GMM, K-means, DBSCAN
    zh: 全链接、GMM、K均值、DBSCAN
  D:
    en: GMM, K-means, DBSCAN, complete link
    zh: GMM、K均值、DBSCAN、全链接
why:
  A:
    en: K-means splits the data once, a GMM fits a distribution, complete link builds a tree, and DBSCAN grows dense regions.
    zh: K均值对数据做一次划分，GMM 拟合概率分布，全链接构造一棵树，DBSCAN 扩展稠密区域。
  B:
    en: A GMM has densities, but it is model-based. DBSCAN assumes no distribution.
    zh: GMM 虽然用到概率密度，却属于基于模型的方法。DBSCAN 不假设任何分布。
  C:
    en: K-means gives one flat partition. The nested clusters come from complete link.
    zh: K均值只给出单层的划分，嵌套的簇来自全链接。
  D:
    en: DBSCAN builds no tree, and complete link counts no neighbours.
    zh: DBSCAN 不构造树，全链接也不统计近邻个数。
answer: A
