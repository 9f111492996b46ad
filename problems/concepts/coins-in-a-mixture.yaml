title:
  en: The binomial coefficient in EM
  zh: EM 中的二项式系数
method: choice
topic: bernoulli-mixture
text:
  en: One of two coins is tossed ten times. You leave the binomial coefficient out of both densities. What changes?
  zh: 从两枚硬币中取一枚抛十次。如果两个概率密度都不乘二项式系数，什么会改变？
options:
  A:
    en: The responsibilities
    zh: 责任度
  B:
    en: The new chances of heads
    zh: 更新后的正面概率
  C:
    en: The log-likelihood
    zh: 对数似然
  D:
    en: Nothing at all
    zh: 什么都不变
why:
  A:
    en: The coefficient is the same for both coins, so it cancels in their ratio.
    zh: 这个系数对两枚硬币相同，在比值中会约掉。
  B:
    en: They come from the responsibilities and the counts, and neither changes.
    zh: 它们由责任度和正面次数算出，而这两者都不变。
  C:
    en: Each total density loses a factor, so the log-likelihood shifts by a constant. EM takes the same path.
    zh: 每个总密度都少了一个因子，对数似然相差一个常数，但 EM 的迭代过程不变。
  D:
    en: The parameters stay the same, but the densities, and so the likelihood, do not.
    zh: 参数不变，但概率密度变了，似然也随之改变。
answer: C
