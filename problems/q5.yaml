title:
  en: Membership probabilities
  zh: 隶属概率
method: choice
topic: gmm
text:
  en: Each customer is to get a probability of belonging to each cluster. Which method gives this directly?
  zh: 现要给出每位顾客属于各个簇的概率。哪种方法能直接给出？
options:
  A:
    en: K-means, run to convergence
    zh: 运行到收敛的K均值
  B:
    en: A Gaussian mixture model
    zh: 高斯混合模型
  C:
    en: A dendrogram cut at one height
    zh: 在某一高度切割树状图
  D:
    en: K-means with a K-means++ start
    zh: 用 K-means++ 初始化的K均值
why:
  A:
    en: "K-means makes hard assignments: each point belongs wholly to its nearest centroid."
    zh: K均值是硬分配：每个点完全属于最近的质心。
  B:
    en: Its responsibilities are posterior probabilities, one for each component, and they add up to 1 for each point.
    zh: 它的责任度就是后验概率，每个分量一个，且每个点的责任度之和为 1。
  C:
    en: A cut gives a partition, with each point in exactly one cluster.
    zh: 切割得到的是一个划分，每个点恰好属于一个簇。
  D:
    en: Its probabilities only choose the starting centroids. The assignments are still hard ones.
    zh: 其中的概率只用来选初始质心，得到的仍是硬分配。
answer: B
