title:
  en: Covariance and shape
  zh: 协方差与形状
method: choice
topic: gmm
text:
  en: A component in the plane has a diagonal covariance matrix with unequal entries. What are its contours?
  zh: 平面上某分量的协方差矩阵是对角阵，且对角元不相等。它的等高线是什么形状？
options:
  A:
    en: Circles about the mean
    zh: 以均值为圆心的圆
  B:
    en: Ellipses along the axes
    zh: 与坐标轴平行的椭圆
  C:
    en: Ellipses tilted to the axes
    zh: 相对坐标轴倾斜的椭圆
  D:
    en: Rectangles along the axes
    zh: 与坐标轴平行的矩形
why:
  A:
    en: Circles need equal variances, Σ = σ²I.
    zh: 圆要求各方差相等，即 Σ = σ²I。
  B:
    en: Unequal variances stretch it, and zero covariance leaves it untilted.
    zh: 方差不等使它被拉长，协方差为零使它不倾斜。
  C:
    en: A tilt needs entries off the diagonal.
    zh: 倾斜要求非对角元不为零。
  D:
    en: The exponent is quadratic, so a Gaussian's contours are always ellipses.
    zh: 指数是二次型，所以高斯分布的等高线总是椭圆。
answer: B
