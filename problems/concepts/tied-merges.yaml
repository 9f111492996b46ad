title:
  en: Tied merges
  zh: 合并时出现并列
method: choice
topic: agglomerative
text:
  en: Complete link runs on the points 0, 1, 2 and 3, so three pairs tie for the first merge. What can the choice change?
  zh: 对点 0、1、2、3 做全链接聚类，第一次合并有三对并列。不同的选择可能改变什么？
options:
  A:
    en: Both the clusters and the heights
    zh: 簇和合并高度都可能改变
  B:
    en: The clusters, but never the heights
    zh: 只改变簇，不改变高度
  C:
    en: The heights, but never the clusters
    zh: 只改变高度，不改变簇
  D:
    en: Only the order of the leaves
    zh: 只改变叶子的排列顺序
why:
  A:
    en: Starting with {0, 1} gives the heights 1, 1, 3. Starting with {1, 2} gives 1, 2, 3. Both are right, so say which you took.
    zh: 先合并 {0, 1}，高度为 1、1、3；先合并 {1, 2}，高度为 1、2、3。两者都对，所以要说明你的选择。
  B:
    en: That holds for single link. Here the second height is 1 or 2.
    zh: 单链接才是这样。这里第二次合并的高度可能是 1，也可能是 2。
  C:
    en: Two clusters may be {0, 1} {2, 3} or {0, 1, 2} {3}.
    zh: 分成两个簇时，可能是 {0, 1} {2, 3}，也可能是 {0, 1, 2} {3}。
  D:
    en: After {1, 2} is merged, the cluster {0, 1} can never form.
    zh: 合并 {1, 2} 之后，簇 {0, 1} 就再也不会出现。
answer: A
