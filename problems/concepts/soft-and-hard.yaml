title:
  en: Reading responsibilities
  zh: 责任度的含义
method: choice
topic: gmm
text:
  en: A point has the responsibilities 0.7 and 0.3 in a mixture of two Gaussians. What does 0.7 mean?
  zh: 在两个高斯分量的混合模型中，某点的责任度为 0.7 和 0.3。0.7 表示什么？
options:
  A:
    en: The density of component 1 at the point
    zh: 分量 1 在该点处的概率密度
  B:
    en: The share of all points in component 1
    zh: 分量 1 在全部点中所占的比例
  C:
    en: The chance that component 1 produced it
    zh: 该点来自分量 1 的概率
  D:
    en: Its relative distance from the first mean
    zh: 该点到第一个均值的相对距离
why:
  A:
    en: Densities need not add up to 1. They must be weighted and normalised first.
    zh: 各密度之和不必为 1，要先加权再归一化。
  B:
    en: That is the mixing weight, which is the same for every point.
    zh: 那是混合系数，它对每个点都相同。
  C:
    en: It is the posterior probability given the point. This is soft assignment; taking the larger one makes it hard.
    zh: 这是给定该点后的后验概率，即软分配；取较大者就得到硬分配。
  D:
    en: A responsibility also depends on the variances and weights, and tends to fall with distance.
    zh: 责任度还取决于方差和混合系数，而且通常距离越远越小。
answer: C
