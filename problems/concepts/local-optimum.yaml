title:
  en: Two runs, two answers
  zh: 两次运行，两个结果
method: choice
topic: kmeans
text:
  en: Two runs of K-means on the same data, with the same k, converge to different SSEs. What is the likely reason?
  zh: 对同一数据、同一个 k 运行两次K均值，收敛后的 SSE 不同。最可能的原因是什么？
options:
  A:
    en: One of them needed more rounds
    zh: 其中一次的迭代轮数不够
  B:
    en: They numbered the clusters differently
    zh: 两次对簇的编号不同
  C:
    en: One of them has made an arithmetic error
    zh: 其中一次算错了
  D:
    en: They began from different centroids
    zh: 两次的初始质心不同
why:
  A:
    en: Both have converged, so more rounds would change nothing.
    zh: 两次都已收敛，再迭代也不会有变化。
  B:
    en: Renumbering does not change the SSE.
    zh: 重新编号不会改变 SSE。
  C:
    en: "Both may be right: convergence does not promise the global optimum."
    zh: 两次都可能没算错：收敛并不保证达到全局最优。
  D:
    en: K-means only goes downhill, so the start decides which local optimum it reaches.
    zh: K均值只会使 SSE 下降，所以起点决定了它落入哪个局部最优。
answer: D
