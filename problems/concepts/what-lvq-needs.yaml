title:
  en: LVQ beside K-means
  zh: LVQ 与K均值
method: choice
topic: lvq
text:
  en: Both K-means and LVQ stand for each cluster by a prototype. What does only LVQ need?
  zh: K均值和 LVQ 都用原型代表每个簇。只有 LVQ 需要的是什么？
options:
  A:
    en: The number of prototypes
    zh: 原型的个数
  B:
    en: A class for each point
    zh: 每个点的类别
  C:
    en: A start for the prototypes
    zh: 原型的初始位置
  D:
    en: A distance between points
    zh: 点之间的距离
why:
  A:
    en: K-means needs k too.
    zh: K均值也需要 k。
  B:
    en: The classes decide whether the nearest prototype moves towards the point or away.
    zh: 类别决定最近的原型是靠近该点还是远离。
  C:
    en: K-means needs initial centroids too.
    zh: K均值也需要初始质心。
  D:
    en: Both find the nearest prototype by a distance.
    zh: 两者都按距离找最近的原型。
answer: B
