# How questions put things, beyond the names, symbols and synonyms that the methods declare. `|` parts the phrases.
# Case, spaces, hyphens and an English plural make no difference, and the longest phrase wins.

# For each method, all optional:
#   names     other words that name it
#   hints     words that suggest it, where no method is named or the named one does not fit
#   unless    words that rule such a hint out
#   only_if   words of which such a hint needs one
#   covers    methods that its questions mention without asking for them
#   required  settings that have a default, which a question must not be assumed to mean
#   endless   settings that it needs if it is to run "until convergence"
#   says      words that give a setting, for this method only
#   once      words that ask for one round, unless the question speaks of more
#   goes_on   words that ask for more than `says` makes of the question
#   starts    the setting that holds several lists of centres
#   unasked   answers whose names its questions use in another sense
#   early     answers that belong to the first round, unless the question names another
#   also_says strong words, as `vocabulary.yaml` has them, that an account of the method uses beside those of its recipe
#   requests  patterns that its requests may have, and what takes their place
#   symbols   more symbols of a setting
methods:
  cluster-distance:
    unless: initial|初始
    hints: >-
      ward|ward's|linkage|link|how far apart|distance between|distance|proximity|single link|complete link|average link|距离|最短距离|最长距离|簇间距离|类间距离
    also_says: sum|square|smallest|largest|minimum|maximum|nearest|closest|farthest|最小|最大|平方
    unasked: distances|similarities
    requests: {'(?i)\b(?:by )?how much does the .{0,30}(?:SSE|sum of squares) (?:increase|grow|rise)': give the Ward distance}
  external-indices:
    covers: standardise
    also_says: geometric|harmonic|denominator|分母
    names: >-
      rand|rand statistic|rand coefficient|adjusted rand|adjusted rand index|nmi|normalised mutual information|bcubed|
      fowlkes-mallows|纯度|兰德指数|兰德系数|rand指数|rand系数|归一化互信息|fm指数
    only_if: cluster|class|partition|group|split|label|簇|类|划分
    hints: jaccard|jaccard coefficient|jaccard index|entropy|f-measure|f1|precision|recall|smc|jaccard系数|熵|杰卡德系数
  internal-indices:
    also_says: smallest|largest|minimum|maximum|ratio|divide|sum|square|最小|最大|之和|平方|除以
    names: scatter matrix|davies-bouldin|davies-bouldin index|dunn|dunn index|calinski-harabasz|ssb|bss|db指数|dunn指数|散度矩阵
    hints: >-
      objective|sse|wcss|wss|inertia|sum of squares|sum of squared errors|sum of squared error|within-cluster sum of squares|cohesion|
      误差平方和|平方误差
  centre:
    also_says: same
    hints: clustroid|centroid|medoid|centre|its mean|质心|中心点|中心|重心
    unless: distance between the clusters|around|until|continue|直到|继续|initial|seed|assign each|nearest|closest|分配|最近|初始
  distance:
    hints: >-
      pearson correlation|相关系数|l1 distance|l2 distance|l1 norm|l2 norm|distance|distance between|how far apart|similarity|dissimilarity|euclidean|manhattan|minkowski|cosine|cosine similarity|jaccard|smc|
      jaccard coefficient|jaccard系数|simple matching|hamming|norm|距离|相似度|欧氏距离|曼哈顿距离|余弦相似度|相似系数
    also_says: nearest|closest|farthest
    unless: linkage| link|hierarchical|clustered|clusters|group|centroid|centre|merge|neighbour|聚类|簇|中心|两类
    says:
      to: query|query point|new data point|new point|查询点
  standardise:
    names: standardised|standardising|normalising|normalised|rescale|rescaled|scaled|z-score|min-max|规范化|z分数
    required: scale
    also_says: divide|subtract|minus|除以|减去
  kmeans:
    names: >-
      lloyd's|forgy|k-median|k平均|k-平均|k中位数|动态聚类|k-means聚类|c-均值聚类|快速聚类
    hints: assignment step|initialised to|initial centroid|initial centre|initial cluster centre|initial mean|nearest centroid|closest centroid|nearest centre|closest centre|seed|凝聚点|starting centre|starting centroid|初始簇中心|初始簇心|初始中心|初始质心|初始聚类中心|初始均值向量
    also_says: random|randomly|随机|closest|smallest|least|minimum|minimise|sum|root|same|remain|keep|最小|之和|开方|相同|保持
    unless: medoid
    required: init
    early: distances|squared_distances
    once: >-
      assign each|assign every|assigning each|one step|single step|one update|一步|new centroid|new centre|new mean|new cluster centre|new cluster mean|updated centroid|updated centre|updated mean|
      updated cluster centre|assignment step|update step|next iteration|first assignment|initial assignment|first update|
      recompute|recalculate|新的聚类中心|新的质心|新的中心|新的簇中心|新的均值向量|新中心|新质心|更新后|重新计算|下一轮|下一次迭代
    requests:
      '(?i)\b(?:carry out|perform|do) (?:one|an?|the) (?:k-?means )?update(?=[.,])': give the new centroids
      '(?<=[组簇类]的)平均(?:成绩|分|年龄|身高|收入|价格|坐标|位置)': 质心
    symbols: {init: u|z|v|C|M|Z|mu|seed, k: c|C}
    says:
      update=median: k-median|k中位数|coordinate-wise median|component-wise median
  kmeans++:
    covers: kmeans
    required: chosen
    unasked: centroids|picks
    also_says: weighted|closest|random|randomly|proportional|sum|随机|正比|加权|最短
    says:
      chosen: >-
        first centre|first centroid|first seed|first cluster centre|already|chosen|picked|selected|drawn|第一个中心|
        第一个聚类中心|第一个质心|第一个初始中心|已选|已经选|选为|选作
  restarts: {covers: kmeans, starts: inits}
  bisecting: {also_says: farthest|largest|最远|最大, names: bisecting k-means|二分k-means, covers: kmeans|divisive|agglomerative, starts: inits}
  kmedoids:
    names: initial medoid|partitioning around medoids|k-中心点|k中心|围绕中心点
    hints: medoids be|medoids are|closer medoid|nearest medoid|closest medoid|around the medoid|as medoid|as the medoid|初始中心点
    early: swaps
    also_says: medoid|closest|best|keep|sum|lowest|smallest|之和|最小
    required: init
    goes_on: swap|swapping|replace|update|run|apply|perform|best|交换|替换|更新|聚类|划分
    symbols: {init: c|C|M}
    says:
      init=: build
      rounds=0: this solution|this configuration|this choice|belong|assign|assigned|分配|指派
      algorithm=alternate: alternate between|alternately|voronoi iteration
  agglomerative:
    names: >-
      hierarchically|agglomeratively|unweighted pair group|bottom-up|hierarchy|single linkage|complete linkage|average linkage|ward's|upgma|wpgma|谱系图|树状图|系统聚类法|自底向上|自下而上|
      最短距离法|最长距离法|类平均法|重心法|聚合|单链|全链|单连接|全连接|分层聚类|聚类树
    also_says: nearest|smallest|minimum|least|sum|square|remain|left|same|最小|平方
    hints: linkage|link|merge|merged|cluster analysis|合并
    requests:
      '(?i)\bdistances? (?:from|between) the (?:new|merged) cluster (?:to|and)': dissimilarities to
      '(?i)\bmerges? (first|second|last)\b': merged \1
    says:
      linkage=single: nearest neighbour
      linkage=complete: farthest neighbour|furthest neighbour
      height: >-
        more than|at a distance of|at a dissimilarity of|at distance|at level|exceed|greater than|larger than|大于|超过|cut|cutting|cut at|threshold|distance threshold|cut-off|阈值|切割|截断|剪
  divisive:
    also_says: longest|largest|remove|removing|delete|最长|删除
    names: minimum spanning tree|最小生成树|top-down|splinter|splinter group|自顶向下|自上而下
    covers: agglomerative
    says: {algorithm=mst: minimum spanning tree|最小生成树}
  gmm:
    names: >-
      e-step|m-step|gaussian component|gaussian cluster|responsibility|gaussians|normal distributions|e步|m步|高斯分布|混合高斯|期望最大化
    also_says: most|highest|largest|最大|weighted|sum|add|equal|加权|之和
    hints: posterior|soft clustering|mixture|mixing|gaussian|高斯|后验概率
    endless: rounds
    early: responsibilities|densities|weighted|total
    once: >-
      next iteration|下一轮|m-step|maximisation step|update|updated|re-estimate|re-estimated|new mean|new parameter|new weight|m步|更新|更新后|重新估计|新的均值
    requests: {'(?i)\b(?:M-step|maximi[sz]ation step) for\b': ', update', '按M步公式更新': 求更新后的}
    symbols: {means: u|mu, weights: P|φ|pi, variances: s²|v|var}
    says:
      rounds=0: e-step|expectation step|e步
      weights=equal: >-
        equal weight|equal prior|equal mixing|equally likely|equally weighted|uniform prior|equal mixture weight|
        equal mixing weight|equal mixing coefficient|equal mixing proportion|equal proportion|等权重|权重相等|先验相等|先验概率相等|混合系数相等
  bernoulli-mixture: {covers: gmm, endless: rounds, early: responsibilities|densities, once: m-step|update|updated|m步|更新}
  fuzzy-cmeans: {names: fuzzy c-means, covers: kmeans, endless: rounds, requests: {'(?i) and Euclidean distance\b(?!s)': ''}}
  dbscan:
    names: minpts
    also_says: least|minimum|exactly|equal|same|至少|恰好
    hints: core point|core object|density-based|minpts|核心点|核心对象
    requests:
      '(?i)\b(?:classify|label|(?:give|state|find) the (?:type|kind)s? of)(?= (?:each|every|all|the)\b)(?!.*(?:core|noise|axis))': give the core and border and noise of
      '点的(?:类别|类型)(?!.*核心)': 点中的核心点和边界点和噪声
    says: {eps: within|within a distance of|at most|不超过}
  farthest-first: {names: as far away from one another as possible|as far from each other as possible|as far away from each other as possible|already selected is as large as possible|as far from one another as possible|as far apart as possible|as far as possible from, covers: kmeans, also_says: minimum|largest|farthest}
  cluster-features:
    requests:
      '(?<!of its )(?<!of the )(?<!is a )(?:clustering feature(?: vector)?|聚类特征)(?: ?CF)?|(?<!feature )\bCF(?: vector)?\b': ' counts and LS and SS '
  hdbscan: {covers: dbscan|agglomerative}
  optics: {covers: dbscan}
  kernel-density: {names: kernel density|kernel density estimator|gaussian kernel|高斯核}
  lof: {covers: knn-density|dbscan}
  spectral:
    names: laplacian|fiedler|fiedler vector|拉普拉斯矩阵
    covers: kmeans|graph-cut|kernel-density|standardise
    required: laplacian
    requests: {'(?i)(?:to )?(?:bi-?)?(?:partition|split|divide|cut) (?:the (?:graph|nodes|vertices)|it)\b': ', give the clusters'}
    says:
      laplacian=unnormalised: unnormalised laplacian|graph laplacian|laplacian matrix|未归一化|非规范化
      laplacian=symmetric: normalised laplacian|symmetric normalised laplacian|normalised graph laplacian
      split=sign: sign|正负号|符号
  graph-cut: {names: ratio cut|ratiocut|normalised cut|归一化割|规范割|比例割}
  silhouette:
    also_says: same|nearest|closest|smallest|minimum|最近|最小
    names: silhouette width|silhouette value|轮廓值|轮廓宽度
    says:
      a: its own cluster|own cluster|same cluster|its cluster|cohesion|intra-cluster|簇内|同簇|所在簇
      b: other cluster|nearest cluster|closest cluster|neighbouring cluster|separation|其他簇|最近簇|相邻簇
  choose-k:
    names: each number of clusters|several numbers of clusters|which number of clusters|optimal number of clusters|best number of clusters|最佳聚类数|最佳簇数|knee|elbow method|手肘|肘部法|肘部法则|拐点
    covers: kmeans|silhouette
    requests: {'(?i)\b(?:choose|pick|select) (?:k\b|the number of clusters)': give the number of clusters}
    says:
      sse: sse|wcss|wss|inertia|sums of squares|sum of squares|squared error|distortion|cost|objective|error|误差平方和|平方和

