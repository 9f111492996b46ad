# Words that mean the same in a reminder. A word that is listed here counts, even if it is `neutral` elsewhere.
same:
  nothing: whereby 本 叫 落 recall remember hint always must should then also still already again so therefore here step may too but whichever send even everything course 必须 须 总是 始终 也 还 因此 步 表 仍 先 re 来 看 可
  same: 相同
  common: frequent
  not: no never cannot can't don't neither nor none non 未 没 非 不 不会 不能 不是 不得 不可 不再
  only: exactly alone 只有 只 只能 仅 恰好
  least: minimise minimize 小 smallest smaller minimum min closest closer nearest nearer shortest lowest 最小 最近 最短
  most: largest larger greatest maximum max farthest furthest longest highest 最大 最远 最长 最多
  next: second 次近
  other: others another rest 其他 其余 另
  itself: own themselves 自成 自身 本身 自己
  until: till 直到 直至
  change: converge convergence settle stable stabilise stabilize unchanged 收敛 稳定 不变 变化 改变
  stop: terminate halt 停止 终止
  round: iteration iterate repeat alternate epoch sweep 轮 迭代 重复 循环
  sum: add total 之和 加
  share: proportion proportional 比例 正比
  if: whenever provided 若 如果
  both: 两者
  diameter: 直径
  square: 平方 方
  random: randomly 随机
  cost: sse error objective inertia distortion 代价 误差
  variance: covariance 方差
  probability: probable 概率
  increase: rise raise 增加 增大
  remain: left
  fall: decrease reduce lower drop down 降 下降
  point: object sample observation item member data element instance record row value vector 向量 点 样本 样品 对象 数据 成员 值
  cluster: group 簇 类 组 聚类
  centroid: centre center seed prototype 质心 中心 重心
  average: mean 平均 均值
  assign: reassign assignment allocate relabel label 分配 指派 归入 划入 分类
  update: recalculation recompute recalculate refit refitting move replace 更新 移动
  merge: merger join fuse fusion 合并
  swap: exchange 交换 替换
  split: divide 分裂
  coordinate: dimension 坐标 横坐标 纵坐标 维
  undo: undone separate reverse 拆开 拆分 撤销
  distance: proximity gap dissimilarity distant far apart differ 距离 相隔
  similarity: 相似
  height: level 高度
  dendrogram: tree 树
  neighbourhood: neighborhood eps epsilon radius reach 邻域 半径
  entropy: entropie 熵
  neighbour: neighbor 邻居 近邻
  count: include contain plus 包括 包含 含 计
  core: 核心
  border: 边界
  noise: outlier 噪声
  medoid: clustroid 中心点
  responsibility: posterior 响应度 责任度 后验
  component: gaussian 成分 分量 高斯
  weight: prior mixing weighted 权 加权 权重 系数 先验

