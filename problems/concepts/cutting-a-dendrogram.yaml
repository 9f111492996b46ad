title:
  en: Cutting a dendrogram
  zh: 切割树状图
method: choice
topic: agglomerative
text:
  en: Six points merge at the heights 1, 2, 4, 7 and 9. How many clusters does a cut at height 3 give?
  zh: 六个点依次在高度 1、2、4、7、9 处合并。在高度 3 处切割，得到几个簇？
options:
  A:
    en: 3
    zh: 3
  B:
    en: 4
    zh: 4
  C:
    en: 2
    zh: 2
  D:
    en: 5
    zh: 5
why:
  A:
    en: Three merges lie above the cut. Undoing them turns one cluster into four.
    zh: 切割线之上有三次合并，撤销它们会把一个簇变成四个。
  B:
    en: "Two merges lie below the cut, and each removes one cluster: 6 − 2 = 4."
    zh: 切割线之下有两次合并，每次减少一个簇：6 − 2 = 4。
  C:
    en: That counts the merges below the cut, not the clusters.
    zh: 这是切割线之下的合并次数，不是簇的个数。
  D:
    en: That needs a cut between the heights 1 and 2.
    zh: 那需要在高度 1 与 2 之间切割。
answer: B
