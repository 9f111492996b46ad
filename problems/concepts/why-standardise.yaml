title:
  en: Why standardise
  zh: 为什么要标准化
method: choice
topic: standardise
text:
  en: Customers have an age (20 to 70) and an income (20 000 to 200 000). Why standardise before K-means?
  zh: 顾客有年龄（20 到 70）和收入（20 000 到 200 000）两个属性。为什么在K均值之前要标准化？
options:
  A:
    en: K-means would otherwise never converge
    zh: 否则K均值无法收敛
  B:
    en: It makes each feature normally distributed
    zh: 使每个属性都服从正态分布
  C:
    en: Income would dominate the distances
    zh: 否则距离几乎全由收入决定
  D:
    en: It removes the outliers from the data
    zh: 可以去除数据中的离群点
why:
  A:
    en: It converges on any scale; it would just cluster by income alone.
    zh: 它在任何尺度下都会收敛，只是结果几乎只按收入分组。
  B:
    en: Shifting and scaling keep a distribution's shape. A skewed feature stays skewed.
    zh: 平移和缩放不改变分布的形状，偏态的属性仍是偏态。
  C:
    en: A gap of 1000 in income outweighs any gap in age, only because of the units.
    zh: 仅仅因为单位不同，1000 的收入差就盖过了任何年龄差。
  D:
    en: An outlier is just as far out afterwards, relative to the other values.
    zh: 相对于其他取值，离群点在标准化之后仍然一样远。
answer: C
