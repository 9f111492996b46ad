title:
  en: Three similarity graphs
  zh: 三种相似图
method: choice
topic: spectral
text:
  en: Which graph for spectral clustering gives every point at least k edges, even in a sparse region?
  zh: 谱聚类的哪种图能保证每个点至少有 k 条边，即使它位于稀疏区域？
options:
  A:
    en: The mutual k-nearest-neighbour graph
    zh: 互 k 近邻图
  B:
    en: The k-nearest-neighbour graph
    zh: k 近邻图
  C:
    en: The ε-neighbourhood graph
    zh: ε 邻域图
  D:
    en: The Gaussian graph, less its weak edges
    zh: 去掉弱边后的高斯全连接图
why:
  A:
    en: Both ends must list each other, so a point has at most k edges, and may have none.
    zh: 要求两端互为近邻，所以每个点至多有 k 条边，也可能一条都没有。
  B:
    en: Each point is joined to its own k nearest, however far off they are.
    zh: 每个点都与自己最近的 k 个点相连，不论它们有多远。
  C:
    en: One radius serves everywhere, so a point in a sparse region may be isolated.
    zh: 各处使用同一个半径，稀疏区域的点可能成为孤立点。
  D:
    en: A threshold on Gaussian weights is a threshold on distance, as in the ε-graph.
    zh: 对高斯权重设阈值就是对距离设阈值，与 ε 邻域图一样。
answer: B
