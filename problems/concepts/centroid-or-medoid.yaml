title:
  en: Centroid and medoid
  zh: 质心与中心点
method: choice
topic: kmedoids
text:
  en: Only a matrix of distances between the objects is known. Which centre of a cluster can be read from it?
  zh: 只知道对象之间的距离矩阵。由它可以直接得到簇的哪种中心？
options:
  A:
    en: The centroid, the mean of the members
    zh: 质心，它是各成员的均值
  B:
    en: The medoid, a member of the cluster
    zh: 中心点，它是簇的一个成员
  C:
    en: Both, since they are the same point
    zh: 两者都行，它们是同一个点
  D:
    en: Neither, without coordinates
    zh: 没有坐标，两者都不行
why:
  A:
    en: A mean adds coordinates, and the matrix gives none.
    zh: 求均值要把坐标相加，而矩阵没有给出坐标。
  B:
    en: It is the member with the least summed distance to the others, which is a row sum of the matrix.
    zh: 它是到其余成员距离之和最小的成员，只需对矩阵的行求和。
  C:
    en: For 0, 1, 8 the centroid is 3 and the medoid is 1.
    zh: 对 0、1、8，质心是 3，中心点是 1。
  D:
    en: A medoid needs distances only, which is why K-medoids works on a matrix.
    zh: 中心点只需要距离，所以K中心点算法能用于距离矩阵。
answer: B
