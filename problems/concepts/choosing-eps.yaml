title:
  en: Choosing eps
  zh: 如何选 eps
method: choice
topic: dbscan
text:
  en: Each point's distance to its k-th nearest neighbour is sorted and plotted. Where is a good eps?
  zh: 把每个点到第 k 近邻的距离排序后画成曲线。合适的 eps 在哪里？
options:
  A:
    en: At the largest value on the curve
    zh: 在曲线的最大值处
  B:
    en: At the smallest value on the curve
    zh: 在曲线的最小值处
  C:
    en: At the knee, where it turns steep
    zh: 在曲线开始变陡的拐点处
  D:
    en: At the median, halfway along it
    zh: 在曲线正中的中位数处
why:
  A:
    en: Every point would be core, so nothing would be noise and clusters might merge.
    zh: 那样每个点都是核心点，没有噪声，各簇还可能连成一片。
  B:
    en: Hardly any point would be core, so nearly all would be noise.
    zh: 那样几乎没有核心点，绝大多数点都成了噪声。
  C:
    en: Points in clusters have small, similar k-distances. Those past the knee lie in sparse regions.
    zh: 簇内各点的 k-距离小而相近，拐点之后的点位于稀疏区域。
  D:
    en: That makes half the points core, whatever the data look like.
    zh: 那样不论数据如何，总有一半的点是核心点。
answer: C
