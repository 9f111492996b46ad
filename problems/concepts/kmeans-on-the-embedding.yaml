title:
  en: K-means on the embedding
  zh: 在嵌入上做K均值
method: choice
topic: spectral
text:
  en: K-means fails on two rings, yet spectral clustering ends with K-means and succeeds. Why?
  zh: K均值分不开两个圆环，而谱聚类最后一步也是K均值，却能成功。为什么？
options:
  A:
    en: The eigenvectors give it better seeds
    zh: 特征向量提供了更好的初始质心
  B:
    en: Each ring maps to a tight clump
    zh: 每个环被映射成紧密的一团
  C:
    en: The data are turned to their main axes
    zh: 数据被旋转到了主轴方向
  D:
    en: Noise is removed beforehand
    zh: 事先去除了噪声点
why:
  A:
    en: No seeds would separate the rings in their own coordinates.
    zh: 在原来的坐标下，任何初始质心都分不开两个环。
  B:
    en: The first eigenvectors are nearly constant on each well-connected part of the graph, so a ring's rows nearly coincide.
    zh: 前几个特征向量在图的每个紧密连通的部分上近似为常数，所以同一个环的各行几乎重合。
  C:
    en: That is PCA. Rotated rings are still rings.
    zh: 那是主成分分析。圆环旋转之后仍是圆环。
  D:
    en: No point is removed, and K-means fails on clean rings too.
    zh: 没有任何点被去除，而且K均值对无噪声的圆环同样会失败。
answer: B
