title:
  en: What K-means++ gains
  zh: K-means++ 的好处
method: choice
topic: kmeans++
text:
  en: What does K-means++ offer over a uniformly random start?
  zh: 与均匀随机的初始化相比，K-means++ 有什么好处？
options:
  A:
    en: Seeds that tend to lie far apart
    zh: 初始质心往往彼此远离
  B:
    en: The global optimum, every time
    zh: 每次都能得到全局最优
  C:
    en: The same result on every run
    zh: 每次运行的结果都相同
  D:
    en: A good value of k, found as it goes
    zh: 能顺便确定合适的 k
why:
  A:
    en: Points near an earlier pick get little weight. The expected SSE is within a factor O(log k) of the best.
    zh: 靠近已选质心的点权重很小。SSE 的期望不超过最优值的 O(log k) 倍。
  B:
    en: It makes a bad start less likely, but not impossible.
    zh: 它降低了起点很差的可能性，但不能完全避免。
  C:
    en: Its picks are still random.
    zh: 它的选取仍然是随机的。
  D:
    en: It must be told k, and picks that many seeds.
    zh: 必须事先给定 k，它只是选出这么多个初始质心。
answer: A
