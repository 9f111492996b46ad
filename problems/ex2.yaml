title:
  en: Is it a core point?
  zh: 它是核心点吗？
method: choice
topic: dbscan
text:
  en: In DBSCAN with eps = 0.5, exactly two other points lie within eps of P. Is P a core point when MinPts = 3? And when MinPts = 4?
  zh: 在 eps = 0.5 的 DBSCAN 中，与 P 的距离不超过 eps 的其他点恰有两个。MinPts = 3 时 P 是核心点吗？MinPts = 4 时呢？
options:
  A:
    en: Core when MinPts = 3, but not when MinPts = 4
    zh: MinPts = 3 时是核心点，MinPts = 4 时不是
  B:
    en: Not core when MinPts = 3, nor when MinPts = 4
    zh: MinPts = 3 时不是核心点，MinPts = 4 时也不是
  C:
    en: Core when MinPts = 3, and also when MinPts = 4
    zh: MinPts = 3 时是核心点，MinPts = 4 时也是
  D:
    en: It depends on whether its neighbours are core
    zh: 取决于它的近邻是不是核心点
why:
  A:
    en: P counts itself, so its neighbourhood holds 3 points. That reaches 3, but not 4.
    zh: P 自身也计入，所以邻域内有 3 个点，达到 3 但不足 4。
  B:
    en: This leaves P out of its own neighbourhood, or asks for more than MinPts where at least MinPts is enough.
    zh: 这是没有把 P 自身计入邻域，或者把“至少 MinPts 个”当成了“多于 MinPts 个”。
  C:
    en: Even with P itself there are only 3 points, which is fewer than 4.
    zh: 即使算上 P 自身也只有 3 个点，少于 4。
  D:
    en: That decides between border and noise. Being core depends on the count alone.
    zh: 那决定的是边界点还是噪声点。是否为核心点只取决于邻域内的点数。
answer: A
