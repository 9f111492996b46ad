title:
  en: Zero eigenvalues
  zh: 零特征值
method: choice
topic: spectral
text:
  en: A graph's Laplacian has the eigenvalues 0, 0, 0, 2, 2, 3, 3. What follows?
  zh: 某图的拉普拉斯矩阵的特征值为 0、0、0、2、2、3、3。由此可知什么？
options:
  A:
    en: It has three connected components
    zh: 图有三个连通分量
  B:
    en: It has three isolated nodes
    zh: 图有三个孤立的节点
  C:
    en: It has four connected components
    zh: 图有四个连通分量
  D:
    en: It is connected, with three weak links
    zh: 图是连通的，但有三条弱边
why:
  A:
    en: Each component gives one zero, with an eigenvector that is constant on it and zero elsewhere.
    zh: 每个连通分量对应一个零特征值，其特征向量在该分量上为常数，在别处为零。
  B:
    en: Two separate edges and a triangle have these eigenvalues, and no isolated node.
    zh: 两条互不相连的边加一个三角形就有这些特征值，却没有孤立点。
  C:
    en: The zeros count the components, not the other eigenvalues.
    zh: 连通分量的个数等于零特征值的个数，而不是非零特征值的个数。
  D:
    en: A connected graph has exactly one zero. Weak links give small positive eigenvalues.
    zh: 连通图恰有一个零特征值，弱边只会产生较小的正特征值。
answer: A
