title:
  en: What EM promises
  zh: EM 能保证什么
method: choice
topic: gmm
text:
  en: What is certain about each round of EM?
  zh: EM 的每一轮迭代一定能保证什么？
options:
  A:
    en: The likelihood does not fall
    zh: 似然不会下降
  B:
    en: It nears the global optimum
    zh: 更接近全局最优
  C:
    en: No variance grows
    zh: 方差不会增大
  D:
    en: The responsibilities get harder
    zh: 责任度更接近 0 或 1
why:
  A:
    en: The E-step makes a lower bound touch the log-likelihood, and the M-step raises that bound.
    zh: E步使下界与对数似然相切，M步再提高这个下界。
  B:
    en: EM may climb to a local optimum, so it too is restarted.
    zh: EM 可能收敛到局部最优，所以也需要多次重启。
  C:
    en: A component that starts too narrow widens.
    zh: 初始时过窄的分量会变宽。
  D:
    en: They get softer when components widen or overlap more.
    zh: 分量变宽或重叠增多时，责任度会变得更“软”。
answer: A
