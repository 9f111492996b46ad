title:
  en: Why BIRCH keeps sums
  zh: BIRCH 为什么保存和
method: choice
topic: cluster-features
text:
  en: BIRCH and BFR keep each cluster's count, sums and sums of squares, and not its centroid and variances. Why?
  zh: BIRCH 和 BFR 对每个簇保存点数、线性和与平方和，而不是质心和方差。为什么？
options:
  A:
    en: They take less memory
    zh: 它们占用的内存更少
  B:
    en: Adding a point or merging two clusters is then plain addition
    zh: 这样加入一个点或合并两个簇时只需做加法
  C:
    en: The points can be recovered from them
    zh: 由它们可以还原出各个点
  D:
    en: They are not affected by outliers
    zh: 它们不受离群点的影响
why:
  A:
    en: A count, a centroid and the variances are 2d + 1 numbers too.
    zh: 点数、质心和各方差同样是 2d + 1 个数。
  B:
    en: The feature of a union is the sum of the features, and the centroid and variances follow from it exactly.
    zh: 并集的聚类特征就是各聚类特征之和，由它可以精确求出质心和方差。
  C:
    en: Many different sets of points have the same feature.
    zh: 许多不同的点集有相同的聚类特征。
  D:
    en: A far point changes the sums, and the squares still more.
    zh: 远处的点会改变线性和，对平方和的影响更大。
answer: B
