title:
  en: Reading a silhouette
  zh: 读懂轮廓系数
method: choice
topic: silhouette
text:
  en: A point has the silhouette −0.4. What does that say?
  zh: 某点的轮廓系数为 −0.4。这说明什么？
options:
  A:
    en: It lies midway between two clusters
    zh: 它位于两个簇的正中间
  B:
    en: It lies deep inside a well-separated cluster
    zh: 它位于一个分离良好的簇的深处
  C:
    en: On average it is nearer another cluster
    zh: 平均而言它离另一个簇更近
  D:
    en: It is the only point in its cluster
    zh: 它是所在簇中唯一的点
why:
  A:
    en: Then a ≈ b, and the silhouette is near 0.
    zh: 那时 a ≈ b，轮廓系数接近 0。
  B:
    en: Then a is far below b, and the silhouette is near 1.
    zh: 那时 a 远小于 b，轮廓系数接近 1。
  C:
    en: s = (b − a)/max(a, b) is negative when a, the mean distance within its cluster, exceeds b.
    zh: 当簇内平均距离 a 大于 b 时，s = (b − a)/max(a, b) 为负。
  D:
    en: A singleton's silhouette is set to 0.
    zh: 单点簇的轮廓系数规定为 0。
answer: C
