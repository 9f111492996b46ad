title:
  en: A wide cluster beside a tight one
  zh: 大而疏的簇与小而密的簇
method: choice
topic: kmeans
text:
  en: A large, wide cluster lies close to a small, tight one. What does K-means with k = 2 tend to do?
  zh: 一个大而分散的簇紧挨着一个小而紧密的簇。k = 2 的K均值往往会怎样？
options:
  A:
    en: Split the tight one and keep the wide one whole
    zh: 把小簇切开，而让大簇保持完整
  B:
    en: Mark the edge of the wide one as noise
    zh: 把大簇的边缘标为噪声
  C:
    en: Put the boundary in the gap between them
    zh: 把分界线放在两簇之间的空隙处
  D:
    en: Give part of the wide one to the tight one
    zh: 把大簇的一部分划给小簇
why:
  A:
    en: Splitting a tight cluster saves very little SSE.
    zh: 切开紧密的簇几乎不能降低 SSE。
  B:
    en: K-means has no noise; it assigns every point.
    zh: K均值没有噪声的概念，每个点都会被分配。
  C:
    en: It sees only distances to the centroids, not gaps or densities.
    zh: 它只看到质心的距离，看不到空隙或密度。
  D:
    en: The boundary lies midway between the centroids, whatever the spreads, so it cuts into the wide cluster.
    zh: 不论各簇多分散，分界线总在两个质心的正中间，所以会切进大簇。
answer: D
