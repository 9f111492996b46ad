title:
  en: A weakness of purity
  zh: 纯度的缺陷
method: choice
topic: external-indices
text:
  en: Each of n labelled points is put in a cluster of its own. What is the purity?
  zh: 把 n 个带标签的点各自单独作为一个簇。纯度是多少？
options:
  A:
    en: 0, the worst possible
    zh: 0，即最差的值
  B:
    en: 1, the best possible
    zh: 1，即最好的值
  C:
    en: 1/n, for one point each
    zh: 1/n，因为每簇一个点
  D:
    en: The largest class's share
    zh: 最大类别所占的比例
why:
  A:
    en: Purity does not charge for splitting a class.
    zh: 纯度不会因为一个类别被拆开而降低。
  B:
    en: Each cluster holds one class only. So purity cannot compare different numbers of clusters; the adjusted Rand index can.
    zh: 每个簇都只含一个类别。所以纯度不能用来比较簇数不同的结果，调整兰德指数则可以。
  C:
    en: Each cluster adds 1/n, and there are n of them.
    zh: 每个簇贡献 1/n，而这样的簇有 n 个。
  D:
    en: That is the purity when all the points are in one cluster.
    zh: 那是所有点都在同一个簇时的纯度。
answer: B
