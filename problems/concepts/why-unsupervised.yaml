title:
  en: Why clustering is unsupervised
  zh: 聚类为何是无监督学习
method: choice
topic: centre
text:
  en: What makes clustering an unsupervised task?
  zh: 为什么说聚类是无监督学习？
options:
  A:
    en: It needs no parameters from the user
    zh: 不需要用户设定任何参数
  B:
    en: It is given no class labels to learn from
    zh: 没有可供学习的类别标签
  C:
    en: It has no objective function to optimise
    zh: 没有要优化的目标函数
  D:
    en: It finds the number of clusters by itself
    zh: 能自动确定簇的个数
why:
  A:
    en: Most methods need some, such as k or eps. Supervision is about labels.
    zh: 多数方法都需要参数，如 k 或 eps。“监督”指的是标签。
  B:
    en: The groups come from the data's own similarities. Labels, if there are any, only judge the result afterwards.
    zh: 分组完全依据数据自身的相似性。即使有标签，也只用于事后评价。
  C:
    en: K-means minimises the SSE, and EM raises the likelihood. Both are unsupervised.
    zh: K均值最小化 SSE，EM 提高似然，两者都是无监督的。
  D:
    en: K-means must be told k, and is unsupervised all the same.
    zh: K均值必须给定 k，但它仍是无监督的。
answer: B
