title:
  en: An empty cluster
  zh: 空簇
method: choice
topic: kmeans
text:
  en: In a round of K-means, no point is assigned to one centroid. Which is a usual remedy that keeps k clusters?
  zh: K均值的某一轮中，有一个质心没有分到任何点。哪种常用的处理方法能保持 k 个簇？
options:
  A:
    en: Move it to the origin of the axes
    zh: 把它移到坐标原点
  B:
    en: Move it to the worst-served point
    zh: 把它移到离所属质心最远的点
  C:
    en: Move it to the mean of its own points
    zh: 把它移到自己所含各点的均值处
  D:
    en: Move it onto the nearest other centroid
    zh: 把它移到最近的另一个质心上
why:
  A:
    en: The origin may be far from all the data, so the cluster may stay empty.
    zh: 原点可能远离所有数据，这个簇可能仍然是空的。
  B:
    en: The point farthest from its own centroid adds most to the SSE, and its error drops to zero.
    zh: 离所属质心最远的点对 SSE 的贡献最大，这样它的误差就降为零。
  C:
    en: It has none, so that mean is 0/0.
    zh: 它不含任何点，均值是 0/0。
  D:
    en: Two centroids in one place tie for every point, which separates nothing.
    zh: 两个质心重合后，对每个点都并列，起不到划分的作用。
answer: B
