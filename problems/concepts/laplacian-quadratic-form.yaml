title:
  en: What fᵀLf measures
  zh: fᵀLf 度量什么
method: choice
topic: spectral
text:
  en: A vector f gives a number to each node of a graph, and L = D − W. When is fᵀLf small?
  zh: 向量 f 给图的每个节点赋一个数，L = D − W。fᵀLf 在什么情况下很小？
options:
  A:
    en: When strongly joined nodes have opposite signs
    zh: 连接紧密的节点符号相反时
  B:
    en: When the values of f add up to zero
    zh: f 的各元素之和为零时
  C:
    en: When strongly joined nodes have like values
    zh: 连接紧密的节点取值相近时
  D:
    en: When nodes of high degree have large values
    zh: 度大的节点取值也大时
why:
  A:
    en: That makes (fᵢ − fⱼ)² large just where the weights are large.
    zh: 这恰好使权重大的边上 (fᵢ − fⱼ)² 很大。
  B:
    en: Adding a constant to f changes its sum, but not fᵀLf.
    zh: 给 f 加上常数会改变元素之和，却不改变 fᵀLf。
  C:
    en: fᵀLf = ½ Σ wᵢⱼ(fᵢ − fⱼ)², so it charges for differences across heavy edges.
    zh: fᵀLf = ½ Σ wᵢⱼ(fᵢ − fⱼ)²，权重大的边两端差别越大，它就越大。
  D:
    en: Only differences along edges count, not the values themselves.
    zh: 起作用的只是边两端的差，而不是取值本身。
answer: C