# What the standard algorithm does, for the methods or linkages named. A reminder may leave out what is in brackets.
facts:
  all:
    - (Repeat both the assignment and update) until (the clusters, centroids, medoids or means of the points stop or do not) change.
    - (Repeat) until (the centroids, means or points do) not move.
    - (Repeat) until (the centroids, means or points) stop moving.
    - Repeat to convergence (where the clusters, centroids or assignments of the points do not change).
    - Stop (once or if the clusters, centroids, medoids, means or assignments of the points in a round do) not change.
    - Stop (once or if the centroids, medoids, means or points in a round do) not move.
    - Stop at convergence.
    - Stop (once) when (only so many) clusters remain.
    - (Complete a) round of assignment.
    - (One more round, of both) assignment and update (of the clusters and centroids).
    - (Points that are) assigned to (the same) cluster.
    - The distance (of the points or clusters).
    - (The points are) split into clusters.
    - Each cluster.
    - Each round.
    - Comparing squared distances saves taking (square) roots.
    - The diameter is the largest distance between points of the cluster.
  kmeans kmedoids bisecting restarts agglomerative divisive:
    - Every point belongs to exactly one cluster.
    - The number of clusters stays the same (throughout).
  kmeans bisecting restarts choose-k internal-indices centre:
    - (The cost is) the sum of the squared distances (of the points to the centroid or mean of their own assigned, nearest or updated cluster).
    - The (within-cluster) sum of squares.
    - The squared distances (of the points) to the centroid.
    - Measure from the mean (or centroid) of each cluster.
    - (Update) each centroid (to) the mean (coordinates, coordinate-wise, of the points assigned to its own cluster).
    - (Update) each mean from (the points) assigned (to the cluster).
    - Update each mean (of a cluster, or both, in each round).
    - Update each centroid (of a cluster, or both, in each round).
    - The (centroid or) mean (of a cluster) is the sum of its points divided by their number.
    - The centroid (of a cluster) is the sum of its points divided by their number.
  kmeans bisecting restarts:
    - (In each round) each point (is assigned or) goes to (or joins the cluster of) the nearest centroid (by distance).
    - (In each round) each point (is assigned or) goes to (or joins the cluster of) the nearest mean (by distance).
    - (In each round) assign (each point) to the nearest (cluster, centroid or mean by distance).
    - (In each round first) assign all points (to clusters).
    - (In each round) the centroids (or means) are updated (only, once or) after all the points have been assigned (to clusters).
    - The centroids stay where they are until all the points have been assigned.
    - Compare the distances of each point to the centroids.
    - The centroids (and clusters) after a round.
    - A point may (later) change cluster.
    - The cost never increases (from one round to the next).
    - (The aim is to make) the cost (or sum of squares of the clusters) least.
    - (In each round first) assign the points, then update the centroids.
    - (The last column is) the random assignment (of the points to clusters).
  kmeans kmeans++:
    - A point (already chosen) has probability zero.
    - (The next centroid is a point drawn or sampled at random with a weight or probability in proportion to its) squared distance (from the nearest centroid so far).
  kmedoids centre:
    - (Unlike a centroid,) a medoid is one of the points (of its cluster).
    - (The medoid) is the point whose total distance to (the other points of its own cluster) is least.
    - (After a swap, assign) each point to (the cluster of) the nearest medoid (by distance).
    - The cost is the sum of the distances (from the points to their own or nearest medoid).
    - (Keep on.) A swap is made (only if the total) cost falls (most).
    - (It stops if) no swap lowers the (total) cost.
    - The distances (in the cost) are not squared.
    - Medoids are less sensitive to outliers than means (or centroids).
    - Only a swap that lowers the (total) cost is accepted.
    - Swap a medoid with a non-medoid (point).
  bisecting:
    - (Seed each split with) the farthest pair (of points of the cluster, by distance).
    - (Seed each split with) the points (of the cluster) that are farthest (apart).
    - Split the cluster with the largest cost.
  farthest-first:
    - (The next centroid is) the point whose least distance to those chosen is largest.
  agglomerative:
    - (Each) point starts (in a cluster) on its own.
    - (Once made,) a merge (of clusters or points) is never undone.
    - Cut the dendrogram (into clusters).
    - Update the distance (matrix after each merge).
    - Only one pair (of clusters) is merged (in each round).
    - Only two clusters are merged (in each round).
    - (In each round) merge the closest (pair of) clusters (by distance).
    - (Mark on the vertical axis of the dendrogram the height, value, similarity or distance of a node, at which its two children or clusters) are merged.
    - The distances between (the other) clusters (that are not in a merge) stay the same.
    - The linkage decides which clusters are merged.
  linkage=ward:
    - Merge the (pair of) clusters that raises the sum of squares least.
  linkage=single cluster-distance:
    - (The distance or similarity of clusters is that of their) closest pair (of points).
    - The distance (or link) of clusters is that of their closest points.
  linkage=complete cluster-distance:
    - (The distance or similarity of clusters is that of their) farthest pair (of points).
    - The distance (or link) of clusters is that of their farthest points.
  linkage=average cluster-distance:
    - (The distance or similarity of clusters is) the mean (over all pairs of points).
  linkage=centroid cluster-distance:
    - (Represent each cluster by its) centroid (which is the mean of its points).
    - (In each round) merge the clusters whose centroids are closest.
  divisive:
    - The splinter group starts with the point that has the greatest average (distance to the rest).
    - The cluster with the largest diameter is split (next).
  dbscan optics hdbscan:
    - A point (the query) counts itself (in its neighbourhood, neighbours or total).
    - (Its neighbourhood or neighbours) count the centre point.
    - A point is in its own neighbourhood.
    - The neighbourhood (of a point) includes (the query) point (itself, at a distance).
    - The neighbourhood (of a point) is every point at a distance of at most eps.
  dbscan:
    - A point that is neither core nor border is noise.
    - A point that is neither core nor in the neighbourhood of a core point is noise.
    - A point that belongs to no cluster is noise.
    - A point that is neither core nor border is left out of the clusters.
    - The same radius applies to every point.
    - A border point is not (itself) core, but lies in the neighbourhood of a core point.
    - Core points in the neighbourhood of one another belong to the same cluster.
    - Core points in the neighbourhood of one another share a cluster.
    - Clusters grow only through core points.
    - A point (first marked as) noise may later turn out to be a border point (of a cluster).
  lof knn-density:
    - (The query) point is not (counted as) its (own) neighbour.
  gmm bernoulli-mixture:
    - The responsibility (is the probability of a component for a point).
    - The responsibilities (or probabilities of the components for each point) add up to one.
    - The weights (of the components) add up to one.
    - (Update) each mean to the responsibility-weighted average (of the points).
    - A weight is the mean responsibility (of its component over the points).
    - A component's weight is its share of the total responsibility.
    - Use natural logarithms (for the likelihood).
    - Assign each point to its most probable (or likely) component (or cluster).
    - (Update the weights or shares,) means and variances (of the components).
    - Update the weights (and means).
    - All parameters (are updated).
  spectral graph-cut:
    - Split the graph.
  silhouette:
    - The nearest other cluster.
    - A value may be negative.
    - The mean distance (of a point) to the other points of its own cluster.
    - The mean distance (of a point) to (the points of) the (nearest) other cluster.
    - The mean distance (in the cluster) does not count the point itself.
    - (The overall value is) the mean over all points.
  external-indices:
    - (Purity credits or counts) each cluster with its most common class.
    - Pairs (of points) that are apart in both partitions agree.
    - (Count or measure the overlap on) pairs (of points).
    - (Normalising by) the geometric mean of the entropies.
  internal-indices:
    - Do not divide by the number of points.
    - (Dunn is) the least distance between (points of) clusters over the largest diameter.
    - The mean distance of the points (of a cluster) to its centroid.