# Names of methods that are everyday words too, and so name none.
not_names: >-
  簇间距离|类间距离|inter-cluster distance|distance between clusters|linkage distance|cluster-distance|
  distance|distance matrix|距离|centre|centroid|medoid|簇中心|threshold|阈值|距离阈值|leader|internal|external|linkage|谱|scaling|分裂|mixture

# Synonyms of settings and options that are everyday words. As options they count only next to their setting's name.
everyday: >-
  to|at|first|order|form|add|assign|end|v|target|p|q|m|a|b|reach|tie|start|insert|name|graph|algorithm|variant|on|
  min|max|minimum|maximum|nearest|farthest|furthest|mean|average|avg|single|complete|weighted|centroid|median|medoid|keep|drop|
  remove|largest|size|sign|standard|zero|one|full|break|leader|edges|degrees|gaussian|kmeans|k-means|lloyd|weights|means|
  variances|covariances|probabilities|priors|mixing coefficients|mixing weights|squared|symmetric|normalised|diagonal|
  range|z|distance|epsilon|eps|cut|geometric|arithmetic|centres|centroids|medoids|nearest neighbour|first point|nearest point|
  平均|质心|重心|中位数|中心点|保留|删除|对称|对角|完全|完整|高斯|均值|方差|权重|混合系数|协方差|协方差矩阵|概率|算法|聚类中心|分配|顺序|k均值|最近点|归一化

