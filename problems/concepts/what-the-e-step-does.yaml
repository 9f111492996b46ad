title:
  en: The E-step
  zh: E步做什么
method: choice
topic: gmm
text:
  en: What does the E-step of EM compute for a Gaussian mixture?
  zh: 对高斯混合模型，EM 的E步计算什么？
options:
  A:
    en: Responsibilities, from fixed parameters
    zh: 固定参数，求责任度
  B:
    en: Parameters, from fixed responsibilities
    zh: 固定责任度，求参数
  C:
    en: The nearest mean for each of the points
    zh: 每个点最近的均值
  D:
    en: The expected number of components
    zh: 分量个数的期望
why:
  A:
    en: Bayes' rule shares each point among the components. It is the soft form of the assignment in K-means.
    zh: 用贝叶斯公式把每个点分给各分量，相当于K均值分配步骤的软版本。
  B:
    en: That is the M-step.
    zh: 那是M步。
  C:
    en: That is the hard assignment of K-means, which ignores weights and variances.
    zh: 那是K均值的硬分配，没有考虑混合系数和方差。
  D:
    en: The number of components is fixed beforehand.
    zh: 分量的个数是事先给定的。
answer: A
