title:
  en: Why compare densities
  zh: 为什么要比较密度
method: choice
topic: knn-density
text:
  en: A data set has one tight cluster and one loose one. Why does the relative density find outliers better than the density?
  zh: 数据中有一个紧密的簇和一个松散的簇。为什么相对密度比密度更适合找离群点？
options:
  A:
    en: It does not depend on the choice of k
    zh: 它不依赖 k 的选择
  B:
    en: It always lies between 0 and 1
    zh: 它总在 0 和 1 之间
  C:
    en: It judges each point by its own region
    zh: 它按各点所在的区域来评判
  D:
    en: It needs fewer distances to be worked out
    zh: 它需要计算的距离更少
why:
  A:
    en: Both come from the k nearest neighbours.
    zh: 两者都来自 k 个最近邻。
  B:
    en: A point that is denser than its neighbours scores over 1.
    zh: 比近邻更稠密的点，得分大于 1。
  C:
    en: Every point of the loose cluster has a low density, but so have its neighbours, so it scores about 1.
    zh: 松散簇中每个点的密度都低，但它的近邻也一样，所以得分约为 1。
  D:
    en: 'It needs more: the neighbours'' densities too.'
    zh: 它需要的更多：还要算近邻的密度。
answer: C
