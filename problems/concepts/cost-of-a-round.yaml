title:
  en: The cost of a round
  zh: 一轮迭代的代价
method: choice
topic: kmeans
text:
  en: What is the time for one round of K-means on n points in d dimensions?
  zh: 对 d 维空间中的 n 个点，K均值一轮迭代的时间复杂度是多少？
options:
  A:
    en: O(n²d)
    zh: O(n²d)
  B:
    en: O(nkd)
    zh: O(nkd)
  C:
    en: O(nd)
    zh: O(nd)
  D:
    en: O(k²d)
    zh: O(k²d)
why:
  A:
    en: That is for all pairs of points. K-means measures only to centroids.
    zh: 这是计算所有点对的代价。K均值只计算点到质心的距离。
  B:
    en: There are n × k distances, each over d coordinates. The update adds only O(nd).
    zh: 共有 n × k 个距离，每个涉及 d 个坐标。更新质心只需再加 O(nd)。
  C:
    en: That covers the update, but each point must also be compared with all k centroids.
    zh: 这只是更新质心的代价，每个点还要与全部 k 个质心比较。
  D:
    en: Every point must be looked at, so n must appear.
    zh: 每个点都要处理，所以复杂度中必须有 n。
answer: B
