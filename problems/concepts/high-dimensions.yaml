title:
  en: Density in high dimensions
  zh: 高维空间中的密度
method: choice
topic: dbscan
text:
  en: Why does DBSCAN often do badly with hundreds of features?
  zh: 为什么属性多达数百个时，DBSCAN 的效果往往很差？
options:
  A:
    en: All the distances shrink towards zero
    zh: 各点之间的距离都趋于零
  B:
    en: Euclidean distance is no longer a metric
    zh: 欧氏距离不再满足度量的条件
  C:
    en: It can find only round clusters there
    zh: 它在高维时只能找到球形的簇
  D:
    en: All the distances become much alike
    zh: 各点之间的距离变得相差无几
why:
  A:
    en: Distances grow as features are added. It is their contrast that is lost.
    zh: 属性增多时距离会变大，失去的是距离之间的对比。
  B:
    en: It is a metric in any number of dimensions.
    zh: 在任何维数下它都是度量。
  C:
    en: Its definition allows any shape in any dimension.
    zh: 按定义，它在任何维数下都允许任意形状。
  D:
    en: Near and far neighbours differ little, so a small change of eps goes from all noise to one cluster.
    zh: 近邻与远邻差别很小，eps 稍有变化，结果就从全是噪声变成只有一个簇。
answer: D
