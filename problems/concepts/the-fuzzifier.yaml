title:
  en: What the fuzzifier does
  zh: 模糊指数的作用
method: choice
topic: fuzzy-cmeans
text:
  en: In fuzzy c-means with two clusters, the fuzzifier m is made very large. What happens to the memberships?
  zh: 在两个簇的模糊C均值中，把模糊指数 m 取得很大，隶属度会怎样？
options:
  A:
    en: They come close to 0 or 1
    zh: 趋近于 0 或 1
  B:
    en: They come close to one half
    zh: 趋近于二分之一
  C:
    en: They no longer add up to 1
    zh: 总和不再是 1
  D:
    en: They stay as they were
    zh: 保持不变
why:
  A:
    en: That happens as m falls towards 1, where the method becomes K-means.
    zh: 那是 m 趋于 1 时的情形，此时算法就是K均值。
  B:
    en: The power 2/(m − 1) on the ratio of distances goes to 0, so near and far centroids count alike.
    zh: 距离之比的指数 2/(m − 1) 趋于 0，远近质心的作用就没有差别了。
  C:
    en: They are divided by their total, so they add up to 1 for every m.
    zh: 隶属度经过归一化，无论 m 取多少，总和都是 1。
  D:
    en: m weights the centroids' update, and it also sets how fast membership falls with distance.
    zh: m 不只影响质心的更新，也决定隶属度随距离下降的快慢。
answer: B
