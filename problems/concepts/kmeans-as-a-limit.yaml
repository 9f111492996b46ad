title:
  en: K-means as a limit
  zh: K均值作为极限
method: choice
topic: gmm
text:
  en: When does EM for a Gaussian mixture turn into K-means?
  zh: 高斯混合模型的 EM 在什么情况下变成K均值？
options:
  A:
    en: All covariances are σ²I, and σ² grows large
    zh: 协方差都为 σ²I，且 σ² 趋于无穷
  B:
    en: All the mixing weights are held equal to 1/k
    zh: 混合系数都固定为 1/k
  C:
    en: All covariances are σ²I, and σ² goes to 0
    zh: 协方差都为 σ²I，且 σ² 趋于 0
  D:
    en: The number of rounds grows without bound
    zh: 迭代的轮数趋于无穷
why:
  A:
    en: "The densities become alike, so responsibilities go to the weights: as soft as can be."
    zh: 各密度趋于相同，责任度趋于混合系数，是最“软”的情形。
  B:
    en: The points are still shared, and the shapes may still differ.
    zh: 各点仍是软分配，各分量的形状也仍可不同。
  C:
    en: The nearest mean then takes all the responsibility, and the M-step takes plain means.
    zh: 这时最近的均值得到全部责任度，M步就是求普通的均值。
  D:
    en: EM converges to a soft solution of its own.
    zh: EM 会收敛到它自己的软分配解。
answer: C
