title:
  en: The memory for a hierarchy
  zh: 层次聚类的空间开销
method: choice
topic: agglomerative
text:
  en: Standard agglomerative clustering is given ten times as many points. About how much more memory does it need?
  zh: 点数变为原来的十倍时，标准的凝聚层次聚类所需内存大约变为多少倍？
options:
  A:
    en: 10 times as much
    zh: 10 倍
  B:
    en: 1000 times as much
    zh: 1000 倍
  C:
    en: About 30 times as much
    zh: 约 30 倍
  D:
    en: 100 times as much
    zh: 100 倍
why:
  A:
    en: The points and the tree grow so, but the distance matrix grows faster.
    zh: 数据和树是这样增长的，但距离矩阵增长得更快。
  B:
    en: O(n³) is the time of the naive algorithm, not its memory.
    zh: O(n³) 是朴素算法的时间复杂度，不是空间复杂度。
  C:
    en: Growth near n log n would need a method that avoids the full matrix.
    zh: 要想接近 n log n 的增长，必须避免保存整个矩阵。
  D:
    en: It keeps n(n − 1)/2 distances, which is O(n²).
    zh: 它要保存 n(n − 1)/2 个距离，即 O(n²)。
answer: D
