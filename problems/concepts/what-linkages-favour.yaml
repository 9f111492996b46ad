title:
  en: What each linkage favours
  zh: 各种链接方式的偏好
method: choice
topic: agglomerative
text:
  en: Which linkage best recovers two long, thin, winding clusters with a clear gap and no noise between them?
  zh: 两个细长弯曲的簇之间有明显的空隙，且没有噪声。哪种链接方式最能还原它们？
options:
  A:
    en: Single link
    zh: 单链接
  B:
    en: Complete link
    zh: 全链接
  C:
    en: Average link
    zh: 平均链接
  D:
    en: Ward's method
    zh: Ward 法
why:
  A:
    en: It follows chains of near neighbours, whatever their shape. A bridge of noise would fool it.
    zh: 它沿着近邻连成的链延伸，不受形状限制。但噪声点搭成的桥会误导它。
  B:
    en: It keeps diameters small, so it breaks long clusters into compact pieces.
    zh: 它倾向于保持较小的直径，会把细长的簇切成紧凑的几段。
  C:
    en: It is a compromise, but far pairs still count, so it leans to round clusters.
    zh: 它是一种折中，但远的点对仍然计入，所以偏向球形的簇。
  D:
    en: It keeps the SSE low, and favours round clusters of like size.
    zh: 它力求 SSE 最小，偏向大小相近的球形簇。
answer: A