# Words that give a setting of whichever method has it. Without `=`, the value stands near them.
says:
  init: >-
    launched|initialising|簇心|initially|initialise|initialised|initialisation|starting|begin|beginning|start|started|outset|seeded|current centroid|current centre|
    cluster centre|prototype|representative|exemplar|mean vector|起始|初始|起初|最初|开始时|初值|种子|中心|质心|类心|均值向量|中心点|聚类中心|凝聚点|代表点
  init_clusters: initial|initially|starting|start|begin|初始|起始|最初|开始时
  clusters: cluster|group|clustering|partition|split|predicted|predicted label|predicted the label|clustered|sorts|found|algorithm|簇|聚类结果|聚类|划分|预测
  classes: >-
    true|truth|ground truth|class|true class|true label|actual|really|reference|gold standard|gold|真实|实际|参考模型|参考|类别|标准答案
  weights: >-
    with probabilities|with proportions|prior|prior probability|mixing proportion|mixture weight|mixing probability|mixture coefficient|proportion|先验|先验概率|混合权重|混合比例
  densities: density|likelihood|pdf|密度值|似然
  silhouettes: mean silhouette|average silhouette|silhouette|silhouette score|silhouette coefficient|平均轮廓系数
  stds: std|standard deviation
  covariances: covariance matrix
  covariance: covariance matrix
  eps: neighbourhood radius|邻域半径|领域半径
  min_pts: >-
    minpoints|minpt|minimum number of points|minimum number of neighbours|minimum of|at least|最少点数|最小样本数|最少样本数|至少|密度阈值
  k: number of groups|类数|类别数|簇的个数|聚类个数|聚类数目|簇数目
  p: order|power|exponent|阶数
  rate: step size|步长
  at: density at|estimate at|test point|处的
  first: first point|beginning at|begin at|beginning with|starting from|start from|start at|starting at|first centre|开始|出发|第一个聚类中心|第一个中心
  metric=euclidean: euclidian|straight-line distance|l2 norm|l2 distance|欧式|欧式距离|欧几里德|欧几里德距离|欧几里得距离
  metric=squared-euclidean: >-
    squared distance|squared euclidean distance|euclidean distance squared|欧氏距离的平方|欧氏距离平方|平方欧式距离
  metric=manhattan: l1 norm|l1 distance|rectilinear|sum of absolute differences|absolute distance|absolute difference|街区距离|城市街区|绝对距离|街坊距离|绝对差|差的绝对值
  metric=chebyshev: maximum norm|max norm|infinity norm|chessboard|lmax|maximum metric|上确界|上确界距离|棋盘距离
  metric=correlation: correlation coefficient|pearson correlation|correlation distance|相关系数|皮尔逊
  metric=minkowski: p-norm|lp norm|lp distance|p范数|明氏距离|明考斯基
  metric=smc: simple matching coefficient
  linkage=single: >-
    min distance|single link|single linkage|closest members|nearest members|closest pair of points|minimum distance|smallest distance between|最短距离法|最近距离|
    最近邻法|最小距离法|单连锁
  linkage=complete: >-
    max distance|complete link|complete linkage|farthest members|furthest members|furthest neighbour|maximum distance|largest distance between|最长距离法|最远距离|
    最远邻|完全连接|完全链接|最大距离法
  linkage=average: unweighted pair group|average link|average linkage|average distance|平均距离|类平均法|平均连接|均连接|平均链
  linkage=centroid: centroid link|centroid linkage|centroid method|closest centroids|nearest centroids|closest means|centroid distance|distance between centroids|重心法|质心法|中心距离|重心距离
  linkage=ward: ward's|minimum variance|ward法|离差平方和法
  scale=z-score: z-score|zero mean|z分数|零均值
  scale=z-score-sample: sample standard deviation|样本标准差
  scale=mad: mean absolute deviation
  scale=min-max: min-max|最小-最大|极差
  count_self=yes: >-
    self included|self counted|计入自身|including itself|including the point itself|counting itself|counting the point itself|itself included|includes itself|
    includes the point itself|counts itself|含该点自身|含自身|包含自身|包括自身|包括自己|包含自己|包含该点|包括该点|含本身|包括本身|包含本身|包括点本身|含点本身
  count_self=no: >-
    not counted among its own neighbours|self excluded|self not counted|self not included|不计入自身|excluding itself|excluding the point itself|not counting itself|not counting the point itself|not including itself|other than itself|
    not including the point itself|not count itself|not count the point itself|not include the point itself|not include itself|itnot counted among its own neighbours|self excluded|
    itself is not counted|itself not counted|itself not included|itself does not count|besides itself|other points|
    不含该点|不含自身|不包含自身|不包括自身|不包括自己|不包含自己|不包含该点|不包括该点|不含本身|不包括本身|不包含本身|不包括点本身|不含点本身|不计自身|不算自身

# Options that a sentence may describe, by the kinds of word in `mentions`.
described:
  linkage=single: {needs: between_groups|near|member, bars: far|average|centre|other_centre|similarities}
  linkage=complete: {needs: between_groups|far, bars: average|centre|other_centre|similarities}
  linkage=average: {needs: between_groups|average|member, bars: far|centre|other_centre}
  linkage=centroid: {needs: between_groups|centre, bars: far|other_centre}
  count_self=no: {needs: itself|not, bars: itself_core}
  count_self=yes: {needs: itself, bars: not|itself_core}
  update=median: {needs: median|update, bars: compare}
  variant=simplified: {needs: distances|centre|to_centre}
  rounds=0: {needs: swap|denied}

