title:
  en: Two rings
  zh: 两个圆环
method: choice
topic: kmeans
text:
  en: Why can K-means with k = 2 not separate two concentric rings in the plane?
  zh: 为什么 k = 2 的K均值分不开平面上的两个同心圆环？
options:
  A:
    en: Its two clusters meet along a straight line
    zh: 它的两个簇以一条直线为界
  B:
    en: A random start is unlikely to find the rings
    zh: 随机起点很难恰好找到这两个环
  C:
    en: The rings hold different numbers of points
    zh: 两个环所含的点数不同
  D:
    en: The features have not been standardised
    zh: 属性没有经过标准化
why:
  A:
    en: The boundary is the perpendicular bisector of the centroids, and no line parts a ring from the one around it.
    zh: 分界线是两个质心的垂直平分线，而任何直线都无法把内环与外环分开。
  B:
    en: "No start would help: the rings are not a nearest-centroid partition."
    zh: 任何起点都无济于事：两个环不是按最近质心得到的划分。
  C:
    en: It fails just the same when the numbers are equal.
    zh: 即使点数相同，它同样会失败。
  D:
    en: Scaling turns the rings into nested ellipses, which no line parts either.
    zh: 缩放只会把圆环变成嵌套的椭圆，直线仍然分不开。
answer: A
