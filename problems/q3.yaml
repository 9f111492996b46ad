title:
  en: The best representative of a cluster
  zh: 簇的最佳代表点
method: choice
topic: centre
text:
  en: Which representative of a cluster makes the sum of squared Euclidean distances to its points smallest?
  zh: 用哪个点代表一个簇，能使它到簇内各点的欧氏距离平方和最小？
options:
  A:
    en: The coordinate-wise median
    zh: 各坐标的中位数
  B:
    en: The medoid of the cluster
    zh: 簇的中心点（medoid）
  C:
    en: The coordinate-wise mean
    zh: 各坐标的均值
  D:
    en: The midpoint of the farthest pair
    zh: 最远点对的中点
why:
  A:
    en: The median minimises the sum of Manhattan distances. For 0, 1, 8 it is 1, and the squares add up to 50.
    zh: 中位数最小化的是曼哈顿距离之和。对 0、1、8，中位数是 1，平方和为 50。
  B:
    en: A medoid must be one of the points, so it does as well as the mean only when the mean is a data point.
    zh: 中心点必须是数据点，只有当均值恰好是数据点时，它才可能与均值一样好。
  C:
    en: The gradient of Σ ‖x − c‖² is −2 Σ (x − c), which is zero only at the mean. For 0, 1, 8 the mean 3 gives 38.
    zh: Σ ‖x − c‖² 的梯度是 −2 Σ (x − c)，只在均值处为零。对 0、1、8，均值是 3，平方和为 38。
  D:
    en: It ignores every other point. For 0, 1, 8 it is 4, and the squares add up to 41.
    zh: 它忽略了其余所有点。对 0、1、8，中点是 4，平方和为 41。
answer: C
