title:
  en: Choosing among restarts
  zh: 多次运行中选哪一次
method: choice
topic: restarts
text:
  en: K-means is run ten times with the same k, from random starts. Which run should be kept?
  zh: 用同一个 k、不同的随机起点运行十次K均值。应保留哪一次的结果？
options:
  A:
    en: The one that took the fewest rounds
    zh: 迭代轮数最少的那一次
  B:
    en: The one with the lowest starting SSE
    zh: 初始 SSE 最小的那一次
  C:
    en: The one with the lowest final SSE
    zh: 最终 SSE 最小的那一次
  D:
    en: "None: average their centroids"
    zh: 都不保留，对各次的质心取平均
why:
  A:
    en: A run can settle quickly in a poor local optimum.
    zh: 一次运行可能很快就停在很差的局部最优上。
  B:
    en: A better start need not lead to a better end.
    zh: 起点较好，终点未必较好。
  C:
    en: All ten minimise the same SSE, so the lowest is the best found, though it may not be the global optimum.
    zh: 十次运行最小化的是同一个 SSE，所以最小的就是已找到的最好结果，但未必是全局最优。
  D:
    en: Cluster numbers mean nothing across runs, so the average mixes unrelated centroids.
    zh: 不同运行之间簇的编号没有对应关系，取平均会混合无关的质心。
answer: C
