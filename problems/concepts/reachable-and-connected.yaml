title:
  en: Reachable and connected
  zh: 密度可达与密度相连
method: choice
topic: dbscan
text:
  en: Which of DBSCAN's relations are always symmetric?
  zh: DBSCAN 中哪些关系总是对称的？
options:
  A:
    en: Density-reachable only
    zh: 只有密度可达
  B:
    en: Density-connected only
    zh: 只有密度相连
  C:
    en: Both reachable and connected
    zh: 密度可达和密度相连都是
  D:
    en: Neither of the two
    zh: 两者都不是
why:
  A:
    en: A border point is reachable from a core point, but nothing is reachable from a border point.
    zh: 从核心点可达边界点，但从边界点出发不可达任何点。
  B:
    en: It asks for a point from which both are reachable, and that does not depend on their order.
    zh: 它要求存在一个点，从它出发两者都密度可达，这与两点的先后无关。
  C:
    en: Reachability is symmetric only between core points.
    zh: 密度可达只在核心点之间才是对称的。
  D:
    en: The definition of density-connected treats its two points alike.
    zh: 密度相连的定义对两个点是完全对等的。
answer: B
