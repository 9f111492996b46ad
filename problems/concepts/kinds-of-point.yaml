title:
  en: Core, border and noise
  zh: 核心点、边界点与噪声点
method: choice
topic: dbscan
text:
  en: In DBSCAN, P has fewer than MinPts points within eps, and one of them is a core point. What is P?
  zh: 在 DBSCAN 中，P 的 eps 邻域内的点少于 MinPts 个，但其中有一个核心点。P 是什么点？
options:
  A:
    en: A core point, like its neighbour
    zh: 核心点，与它的近邻一样
  B:
    en: A noise point, in no cluster
    zh: 噪声点，不属于任何簇
  C:
    en: A border point, in no cluster
    zh: 边界点，不属于任何簇
  D:
    en: A border point, in a cluster
    zh: 边界点，属于某个簇
why:
  A:
    en: Being core needs MinPts points in its own neighbourhood.
    zh: 核心点要求自己的邻域内至少有 MinPts 个点。
  B:
    en: Noise is neither core nor within eps of a core point.
    zh: 噪声点既不是核心点，也不在任何核心点的邻域内。
  C:
    en: Border points do belong to clusters. Only noise is left out.
    zh: 边界点是属于簇的，只有噪声点不属于任何簇。
  D:
    en: It joins a core neighbour's cluster, but the cluster does not grow through it.
    zh: 它加入相邻核心点的簇，但簇不会经由它继续扩展。
answer: D
