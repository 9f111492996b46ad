title:
  en: The second centroid of K-means++
  zh: K-means++ 的第二个质心
method: choice
topic: kmeans++
text:
  en: K-means++ has picked its first centroid at random. How does it pick the second?
  zh: K-means++ 已随机选出第一个质心。它如何选第二个？
options:
  A:
    en: It always takes the point that is farthest from the first pick
    zh: 总是选取离第一个质心最远的那个点
  B:
    en: At random, with the same probability for every other point
    zh: 随机选取，其余每个点的概率都相同
  C:
    en: At random, weighted by plain distance to the nearest pick
    zh: 随机选取，概率与到最近已选质心的距离成正比
  D:
    en: At random, weighted by squared distance to the nearest pick
    zh: 随机选取，概率与到最近已选质心的距离平方成正比
why:
  A:
    en: That is farthest-first, which involves no chance and is drawn to outliers.
    zh: 这是最大最小距离法，它没有随机性，而且容易选中离群点。
  B:
    en: That is the plain random start, which often puts two centroids in one cluster.
    zh: 这是普通的随机初始化，常会把两个质心放进同一个簇。
  C:
    en: The weights are squared distances, which match each point's share of the SSE.
    zh: 权重是距离的平方，与各点对 SSE 的贡献一致。
  D:
    en: A point has probability D² / Σ D², so far points are likely but never certain.
    zh: 每个点被选中的概率是 D² / Σ D²，远处的点更可能被选中，但并非必然。
answer: D
