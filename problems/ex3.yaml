title: {en: A Gaussian mixture against K-means, zh: 高斯混合模型与K均值}
method: recall
topic: gmm
text:
  en: When does a Gaussian mixture model cluster better than K-means? In what sense is K-means a limit of it? When would you stay with K-means?
  zh: 高斯混合模型在什么情况下比K均值聚类效果更好？在什么意义下K均值是它的极限？什么时候仍应选用K均值？
answer:
  en: |
    It does better in three cases.
    1. Elliptical clusters: each component has its own covariance matrix.
    2. Unequal spreads or sizes: each has its own variance and weight.
    3. Overlapping clusters: a point is shared, with a probability for each.
    A mixture is also a model of the data, so new points can be sampled from it.
    For the limit, give every component the same covariance σ²I and let σ² go to 0. A responsibility is proportional to π·exp(−‖x − μ‖²/(2σ²)), so it goes to 1 for the nearest mean and to 0 for the others. The E-step becomes assignment to the nearest centroid, and the M-step takes the plain mean of each cluster.
    Stay with K-means where the clusters are round and alike, where the data are huge, or where speed matters.
  zh: |
    以下三种情况效果更好。
    1. 椭圆形的簇：每个分量有自己的协方差矩阵。
    2. 簇的离散程度或大小不同：每个分量有自己的方差和混合系数。
    3. 簇相互重叠：一个点可按概率分属多个簇。
    混合模型还是数据的生成模型，可以从中抽样出新的点。
    取极限时，令所有分量的协方差都为 σ²I，并让 σ² 趋于 0。责任度与 π·exp(−‖x − μ‖²/(2σ²)) 成正比，所以最近均值的责任度趋于 1，其余趋于 0。于是E步变成把点分给最近的质心，M步变成求各簇的普通均值。
    各簇呈球形且彼此相似、数据量很大，或者看重速度时，仍应选用K均值。
