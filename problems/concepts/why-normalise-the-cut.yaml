title:
  en: Why the cut is normalised
  zh: 为什么要对割归一化
method: choice
topic: graph-cut
text:
  en: Why is the normalised cut preferred to the plain minimum cut?
  zh: 为什么归一化割比普通的最小割更适合聚类？
options:
  A:
    en: The minimum cut is much harder to compute
    zh: 最小割的计算要困难得多
  B:
    en: The minimum cut cannot use edge weights
    zh: 最小割无法利用边的权重
  C:
    en: It forces the two sides to be equal in size
    zh: 它强制两侧的大小相等
  D:
    en: The minimum cut often cuts off one node
    zh: 最小割常常只切下一个节点
why:
  A:
    en: "It is the reverse: the normalised cut is NP-hard, so it is relaxed to an eigenproblem."
    zh: 恰恰相反：归一化割是 NP 难的，所以才松弛为特征值问题。
  B:
    en: Both add up the weights of the edges that are cut.
    zh: 两者都要把被切断的边的权重相加。
  C:
    en: It favours balance, but does not force it.
    zh: 它倾向于平衡，但并不强制。
  D:
    en: A lone node has few edges to cut. Dividing by each side's volume makes a tiny side costly.
    zh: 切下单个节点只需切断很少的边。除以两侧的体积后，过小的一侧代价就很高。
answer: D
