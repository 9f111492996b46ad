title:
  en: Why the SSE never rises
  zh: SSE 为何不会上升
method: choice
topic: kmeans
text:
  en: Why can a round of K-means never raise the SSE?
  zh: 为什么K均值的一轮迭代不会使 SSE 上升？
options:
  A:
    en: Every point ends up nearer to its own centroid
    zh: 每个点都会离自己的质心更近
  B:
    en: A round that raises the SSE is undone
    zh: 使 SSE 上升的那一轮会被撤销
  C:
    en: Each step is best, given the other's result
    zh: 每一步都在另一步的结果下取最优
  D:
    en: The SSE is convex, with a single minimum
    zh: SSE 是凸函数，只有一个极小值
why:
  A:
    en: A centroid may move away from some of its points. Only the sum cannot rise.
    zh: 质心可能远离簇内的某些点，不会上升的只是总和。
  B:
    en: Nothing is ever undone; the algorithm need not even compute the SSE.
    zh: 算法从不撤销任何一步，甚至不必计算 SSE。
  C:
    en: With centroids fixed, the nearest one is best for each point. With clusters fixed, the mean is best for each cluster.
    zh: 质心固定时，每个点选最近的质心最优；簇固定时，每个簇取均值最优。
  D:
    en: It is not convex in all the centroids together, and often has several local minima.
    zh: 对全部质心而言它不是凸函数，常有多个局部极小值。
answer: C
