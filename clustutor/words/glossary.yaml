# The longest term that fits is the one glossed.
质心: centroid
中心点: medoid
簇: cluster
聚类: clustering
欧氏距离: Euclidean distance
距离平方: squared distance
平方欧氏距离: squared Euclidean distance
曼哈顿距离: Manhattan distance
切比雪夫距离: Chebyshev distance
闵可夫斯基距离: Minkowski distance
汉明距离: Hamming distance
马氏距离: Mahalanobis distance
余弦相似度: cosine similarity
相关系数: correlation coefficient
简单匹配系数: simple matching coefficient
杰卡德系数: Jaccard coefficient
相似度: similarity
距离矩阵: distance matrix
标准化: standardisation
均值: mean
K均值: K-means
K均值聚类: K-means clustering
K中心点: K-medoids
K中心点聚类: K-medoids
中位数: median
方差: variance
标准差: standard deviation
平均绝对偏差: mean absolute deviation
协方差: covariance
协方差矩阵: covariance matrix
误差平方和: sum of squared errors
收敛: convergence
空簇: empty cluster
并列: tie
运行次数: n_init
局部最优: local optimum
离群点: outlier
层次聚类: hierarchical clustering
凝聚层次聚类: agglomerative clustering
分裂层次聚类: divisive clustering
链接方式: linkage
单链接: single link
全链接: complete link
平均链接: average link
加权平均链接: weighted link
质心链接: centroid link
中间距离法: median link
离差平方和法: Ward's method
树状图: dendrogram
逆转: inversion
共表相关系数: cophenetic correlation
链式效应: chaining
直径: diameter
分裂组: splinter group
最小生成树: minimum spanning tree
二分K均值: bisecting K-means
高斯混合模型: Gaussian mixture model
分量: component
混合系数: mixing weight
概率密度: density
责任度: responsibility
隶属度: membership
伯努利混合模型: Bernoulli mixture
模糊C均值: fuzzy c-means
对数似然: log-likelihood
E步: E-step
M步: M-step
软分配: soft assignment
硬分配: hard assignment
轮廓系数: silhouette coefficient
凝聚度: cohesion
分离度: separation
邻域: neighbourhood
核心点: core point
边界点: border point
噪声点: noise point
密度直达: directly density-reachable
密度可达: density-reachable
密度相连: density-connected
核心距离: core distance
相互可达距离: mutual reachability distance
压缩树: condensed tree
稳定性: stability
谱聚类: spectral clustering
邻接矩阵: adjacency matrix
度矩阵: degree matrix
拉普拉斯矩阵: Laplacian
特征值: eigenvalue
特征向量: eigenvector
费德勒向量: Fiedler vector
嵌入: embedding
连通分量: connected component
比率割: ratio cut
归一化割: normalised cut
肘部法: elbow method
列联表: contingency table
纯度: purity
熵: entropy
兰德指数: Rand index
调整兰德指数: adjusted Rand index
归一化互信息: normalised mutual information
簇间平方和: between-cluster sum of squares
散度矩阵: scatter matrix
模糊指数: fuzzifier
成功概率: success probability
二项式系数: binomial coefficient
聚类特征: cluster feature
线性和: linear sum
最近邻: nearest neighbour
k-距离: k-distance
相对密度: relative density
共享近邻: shared neighbours
可达距离: reachability distance
局部可达密度: local reachability density
局部离群因子: local outlier factor
核密度估计: kernel density estimate
高斯核: Gaussian kernel
带宽: bandwidth
留一法: leave-one-out
可达距离图: reachability plot
种子点: seed point
学习向量量化: learning vector quantisation
原型向量: prototype
学习率: learning rate
阈值: distance threshold
首点: leader
近邻聚类: threshold clustering
最大最小距离聚类: farthest-first clustering
多次重启的K均值: K-means with restarts
距离与相似度: distances and similarities
最小簇大小: minimum cluster size
归一化欧氏距离: normalised Euclidean distance
总平方和: total sum of squares
极差: range
最小-最大规范化: min–max normalisation
最大最小距离法: farthest-first