# Words that count wherever in a sentence they stand. An English one is listed by its start.
mentions:
  in_columns: each column|every column|as columns|columns are|每一列|每列
  in_rows: each row|every row|as rows|rows are|每一行|每行
  # Ways round a tie that are ours, or that leave it open.
  earliest: >-
    lower|lowest|smaller|smallest|earlier|earliest|listed first|comes first|first cluster|first one|alphabetical|alphabetically|
    lexicographic|lexicographically|arbitrarily|arbitrary|either|any|编号小|编号较小|较小|最小|靠前|前者|任选|任意|任取|字母
  tie: tie\b|ties\b|tied\b|equally far|equally close|equally near|equally good|equally distant|equidistant|equal distance|并列(?!出)|距离相等|距离相同|平局
  one_group: same cluster|a cluster contains|a cluster consists|assigned to cluster|cluster containing|同一簇|同一个簇|某簇|某个簇|一个簇包含
  given_matrix: distance matrix|dissimilarity matrix|dissimilarities|距离矩阵|相异度矩阵
  adjacency: adjacency|affinit|weight matrix|邻接矩阵|权重矩阵
  similarities: similarit|alike|相似度|相似性|相似系数
  edges: edge|边
  between_groups: unite|fuse|combine|merg|join|between (?:the )?(?:two )?(?:cluster|group)|inter-cluster|簇之间|类之间|簇间|类间|合并
  near: closest|nearest|smallest|minimum|shortest|least|最近|最小|最短
  far: farthest|furthest|largest|maximum|greatest|longest|most distant|most dissimilar|最远|最大|最长
  average: averag|mean|平均
  centre: centroid|centre|center|mean(?! (?:of )?(?:all |the |pairwise )*distance)|重心|质心|中心|均值
  other_centre: median|medoid|representative|中位数|中心点|代表
  member: member|point|element|object|observation|sample|点|样本|对象|样品
  median: median|中位数
  clusters_across: columns? (?:\w+ ){0,3}cluster|rows? (?:\w+ ){0,3}(?:class|tru)|列[为是](?:簇|聚类)|行[为是](?:类别|真实)
  clusters_down: rows? (?:\w+ ){0,3}cluster|行[为是](?:簇|聚类)
  first: first|第一
  labels: label|assignment|标签|标记
  origin: come from|comes from|belong to class|correspond|are of class|the others|the rest|来自
  clusters: cluster|group|centroid|簇|类|质心
  update: centroid|centre|center|mean|averag|质心|中心|均值
  carry_on: continu|carry on|go on|from there|from here|reassign|继续|调整|每轮|重新分配
  start: current|initial|start|begin|next|当前|初始|起始|下一
  distances: distance|dissimilarit|how far|proximit|closeness|远近|距离|相异
  itself: itself|its own|query point|自身|本身|自己|该点
  not: not\b|no part|no role|rather than|exclud|other than|besides|不|除
  swap: swap|交换
  itself_core: itself (?:is |be )?(?:not )?(?:an? )?(?:core|border|noise|dense|cluster)|its own cluster|[自本]身(?:并?不|也)?是(?:核心|边界)
  compare: compar|differ|比较|区别
  point_as_centre: >-
    cent\w+ (?:is|becomes|to|with|by) the (?:(?:data )?(?:point|member) (?:\w+est|that|which|of)|\w+est (?:data )?(?:point|member))|
    最[^,]{1,8}的(?:样本|点|对象)(?:作为|为|当作)新
  plain_order: ^(?:do|note) the\b
  any_point: >-
    ^an? (?:\w+ )?(?:point|value|object|observation|sample|item|cluster|cent\w+|medoid)\b|^(?:each|every|all|any|no|they)\b|
    每个|每 ?1 ?个|任何|所有
  one_gap: absolute difference|绝对差|差的绝对值
  all_gaps: sum|total|add|manhattan|city.?block|之和|总和|相加|曼哈顿
  blend: (?:mean|average) of (?!all)|距离的平均
  table_below: (?:matrix|table|given|shown) below
  order_to_assign: (?:^|(?<=, )|and |(?<=- )|just |then )(?:assign|allot)\b|by assigning|^请?[将把].{0,12}(?:分配|指派)到
  from_similarity: (?:cosine|jaccard|correlation) distance
  set_of_points: point|object|core|border|noise|cluster|点|对象|噪声|簇|聚类
  pair: between|from|apart|swap|replac|d ?\(|之间|间的|到|替换|交换
  each_cluster: (?:each|every|per|both) cluster|(?:每|各) ?个? ?簇|(?:cluster|簇) \d
  exchange: swap|replac|交换|替换
  to_centre: (?:to|from) (?:\S+ ){0,4}(?:cent|means?\b)|centroid-based|(?:[到与]|(?<!距)离)[^,]{0,10}(?:质心|重心|中心|均值)
  bits: binary|bit\b|bits\b|hamming|jaccard|二元|二进制|汉明
  kmeans: k-?means
  mixture: gaussian|mixture|gmm|em\b|soft|fuzzy
  # A sentence that lets the student off something, or that only helps, lays down no rule.
  waiver: >-
    need not|no need to|not (?:need|have|required|necessary|asked|expected) to|makes? no difference|not (?:matter|affect)|immaterial|
    if you (?:like|wish|prefer|find)|不必|无需|无须|不要求|不需要|不一定|不影响|无关紧要
  remark: ^notice that|^intuitively|^it (?:may|might|will) help|^a common mistake|which is why|^建议
  proviso: but\b|instead|however|unless|except|provided|as long|enough|suffic|here\b|this (?:course|question|exercise)|our\b|we\b(?! use)|但|而|只要|即可|改|本题|这里|;
  in_words: ^(?:briefly |then |finally,? |finish by )?(?:interpret|comment|explain|discuss|suggest|say(?:ing)? (?:in a|briefly|wh))|(?:请|简要|话)[^,]{0,6}(?:解释|说明|评价|分析|建议)
  from_then_on: (?:after|from|for) the (?:first|second|third|fourth|\d\w\w) |afterwards|thereafter|第.[轮次步].{0,2}(?:起|开始|[以之]后)
  # An order to do something to the numbers, and words that make one thing hang on another.
  handling: >-
    ^(?:then |also )?(?:add|leave|include|take|count|set|put|let|make|weight|update|move|merge|send|use)\b|
    ^(?:visit|tak|scan|process|examin|consider)ing (?:the points|them)|as they are|as well|set to|depends? on|varies|per (?:round|iteration|step)|随|取决
  giving: give (?:each|every|both|the)(?:\s(?!(?:to|as|in|of|with|for|after|at|on|by|and|that|when|if|using|from) )\w+){1,4} (?:an?|one|1)\b
  assign: assign|reassign|分配|指派
  each_of: each of the following|following sets|following values|下列各|以下各
  one_sided: purity|entropy|precision|recall(?! that)|f-measure|纯度|熵|查准|查全|召回
  merits: ^(?:state|give|name|list|mention) \w+ (?:(?:dis)?advantage|drawback|weakness|strength|limitation)[^\d=]*$
  refers_back: (?:apply|use|run|illustrate|demonstrate) (?:it|this|that|the same|the algorithm|the method)\b|(?:该|此|上述)(?:算法|方法)
  # What tells whether a sentence after the last part holds for all of them.
  request: >-
    ^(?:then |also |hence )?(?:find|compute|calculate|determine|state|show|list|draw|explain|compare|(?:give|write|report)(?! (?:all |your |the )*(?:answer|result)))\b|
    \?$|^[请试再并]?(?:求|计算(?!结果|时)|写出|给出|画出|比较|判断)
  note: ^\W*(?:note|n\.b\.?|remark|reminder|注意?|说明) ?[:,]
  metric: euclid|manhattan|city.?block|chebyshev|minkowski|cosine|jaccard|hamming|l(?:1|2|inf)\b|欧[氏式几]|曼哈顿|绝对值?距离|切比雪夫|余弦
  places: decimal|小数
  throughout: (?:all|both|each|every) (?:case|part)s?\b|(?:各小?[题问]|两问|两种情况)下?[均都]
  contrast: repeat (?!\S+ (?:and \S+ )?until)|redo|now\b|again|instead|this (?:time|part)|here\b|what if|改[用为成]|换|重做|本小?问|此问
  on_line: (?:point|value|number)s? -?\d|(?<!样本)(?<!数据)点 ?-?\d
  first_of_two: >-
    ^(?!.*(?:second|2nd|(?:component|gaussian|cluster) [2b]\b|第[二2]|(?:成分|分量) ?2)).*(?:(?:first|1st) (?:component|gaussian|cluster)|
    (?:component|gaussian|cluster) [1a]\b|第[一1]个?(?:高斯)?(?:成分|分量)|(?:成分|分量) ?1)
  clusters_hold: (?:clusters (?:contain|hold)|个簇中)[^{]*(?:\{[^{}]*\}(?:\W|and|respectively|[和与])*)+$
  after_swap: (?:total|new) cost (?:after|if|when) (?:\S+ ){0,4}(?:replac|swap)
  one_swap: (?<!total )(?:cost of|whether) (?:replac|swap)|(?:替换|交换|代替) ?[-\d.]+ ?的总?代价
  # Orders of visiting the points, which change nothing where the data are listed so.
  by_name: ^\W*(?:visit|tak|scan|process|examin|consider)\w* (?:the points |them )?(?:alphabetically|in alphabetical order)\W*$|^按字母顺序(?:访问|扫描|处理)(?:各点|样本)?\W*$
  by_value: ^\W*(?:visit|tak|scan|process|examin|consider)\w* (?:the points |them )?(?:from left to right|in (?:increasing|ascending) order)\W*$|^按?从(?:左到右|小到大)(?:的顺序)?(?:访问|扫描|处理)(?:各点|样本)?\W*$
  also_in_words: ^\W*(?:and|并)\W*(?:hence |briefly |据此|由此|简要)?(?:explain|discuss|comment|说明|解释|讨论|简述)
  first_likelihood: likelihood [^,.]{0,30}(?:initial|current|starting|before)|likelihood.*(?:\. (?:then )?| then )(?:perform|carry out|run|do) |(?:初始|当前)[^,。]{0,8}似然
  last_likelihood: likelihood.*(?:likelihood|after)|after.*likelihood|后[^,。]{0,8}似然
  noun_only: >-
    ^the (?:(?:new|final|updated|resulting|of|the|cluster|centroid|centre|center|mean)s? ?)+(?:\(that is[^()]*\))?\W*$|^[^,]{1,5}的.{0,3}(?:簇|中心|质心)\W*$
  bare_values: ^[\W\d]+$
  denied: do not|don't|without|no need|不进行|不做|不必|无需

# Settings that only some option gives a meaning to.
only_with: {p: minkowski, covariance: mahalanobis, form: quadratic, metric_weights: weighted}

# More words for answers.
answers:
  clusters: >-
    grouping|with whom|label|classes|各簇|成员|go with|个类|分类|together|最终结果|分群|分群结果|grouped|segment|group|members|membership|cluster assignment|分类结果|分配结果|聚类结果|簇划分|聚类簇|分组|哪些点
  centroids: 重心|palette|representative|position|location|位置|平均值点|均值点|群中心|簇心|prototype|均值|的平均值|cluster centre|cluster mean|mean vector|均值向量|聚类中心|簇中心|类中心|类心
  medoids: clustroid|代表对象|代表点|representative|exemplar
  weights: mixture proportion|mixing proportion|mixture weight|mixing probability|prior
  ranking: rank|sort|order
  tss: total sum of squares
  ssb: between-cluster sum of squares|between-group sum of squares|separation
  noise: no cluster|belong to none
  picks: 各聚类中心
  tree: hierarchy|谱系图|聚类树|聚类图
  height: level|merge distance|merging distance|合并距离
  matrix: distance matrix|距离矩阵
  converged: stable|stable solution|稳定
  core: core object|核心对象
  border: border object|boundary point|边界对象
  responsibilities: >-
    posterior probability|membership probability|责任值|how likely|more likely|most likely|probability|belong|后验|概率
  probabilities: chance|distribution|probability|how likely
  tp: pairs together in both|number of pairs together in both|together in both
  tn: pairs apart in both|number apart in both|apart in both
  swaps: replaced|replacing|swapped|swapping|worth swapping
  winner: is nearer|is closer|is nearest|is closest
  single_pair: pair of points
  complete_pair: pair of points
  counts: effective number of points|effective number|effective count|Nk
  memberships: to what degree
  distances: how far apart|how far
  elbow: how many clusters|number of clusters|best k|optimal k|最佳
  similarities: similarity|相似度
  s: silhouette|silhouette value|silhouette score|silhouette width
  mean: 的平均值|overall|as a whole|overall silhouette|整体|总体|平均轮廓系数|mean silhouette coefficient|average silhouette coefficient|average silhouette width
  cluster_means: each cluster|both clusters|每个簇
  best_silhouette: how many clusters|number of clusters|best k|optimal k|最佳|轮廓系数最大的
  rounds: how many iterations|how many rounds|number of iterations
  sse: 簇内平方和|距离平方和|距离的平方和|cost|objective function|目标函数|准则函数|sum of squared distances|sum of the squared distances|objective|distortion|squared error|sum of squares|平方误差
  points: 变换后的各点|变换|transform
  cost: sum of absolute deviations|sum of distances|绝对误差之和|绝对误差|total absolute deviation|absolute error|total cost|总代价

# Answers that are themselves a choice among points or clusters, and so may be asked for as `the best` or `the farthest`.
choices: point|picks|winner|elbow|best_silhouette|cluster|splinter|ranking|medoids|responsibilities|single_pair|complete_pair

# Words that say which answer a request means, and those of `words` that do.
words_in_requests: demand|point|group|neighbour|round|step|each|final|ask|and|usual|after|leading|filler|converge
request_words:
  question: how much|what|which|where|who|how|哪|多少
  which: which|where|who|哪
  # With one of these beside it, an answer is only a means to what is wanted.
  extreme: how much|largest|smallest|highest|lowest|greatest|least|most|fewest|farthest|furthest|longest|shortest|biggest|worst|tightest|最大|最小|最高|最低|最远|最多|最差
  reckoned: average|mean|median|maximum|minimum|normalised|relative|standard|平均
  yes_or_no: should|is|are|has|have|do|does|did|will|would
  condition: where|when|if|once|provided|in which|such that|so that|assuming
  whether: whether|是否|能否|是否收敛|是否已收敛
  using: in terms of|taking|using|use|with|under|given|based on|according to|from|by|until|采用|使用|利用|根据|按照|基于|用|以
  owner: of|to|into|in|between|for|each|within|per|到
  modifier: the|both|its|their|an|this|these|those|same|following|above|given|initial|final|new|updated|resulting|nearest|closest|pairwise|上述|下列|如下|个
  merged: fusion|次合并|merged|joined|fused|combined|merge|合并
  initial: initial|starting|current|初始|当前
  updated: new|updated|update|recompute|recalculate|new centroid|新|新的|更新|更新后|更新后的|重新计算
  # What ties one noun to another, what may stand between a verb and its noun, and nouns that only hold an answer.
  tie_word: of|to|into|in|on|at|for|from|with|by|about|between|within|among|under|after|before|using|as|that|if|when|until|的
  time: 时|后
  particle: down|out|up|also|then|hence|finally|be|was|were|please|now|and then|出|请|试|并|再|分别|然后
  holder: >-
    made|formed|produced|obtained|formula|an|a|coordinate|list|set|sequence|order|table|matrix|result|outcome|output|detail|process|progress|history|index|indices|name|kind|type|status|
    value|estimate|distribution|corresponding|respective|successive|intermediate|member|position|location|degree|parameter|measure|quantity|algorithm|Lloyd|representation|indicated|only|work|next|current|numerical|exact|your|them|they|it|
    全过程|形成过程|参数|模型|详细|最合适|应取|坐标|过程|顺序|结果|取值|值|情况|类型|编号|序列|表|分布|是|为|什么|分别|多少
  overall: whole clustering|overall|total|whole|总|总体|整体|总的

# Requests in fewer forms: patterns, and what takes their place.
requests:
  '(?i)\b[kc]-?(?:means|medoids|medians)\b|[kc]-?(?:means|均值|平均|中心点)': Lloyd
  '(?i)\bafter (?:the )?(?:re-?assignment|update)(?=[.,?])': after the first round
  '(?i)\b(?:mixture )?density p ?\(x\)|\bmixture density': p(x)
  '迭代(?:几|多少)[次轮]|(?:几|多少)[次轮]迭代': ' how many iterations '
  '(?i)(?:(?<=the )|(?<=of ))squared euclidean distance': squared distance
  '的(?:欧[氏式]|曼哈顿)距离': 的距离
  '(?i)\b(?:distance|dissimilarity|similarity)s? at which\b|\b(?:proximity|similarity)(?= at each)|(?<=[合并类]时的)相似(?:度|系数)|(?<=\bat )(what|which) (?:distance|(?:dis)?similarit(?:y|ie)|value)s?': \1 height
  '(?i)\bP ?\([^()|∣]*[|∣] ?x\w?\)': responsibility
  '(?i)\bthe (\w+) level\b': the \1 step
  '(?i)(?<=merges and their )distances': heights
  '(?i)\bfrom which the (\w+) cent\w+': in the \1 step
  '(?i)\b(?:position|location)s? of (?=[cμm]\d)': ''
  '(?i)\b(?:becomes?|as|is) the (second|third|fourth)(?: cent\w+)?(?=[?.])': in the \1 step
  '(?i)\b(?:evaluate|assess|judge) the clustering.*?\b(?:using|by|with)\b': give
  '(?i)\bafter the (\w+) update': after the \1 round
  '(?i)\b(each|every) (?:segment|group)': \1 cluster
  '(?i)\blabel each\b': classify each
  '(?i)\ball (?!the (?:working|steps)|steps)': 'each '
  '(?i)\bassigned to each cent\w+': in the clusters
  '(第[二三四2-4])个(?:聚类)?中心(?=.*概率)': '\1步'
  '(?i)\bwhich \w+ (?:belongs? to|go with|does) (?:each|which) \w+|\bwhom does each serve': which clusters
  '(?i)\bcentroids? (?:of|for) each initial cluster|\bstarting centroids(?= and the)': initial centroids
  '(?i)\blinkage distances\b': heights
  '(?i)\bchance that': probability of
  '写出结果': 写出聚类结果
  '(?i), where (?:an?|the|each) [^,]*(?=, wh|, how)|\bas the (?:distance|dissimilarity)(?: measure| function)?(?=[.,])': ''
  '(?i)(?<=assigned to )(?:cent\w+ )?[cμm](\d)\b': cluster \1
  '(?i),? for each of the following (?:sets of )?(?:initial|starting) \w+': ''
  ', reach = [-\d.]+, [-\d.]+,': ''
  '(?i)\b(first|second|third) and (?:of |in |after )?the (second|third|fourth) (?=iteration|round|merge|step)': '\1 and \2 '
  '(?i)\bweighted (?:average )?(entropy|purity)': overall \1
  '(?i)\bthe root\b': the last merge
  '(?i),? (?:and )?then (?:perform|carry out|run) [^,]*$': ''
  '(?i)\b(end of|after) each(?=[.,]| one)': '\1 each round'
  '(?i)\b(at|in|after|of) (?:each|every) (?:assignment |update )?step': '\1 each round'
  '(?i)\b(?:assignment|update) step': step
  '(?i)\bwhich (?:cent\w+|mean|medoid|seed|prototype)(?=.*(?:allocated|assigned|closest|nearest|belong))': which new cluster
  '(?i)\bwhere (?:do|will|are) the \w+s\b': what centroids
  '(?:= ?)?[(⟨<][Nn], ?LS, ?SS[)⟩>]': ''
  '\bD ?\(x\w?\) ?(?:²|\^2)': squared distances
  '(?i),? if any\b|, that is,.*': ''
  '(?i)\bwith (their|its) ': 'and \1 '
  '(?i)\b(?:if|whether) it is (?=\w+, )': 'as '
  '(?i)(?<=, )and (?:the total|overall)(?=[.?])|,? and of the whole clustering': ' whole'
  '(?i)\b(?:the|which) (?:points|examples|samples|objects|observations) (?:are )?(?:in|belonging to|belong to) each cluster': the clusters
  '(?:每个?|各个?)[簇类](?:中|所)?(?:包含|含有|包括)?的(?:样本|点|对象|成员)(?![的到])': 聚类结果
  '合并的(?:是|是?哪?两?个?[类簇])': '合并 pair '
  '(?:合并|并类)(?![后前])[^,。]{0,10}距离(?!矩阵)': '合并 height '
  '(?i)\b(?:change in (?:the )?(?:total )?cost|(?<!total )cost) (?:of|for|from|if|when) (?:we )?(?:swap|replac)\w*': swap of
  '用?([A-Za-z]\d*|-?[\d.]+|\([^()]+\)) ?(?:替换|交换|代替)(?:中心点)? ?([A-Za-z]\d*|-?[\d.]+|\([^()]+\)) ?时?的?总?代价': ' \1, \2 的 swap '
  '(?i)\beach of the (?:\w+ )?(cluster|point)s': 'each \1'
  '(?i)\b(?:as|that) the (second|third|fourth) (?:cluster )?(?:cent\w+|seed)': 'in the \1 step'
  '(?i)\b(?:this|that) (?:merge|step|iteration|round)\b': ''
  '(?i)\b(?:assign(?:ing)?|allot|allocate) (.{0,120}?) ?to (?:the |its |their |a )?(?:\w+ )?(?:\w+ )?(?:cent\w+|medoids?|means?|seeds?|clusters?|components?)': 'give the new clusters of \1'
  '(?:将|把)(.{0,12}?)(?:分配|指派|划分)到[^,]*': '求\1的新的聚类结果'
  '(?i)\b(?:by )?how much does the .{0,30}(?:SSE|sum of squares) (?:increase|grow|rise)|\bincreases? in (?:the )?(?:total )?(?:within-cluster |error )?(?:W?SSE?|WCSS|ESS|sum of square\w+(?: errors?)?)': what height

# Words with a fixed part to play.
words:
  optional: need not|do not need|no need|not required|not necessarily|not asked|不必|无需|不要求|不需要|不一定
  opens_clause: where|in which|but|except|although|while|so that|such that|unless|provided|assuming|其中|但
  # What a number counts.
  point: >-
    row|资料点|point|data point|object|sample|observation|instance|item|record|example|value|number|data|dataset|data set|node|pattern|vector|document|
    点|序号|编号|样本|对象|数据|数据点|样本点|样品|模式|记录|实例|节点|数据集|观测
  group: >-
    群|群中心|cluster|group|centre|centroid|mean|medoid|seed|component|gaussian|class|partition|cluster centre|prototype|
    簇|类|组|成分|分量|中心|质心|聚类|聚类中心|类别|高斯|聚类簇|簇中心
  neighbour: neighbour|nearest neighbour|nn|近邻|最近邻|邻居
  dimension: dimension|dimensional|attribute|feature|variable|coordinate|维|属性|特征|指标|变量
  round: iteration|round|epoch|cycle|sweep|em step|em iteration|轮|迭代|轮迭代|次迭代|遍|趟
  rest: the others|the rest|remaining|all others|the other|其余|其他|剩下的
  step: union|分裂|选取|运行|trial|次尝试|step|merge|merger|fusion|split|pick|run|步|次合并|合并|次分裂|次选取|次运行|次
  places: decimal|decimal place|dp|digits after|位小数
  filler: >-
    号|starting|初始|the|of|more|full|complete|whole|further|such|initial|different|distinct|final|disjoint|separate|following|these|given|个|种|项|条|名|的|不同
  # How a sentence hangs together.
  and: along with|together with|as well as|and|or|和|与|及|以及|或
  as: as|to be|serve as|act as|作为|为|充当|当作|作|是|选为|选作
  into: into|in to|leave|leaving|until|obtain|get|form|produce|give|yield|find|want|make|分成|分为|聚成|聚为|归为|划分为|划分成|剩下|剩|得到|直到|直至
  left: remain|remaining|left|are left
  each: each|every|all|per|每|各|每一|每个|每次|各次
  after: after|at the end of|end of|once|when|后|之后|以后|做完|经过|结束
  stop: stop|stopping|until|terminate|halt|停止|直到|直至|为止|终止
  most: at most|maximum of|up to|no more than|whichever|最多|至多|不超过
  converge: >-
    no swap|no further|no point changes|nobody moves|nothing moves|algorithm halts|it halts|it stops|it ends|halted|terminated|终止时|converge|converged|convergence|no longer|stable|stabilise|nothing changes|no change|stop changing|stop moving|do not change|
    does not change|unchanged|settle|completion|terminates|termination|finishes|finished|algorithm stops|algorithm ends|at the end|结束时|停止时|收敛|不再|稳定|算法结束|不变
  final: final|finally|end up|in the end|eventually|last|最终|最后
  numbered: assigned to cluster|cluster|class|group|component|簇|类|聚类|类别
  is: is|is at|为|是
  usual: all the working|each step|every step|all steps|每一步|每步|全部过程
  leading: 前
  again: after replacing|after swapping|repeat|redo|what if|now|again|instead|if|increase|increased|change|changed|若|如果|改为|改用|改成|重新|重做|重复
  example: for example|for instance|say|so that|such as|例如|比如|如
  not: excluded|excluding|不算|不计|不含|不包括|不包含|not|rather than|instead of|no|never|without|而不是|而非|不用|不是|不要
  ignore: leaving out|ignore|ignoring|ignored|disregard|disregarding|omit|leave out|left out|set aside|exclude|excluding|忽略|不计入|不参与|不考虑|去掉
  ask: >-
    算出|return|decide|answer with|annotate|mention|say|tell|specify|rank|fill in|re-estimate|present|tabulate|read off|说出|试求|试给出|回答|give|find|compute|calculate|determine|what|which|where|who|how|show|list|write|state|report|identify|draw|drawing|showing|giving|stating|listing|reporting|sketch|plot|work out|estimate|
    obtain|evaluate|derive|label|enter|name|classify|indicate|update|recalculate|recompute|provide|construct|build|求|计算|给出|写出|指出|画出|找出|列出|确定|判断|哪|多少|绘制|请给出|问
  demand: current state|后再计算|求得|给出的|求解|计算器|按行给出|要求|需求|表给出|已给出|只给出|列出的|求完|算完  # These only look like requests.
  then: then|afterwards|然后|再
  run: measure|排序|run|apply|perform|carry out|execute|use|using|continue|进行|运行|执行|用
  discuss: explain|why|discuss|comment|justify|describe|compare|prove|advantage|disadvantage|解释|为什么|说明|简述|讨论|比较|证明|优缺点

  # A sentence with one of these changes the algorithm, whatever else it says.
  change: >-
    increase by|increases by|increased by|decrease by|decreases by|decreased by|reduced by|raised by|doubled|halved|加倍|减半|
    rounded value|rounded centroid|rounded centre|舍入后的|取整|保留整数|times as much|times as heavily|second closest|second nearest|次近|第二近|on a circle|hour clock|clock face|penalty|surcharge|罚项|惩罚|最近一次|periodic|modulo|圆周|周期|immediately|after each point|after every point|after each assignment|after every assignment|online|sequential|sequentially|incremental|
    incrementally|macqueen|macqueen's|mini-batch|hartigan|modified|modification|variant|variation of|must-link|cannot-link|constraint|constrained|
    kernel k-means|k-modes|k-prototypes|isodata|clara|clarans|cure algorithm|rock algorithm|chameleon|clique algorithm|denclue|mean shift|affinity propagation|
    self-organising|pca|principal component|classifier|regression|decision tree|naive bayes|majority vote|logarithm of|log-transform|transform|
    transformed|discard|discarded|remove|removed|removing|delete|deleted|dropped|is added|are added|missing|hard em|hard assignment|
    canberra|edit distance|levenshtein|gower|haversine|great-circle|bray-curtis|dice|tanimoto|kl divergence|dtw|wrap around|circular|
    ordinal|nominal|categorical|flexible|decimal scaling|uniform kernel|epanechnikov|box kernel|exponential|poisson|laplace|
    改按|随即|即刻|实时|立即|立刻|马上|每分配|每加入|每处理|在线|逐点|逐个样本|增量|改进|变体|约束|分类器|预测|决策树|主成分|取对数|变换|剔除|删除|删去|缺失|兰氏|编辑距离|可变类平均|小数定标
  points_down: below|follow|following|下表|如下|下列
  itself: query point|itself|its own|自身|本身|自己
  less: less than|smaller than|below|under|closer than|小于
  or_equal: less than or equal|or equal|equal to|at most|小于等于|小于或等于|不大于|等于
  only: only|alone|solely|just the|仅|只用|只考虑|只看|只按|只根据
  # With these, `two clusters` are a pair, and not how many to make.
  which: the|which|these|those|any|的|哪|这
  pairing: 间|similarity|相似|pairwise|whose|judging|between|distance|距离|次合并|merge|merged|join|joined|joining|closest|nearest|split|splitting|之间|合并|最近|分裂
  new: new|another|additional|extra|query|test|新|另|待

# The same thing in fewer forms: patterns, and what takes their place.
respellings:
  '<- ?c\(|= ?c\((?=[^()]*,)': '= ('
  '\b(?:np|numpy)\.array': ''
  '(?<=\d) ?(?:[ckm]?m|k?g|s|min|元|米|岁)(?=(?:,| and) ?-?\d)': ''
  '(?i)\b(?:discard|remove)(?:s|e?d)?(?= as (?:noise|outliers?))': label
  '(?i)\b(?:do not|without|no need to|need not|already(?: been)?) (?:standardi|normali|rescal|scal)\w+|(?:不必|无需|不用|不需要|不|已经?)(?:做|进行)?(?:标准|归一|规范)化': ''
  '\b([εkKσθη]|[Ee]ps|[Mm]in[Pp]ts) (?:to|is|of|be) (?=\d)|([εkKσθη])(?:为|取|改为|改成|增大到|减小到|设为) ?(?=\d)': '\1\2 = '
  '(?i)\((ε|eps), ?(minpts)\) ?= ?\(([\d.]+), ?(\d+)\)': '\1 = \3, \2 = \4'
  '\b([ab])\(\w+\) ?=(?= ?\d)': '\1 ='
  '(?i)(?:just )?before the (?:last|final) merge|最后一[次步]合并之?前': ' k = 2 '
  '(第 ?\w)[个名位](?=[和与,]第)': '\1'
  '(?i)\b(?:normali|standardi)[sz]ed (?=distance|dissimilarit|similarit)': ''
  '(?<![\w)])\(([A-Z]\d*(?:,? [A-Z]\d*)+)\)(?=,? (?:and )?\([A-Z]\d*[ ,)])|(?<=[})] and )\(([A-Z]\d*(?:,? [A-Z]\d*)*)\)': '{\1\2}'
  '(?i)\(?(?:log(?:arithm)?s? )?(?:in |to )?\bbase[- ]2\)?|以2为底': ''
  '\bmethod ?= ?"?(single|complete|average|centroid)"?': '\1 linkage'
  '\bd([1-9A-H])([1-9A-H]) ?=(?= ?\d)': 'd(\1, \2) ='
  '(?i),? (?:all|each) (?:of|with|having) (?:weight 1\b(?!\.\d)|unit weight)': ''
  '(?i)(?<=\d) (?:of|from|in) class (?=\w)': ' '
  '\bNo\.? of\b': number of
  '\b[Np] ?\(x\w? ?[|∣;] ?(?:μ|C|c|[zk] ?= ?)?(\d)[^()]*\) ?=(?= ?[\d.])': 'f\1 ='
  '\bx[ni] ?=': x =
  '(?i)\b(?:one time|exactly once)\b': one iteration
  '([甲乙丙丁戊己庚辛]) ?(?=\(-?\d)': ' \1 = '
  '(?i)\b(two|three|four|five) \([2-5]\)': '\1'
  '([一两二三\d])次 ?(EM|[Kk]-?means) ?迭代': '\2 \1次迭代'
  '(?i)\buntil (?:no|none of the) \w+ (?:switch|chang|mov)\w*(?: (?:its |their )?(?:cluster|group)s?)?': until convergence
  '(?i)^form (?:the )?clusters\b': assign the points to clusters
  '\b([A-H])([A-H]) ?=(?= ?\d)|\b([P-Z])([P-Z]) ?=(?= ?[\d.]+(?:,| and) [P-Z]{2} ?=)|(?<=\d, )([P-Z])([P-Z]) ?=(?= ?\d)': 'd(\1\3\5, \2\4\6) ='
  '(?i)\b(?:new.?)?min ?= ?0,? (?:and )?(?:new.?)?max ?= ?1\b(?!\.\d)': ''
  '(?:^|(?<=, )|(?<=and ))[Cc]ount(?= (?:the )?(?:[A-Z]{2}|number|pairs|true))': give
  '(?<=[是为有])\s*\(\s*\)\W*$': '?'
  # Without its plural and its spaces, `P as` would be this word.
  '(?i)\bpass(es)?\b': sweep
  '(?i)\b(probability|chance) that (?:the point )?(\S+|\(.{1,20}\)) (?:is|will be|gets) (?:chosen|picked|selected|drawn)': '\1 of point \2'
  '\(([A-F])([B-H])([A-H]?)([A-H]?)([A-H]?)\)': '{\1 \2 \3 \4 \5}'
  '(?i)(?:,\s*)?(?:where|其中)\s*N ?\(μ, ?σ²\)[^,.。]*': ''
  '(?i),? \(?(?:where |with )?the second (?:argument|parameter) (?:is|being|denotes) (?:the|a) variance\)?|,?\(?(?:其中)?第二个参数为方差\)?': ''
  '(?i)\bk ?\(= ?(\d+)\)-?means': 'k-means, k = \1,'
  '\b(\w+) ((?:directly )?density[- ]reachable) from (\w+)': '\2, reach = \3, \1,'
  '\(²\)': (2)
  '\(³\)': (3)
  '\b([xμ])\^?\(\(?([1-9])\)\)? ?(?==)': '\1\2'
  '(?i)\bin (?:units of )?[£$€]? ?10+s?(?=\))|\bin [£$€]?10+s\b': ''
  '\b[Pp] ?\((?:[czkCZ] ?= ?|C)(\d)\) ?=': 'π\1 ='
  '(?<== )([\d.]*) ?[×*]? ?I\d?\b(?! ?[=(/])': '[\1 I]'
  '(?i)\bidentity(?: matrix| matrices)?(?! cov)|单位矩?阵': '[I]'
  '(?i)\bidentity (covariances?(?: matri\w+)?)': '\1 [I]'
  '(?i)\bunit (initial |starting )?(variances?|standard deviations?)': '\1\2 1'
  '(?i)\bequal (?:initial|starting) ': 'equal '
  '(?<=\d[和与,])(?:样本|对象|样品)(?=\d+(?:[和与]|,[样对]|分别|为初始|作为))': ''
  '(?i)\b(leav(?:e|ing)) (the \w+) out\b': '\1 out \2'
  '(?i)^(?:do not| the data or) (?:remove|discard|drop) any (?:value|point|observation)s?(?: as (?:an outlier|outliers))?\.$': ''
  '(?i)\bgo(?:es)? up\b': increase
  '(?<=[a-z]s )enter\b': go into
  '(,| and) which (?:points )?are (?=(?:border|noise|outliers)(?: points)?(?:[,.?]| and))': '\1 '
  '(?i)^suppose (?:that )?we cut\b': Cut
  '(?i)\bgr[ae]y-scale': greyscale
  '\b[Pp] ?\(([AB])\)(?= ?=)': 'π\1'
  '([μσπ])_?A(?![A-Za-z])': '\g<1>1'
  '([μσπ])_?B(?![A-Za-z])': '\g<1>2'
  '(?i)\bfirst (k-?means ?\+\+) (cent\w+|seed)': '\1 first \2'
  ? '(?i)\b(?:until|(?:stop|terminat)\w* (?:when|once)) (?:no (?:cent\w+|prototype|mean) (?:moves|changes) (?:by )?more|the (?:cent\w+|prototypes|means) (?:move|change) (?:by )?less) than (0\.0\d+)'
  : until convergence, tolerance = \1
  '(?:当|直到|直至)(?:聚类|簇)?[中质]心的?(?:变化|移动)(?:量|距离)?(?:小于|不超过) ?(0\.0\d+) ?(?:时停止|为止)?': 直到收敛, tolerance = \1
  '\bL ?= ?D ?- ?[AWS]\b': ', unnormalised laplacian,'
  '(?i)(?:\b(?:to|into|in|within|onto) (?:the )?(?:range |interval )?|到 ?|至 ?)\[0(?:\.0)?, ?1(?:\.0)?\]': ' '
  '(?<![\d./])([\d./]+) ?[×*]? ?N ?\((?:x ?[|∣;] ?)?(-?[\d.]+), ?([\d.²]+)\)': 'π = \1, μ = \2, σ² = \3,'
  '\bN ?\((?:x ?[|∣;] ?)?(-?[\d.]+), ?([\d.²]+)\)(?=.*\bN ?\()': 'μ = \1, σ² = \2, §'
  '§(.*?)\bN ?\((?:x ?[|∣;] ?)?(-?[\d.]+), ?([\d.²]+)\)': '\1 μ = \2, σ² = \3,'
  '(?i)\b(?:a single|just one|only one|exactly one|one single)(?= (?:full |complete |\w+-means |EM )?(?:iteration|round|epoch|sweep))': one
  '(?i)\b(iterate|iterating|run it|steps?) once\b': '\1 one iteration'
  '(?i)\b(iterate|iterating|run it|steps?) twice\b': '\1 two iterations'
  '(?:迭代|更新)\s*([\d一二两三四五]+)\s*[次步]': '\1次迭代'
  '(?i)\b\w+ (?=significant (?:figure|digit))|\d ?s\.f\.|.位(?=有效数字)': ''
  '(?i)\b\d+ ?(?:by|x|×) ?\d+ (?:space|grid|plot)': plot
  '(?:独立)?重复 ?(\d+) ?次(?:独立)?试验': '共\1个样本'
  '(?i)\b(evaluate|compute|find) the density(?= at .*mixture)': \1 p(x)
  '首[轮次]': 第一轮
  '(第 ?[\d一二三四五]+ ?[轮次](?:迭代|循环)?)结束时': '\1后'
  '(?i)\b([L])\s?_?-?\s?(?:∞|inf(?:inity|ty)?\b)': Linf
  '(?i)\b([12])-norm': 'L\1 norm'
  '(?i)\b(\d+|two|three|four)-(means|medoids|medians)\b': 'k-\2 into \1 clusters'
  '(?i)\b([123]|one|two|three)-?D\b(?! ?[=(])': '\1-dimensional'
  '(?<=\bin )R(?:\^?[2-9]|[²³])(?=[ .,:)]|$)(?! ?[=(])': the plane
  '(?:\. ?){3}|…+|·{3}|×{3}': …
  '[✏ɛЄ∊](?= ?=)': ε
  '(?<=[^\W\d_]\d)\^?\(\(?[01]\)\)?(?= ?=)|(?<=[^\W\d_])\^?\(\(?0\)\)?(?=\d? ?=)': ''
  '\bD\^?\(\(?0\)\)?': D
  '(?i)(?:to the nearest |(?:accurate|correct) to |精确到 ?)0\.1\b(?!\d)': ' 1 decimal place '
  '(?i)(?:to the nearest |(?:accurate|correct) to |精确到 ?)0\.01(?!\d)|(?:四舍五入|精确)到百分位': ' 2 decimal places '
  '(?i)(?:to the nearest |(?:accurate|correct) to |精确到 ?)0\.001(?!\d)|(?:四舍五入|精确)到千分位': ' 3 decimal places '
  '(?i)\b(two|three|four|five|\d) (?:starting|initial) points\b': '\1 initial centres'
  '(?i)\b(?:ha(?:ve|s)|ought) to\b(?<!not have to)': must
  '(?i)(?<=Lloyd.s )(?:variant|version)': algorithm
  '(?i)\bdivided? (?=into\b)': 'split '
  '(?i)\bz-scores?(?: normali[sz]ation)?(?=.{0,20}mean absolute deviation)|(?:instead|in place) of (?:the )?standard deviation': standardise
  '(?i)(?<!the )(?<!and )\bround(?= (?:only|your|the|all|each|off|to)\b)': write
  '(?i)\bnormali[sz]ing constant': factor
  '(?i)\bat times\b': at
  '(?<=\d) seconds\b': ''
  '(-means|-medoids|PAM) from (?=(?:[A-Zx\d.]+, )*[A-Zx\d.]+,? and [A-Zx\d.]+\b(?! ?[(=]))': '\1 starting from '
  '(?i)\bcheck (?=whether|if)': 'determine '
  '(?<=\d) and then (?=-?\d)': ' and '
  '(?i)\be\.g\.,?': for example
  '(?i)\bi\.e\.,?': that is
  '(?i)\bd\.p\.?': decimals
  '小数点后\s*([\d一二两三四五]+)\s*位': '\1位小数'

# Our own questions: what a sentence says beyond its slots, and the settings that slots of other names stand for.
own:
  dbscan.question.self: count_self=yes
  dbscan.question.not-self: count_self=no
  cluster_features.question.features: features
  metrics.mahalanobis.matrix: covariance
  metrics.quadratic.matrix: form
  gmm.question.e-step: rounds=0
  gmm.question.m-step: rounds=1
  kmedoids.question.rounds.0: rounds=0
  kmedoids.question.no-init: init=
  kmeans.question.matrix: rounds=1
  spectral.question.unit-rows: split=kmeans
slots:
  kmeans: {start: init}
  distance: {point: to, measure: metric}
  choose_k: {ks: k}
  gmm: {first: fixed, second: fixed}
  dbscan.question.reach: {start: reach, end: reach}
  cluster_features: {x: add, points: clusters}
  graphs.question.gaussian: {size: sigma}
  graphs.question.knn: {size: neighbours}
  graphs.question.mutual-knn: {size: neighbours}
  graphs.question.epsilon: {size: eps}
  solving.decimals: {places: decimals}
  solving.working-decimals: {places: working_decimals}

# Synonyms of settings that say too little to claim a value.
no_settings: >-
  to|at|first|order of|form|add|assign|end|v|target|q|reach|tie|insert|name|graph|algorithm|variant|height|distance|cut|split|known|
  link|update|empty|a|b|m|p|d|step|trials|prototype label|type|label|rounds|iterations|epochs|dimension|dimensions|neighbours|分配|顺序|高度|近邻|邻域
