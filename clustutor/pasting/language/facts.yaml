# Words that mean the same in a reminder.
same:
  nothing: recall remember hint always must should then also still once already again so therefore 必须 须 总是 始终 也 还 因此
  not: no never cannot can't don't neither nor none 不 不会 不能 不是 不得 不可
  only: exactly alone 只 只能 仅 恰好
  least: smallest minimum min closest nearest shortest lowest 最小 最近 最短
  most: largest greatest maximum max farthest furthest longest highest 最大 最远 最长 最多
  sum: add total 之和 加
  increase: rise 增加 增大
  fall: decrease reduce lower drop
  point: object sample observation item member data element 点 样本 样品 对象 数据 成员
  cluster: group 簇 类 组
  centroid: centre center 质心 中心
  average: mean 平均 均值
  assign: reassign assignment allocate 分配 指派
  update: recompute recalculate move 更新 移动
  merge: merger join fuse fusion 合并
  undo: undone reverse split 拆开 拆分 撤销
  distance: dissimilarity distant far apart 距离
  neighbourhood: neighborhood eps epsilon radius 邻域 半径
  core: 核心
  border: 边界
  noise: outlier 噪声
  medoid: clustroid 中心点

# What the standard algorithm does, for the methods named. A reminder may leave out what is in brackets.
facts:
  kmeans kmedoids bisecting restarts agglomerative divisive:
    - Every point belongs to exactly one cluster.
    - The number of clusters stays the same (throughout).
  kmeans bisecting restarts:
    - Each point (is assigned or) goes to (the cluster of) the nearest centroid (by distance).
    - The centroids are updated only after all the points have been assigned.
    - The SSE never increases (from one iteration or round to the next).
  kmedoids centre:
    - (Unlike a centroid,) a medoid is one of the points (of its cluster).
    - (The medoid) is the point whose total distance to the others (of its cluster) is least.
    - A swap is made (only) if the (total) cost falls.
    - The distances (in the cost) are not squared.
  agglomerative:
    - A merge (of clusters) is never undone.
    - Only one pair (of clusters) is merged (at each step or round).
    - The height (of a node in the dendrogram) is the distance at which (its two children or clusters) are merged.
  divisive:
    - The splinter group starts with the point that has the greatest average distance (to the rest).
    - The cluster with the largest diameter is (divided or split) next.
  dbscan:
    - A point that is neither core nor border is noise.
    - A point that belongs to no cluster is noise.
    - A border point is not core, but lies in the neighbourhood of a core point.
    - Core points in the neighbourhood of one another belong to the same cluster.
    - Clusters grow only through core points.
    - A point (first marked as) noise may later turn out to be a border point (of a cluster).
  gmm bernoulli-mixture:
    - The responsibilities (of the components for each point) add up to one.
    - The weights (of the components) add up to one.
    - Use natural logarithms (for the likelihood).
  external-indices:
    - (Purity credits or counts) each cluster with its most common class.
  internal-indices:
    - Do not divide by the number of points.
