title:
  en: Which method for which data
  zh: 什么数据用什么方法
method: choice
topic: dbscan
text:
  en: GPS positions form winding streets of like density, with stray points between them. The number of streets is unknown. Which method suits best?
  zh: 一批 GPS 位置沿着若干条弯曲的街道分布，密度相近，街道之间散落着一些杂点，街道的条数未知。哪种方法最合适？
options:
  A:
    en: K-means
    zh: K均值
  B:
    en: Single link
    zh: 单链接
  C:
    en: GMM
    zh: GMM
  D:
    en: DBSCAN
    zh: DBSCAN
why:
  A:
    en: It needs k, makes convex clusters, and assigns every stray point.
    zh: 它需要给定 k，只能得到凸形的簇，而且会分配每一个杂点。
  B:
    en: It follows the shapes, but stray points can chain two streets together.
    zh: 它能适应这种形状，但杂点可能把两条街道连在一起。
  C:
    en: It needs the number of components, and an ellipse does not fit a winding street.
    zh: 它需要给定分量个数，而且椭圆无法拟合弯曲的街道。
  D:
    en: It follows any shape, needs no k, and leaves stray points out as noise.
    zh: 它能适应任意形状，不需要 k，还会把杂点作为噪声排除。
answer: D
