title:
  en: The M-step
  zh: M步做什么
method: choice
topic: gmm
text:
  en: How does the M-step find a component's new mean?
  zh: M步如何求一个分量的新均值？
options:
  A:
    en: It averages the points for which it is the likeliest
    zh: 对最可能属于该分量的那些点求平均
  B:
    en: It averages all points, weighted by its density
    zh: 以该分量的密度为权重，对所有点求平均
  C:
    en: It takes the point with the largest responsibility
    zh: 取责任度最大的那个点
  D:
    en: It averages all points, weighted by responsibility
    zh: 以责任度为权重，对所有点求平均
why:
  A:
    en: That is hard assignment, which throws the probabilities away.
    zh: 那是硬分配，丢掉了概率信息。
  B:
    en: A density ignores the other components' claims on the point.
    zh: 密度没有考虑其他分量对该点的竞争。
  C:
    en: The mean need not be a data point.
    zh: 均值不必是数据点。
  D:
    en: μ = Σ γx / Σ γ. Every point counts, as far as it belongs to this component.
    zh: μ = Σ γx / Σ γ。每个点都按它属于该分量的程度计入。
answer: D
