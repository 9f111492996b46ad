title:
  en: Choosing a kernel's width
  zh: 选择核的带宽
method: choice
topic: kernel-density
text:
  en: You choose σ for a kernel density estimate by the likelihood of the data. Why is each point left out of its own estimate?
  zh: 按数据的似然为核密度估计选择 σ。为什么估计每个点的密度时要去掉它自己？
options:
  A:
    en: Otherwise the estimate would not integrate to 1
    zh: 否则估计的积分不等于 1
  B:
    en: Otherwise the widest kernel would always win
    zh: 否则最宽的核总是似然最大
  C:
    en: Otherwise outliers would have a density of 0
    zh: 否则离群点的密度为 0
  D:
    en: Otherwise the narrowest kernel would always win
    zh: 否则最窄的核总是似然最大
why:
  A:
    en: A mean of Gaussians integrates to 1, however many there are.
    zh: 不论有多少个高斯核，其平均的积分都是 1。
  B:
    en: A very wide kernel gives every point a low density.
    zh: 很宽的核使每个点的密度都很低。
  C:
    en: A Gaussian is never 0, and a point's own kernel raises its density.
    zh: 高斯函数不会为 0，而且点自己的核会抬高它的密度。
  D:
    en: As σ shrinks, a point's own kernel grows without bound at that point.
    zh: σ 越小，点自己的核在该点处就越高，没有上界。
answer: D
