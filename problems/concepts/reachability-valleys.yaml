title:
  en: Reading a reachability plot
  zh: 读可达距离图
method: choice
topic: optics
text:
  en: In an OPTICS reachability plot, what does a deep, wide valley show?
  zh: 在 OPTICS 的可达距离图中，一个又深又宽的波谷表示什么？
options:
  A:
    en: A gap between two clusters
    zh: 两个簇之间的空隙
  B:
    en: A sparse cluster with few points
    zh: 一个点数少的稀疏簇
  C:
    en: A dense cluster with many points
    zh: 一个点数多的稠密簇
  D:
    en: A run of noise points
    zh: 一连串噪声点
why:
  A:
    en: A gap is a peak, since the first point beyond it is hard to reach.
    zh: 空隙对应波峰，因为越过空隙的第一个点可达距离很大。
  B:
    en: That would be a shallow, narrow valley.
    zh: 那会是又浅又窄的波谷。
  C:
    en: Short bars mean that points lie close together, and each point has one bar.
    zh: 条形短说明点彼此靠近，而每个点对应一个条形。
  D:
    en: Noise points are far from everything, so their bars are long.
    zh: 噪声点离哪里都远，所以条形很长。
answer: C
