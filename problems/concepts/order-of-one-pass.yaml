title:
  en: The order of one pass
  zh: 扫描的顺序
method: choice
topic: threshold
text:
  en: The points 0, 3 and 6 are clustered in one pass, with threshold 4 to each cluster's first point. Which order gives one cluster?
  zh: 对点 0、3、6 扫描一遍聚类，阈值为 4，到簇的距离以该簇的第一个点为准。哪种顺序只得到一个簇？
options:
  A:
    en: 0, then 3, then 6
    zh: 先 0，再 3，再 6
  B:
    en: 6, then 3, then 0
    zh: 先 6，再 3，再 0
  C:
    en: 3, then 0, then 6
    zh: 先 3，再 0，再 6
  D:
    en: 0, then 6, then 3
    zh: 先 0，再 6，再 3
why:
  A:
    en: 6 is 6 from the first point, so it starts a second cluster.
    zh: 6 到第一个点的距离是 6，所以新建一个簇。
  B:
    en: 0 is 6 from the first point, so it starts a second cluster.
    zh: 0 到第一个点的距离是 6，所以新建一个簇。
  C:
    en: Both 0 and 6 are 3 from the first point, which is within the threshold.
    zh: 0 和 6 到第一个点的距离都是 3，在阈值之内。
  D:
    en: 6 starts a second cluster, and clusters are never merged.
    zh: 6 新建了第二个簇，而簇不会再合并。
answer: C
