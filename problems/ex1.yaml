title: {en: The mean minimises the sum of squares, zh: 均值使平方和最小}
method: recall
topic: centre
text:
  en: A cluster has the points x₁, …, xₘ. Prove that J(c) = Σ ‖xᵢ − c‖² is smallest when c is their mean.
  zh: 一个簇含有点 x₁, …, xₘ。证明：当 c 为这些点的均值时，J(c) = Σ ‖xᵢ − c‖² 最小。
answer:
  en: |
    1. The gradient is ∇J(c) = −2 Σ (xᵢ − c) = 2(mc − Σ xᵢ).
    2. It is zero exactly when c = (x₁ + … + xₘ)/m, the mean.
    3. The Hessian is 2mI, which is positive definite. So J is strictly convex, and the mean is its only minimum.
  zh: |
    1. 梯度为 ∇J(c) = −2 Σ (xᵢ − c) = 2(mc − Σ xᵢ)。
    2. 梯度为零当且仅当 c = (x₁ + … + xₘ)/m，即均值。
    3. 海森矩阵为 2mI，是正定的。所以 J 是严格凸函数，均值是它唯一的最小值点。
