title:
  en: Reading a dendrogram
  zh: 读懂树状图
method: choice
topic: agglomerative
text:
  en: What in a dendrogram shows how unlike two points are?
  zh: 树状图中，什么反映两个点的差异大小？
options:
  A:
    en: How far apart their leaves are drawn
    zh: 它们的叶子画得相距多远
  B:
    en: The number of merges between them
    zh: 它们之间隔着多少次合并
  C:
    en: The height at which they first join
    zh: 它们首次并入同一簇的高度
  D:
    en: The size of the first cluster that holds both
    zh: 同时包含它们的最小簇有多大
why:
  A:
    en: The two branches of any merge can be swapped without changing the tree.
    zh: 任何一次合并的两个分支都可以左右互换，而树不变。
  B:
    en: That depends on how many other points are around, not on distance.
    zh: 这取决于周围有多少其他的点，而不是距离。
  C:
    en: That is the distance between the two clusters that held them when they merged.
    zh: 这个高度就是合并时它们各自所在的两个簇之间的距离。
  D:
    en: A large cluster can be tight, and a small one loose.
    zh: 大的簇可能很紧密，小的簇也可能很松散。
answer: C
