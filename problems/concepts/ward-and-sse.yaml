title:
  en: Ward's method and the SSE
  zh: Ward 法与 SSE
method: choice
topic: agglomerative
text:
  en: Which two clusters does Ward's method merge at each step?
  zh: Ward 法每一步合并哪两个簇？
options:
  A:
    en: Those whose union has the smallest SSE
    zh: 合并所得的簇 SSE 最小的两个
  B:
    en: Those whose centroids are nearest together
    zh: 质心距离最近的两个
  C:
    en: Those with the least mean distance between them
    zh: 点对之间平均距离最小的两个
  D:
    en: Those whose merge adds least to the SSE
    zh: 合并后 SSE 增加最少的两个
why:
  A:
    en: That also counts the SSE that the two already had. Ward looks at the rise.
    zh: 这把两个簇原有的 SSE 也算了进去。Ward 法看的是增量。
  B:
    en: That is centroid link, which ignores the clusters' sizes.
    zh: 那是质心链接，它不考虑簇的大小。
  C:
    en: That is average link.
    zh: 那是平均链接。
  D:
    en: For sizes m and n, the rise is mn/(m + n) times the squared distance between the centroids. It is a greedy attack on the objective of K-means.
    zh: 若两簇大小为 m 和 n，增量等于 mn/(m + n) 乘以质心距离的平方。这是对K均值目标函数的贪心优化。
answer: D
