round: 第 {number} 轮
merge: 第 {number} 次合并
split: 第 {number} 次分裂
pick: 第 {number} 次选取
run: 第 {number} 次运行
each-round: 每一轮
each-merge: 每次合并
each-split: 每次分裂
each-pick: 每次选取
each-run: 每次运行
distances: 距离
squared_distances: 平方距离
similarities: 相似度
mean: 均值
spread: 离散程度
points: 各点坐标
point: 选中的点
centroids: 质心
initial_centroids: 初始质心
medoids: 中心点
sse: 误差平方和
clusters: 簇
cluster: 簇
rounds: 轮数
height: 高度
heights: 各次的高度
tree: 树状图
cophenetic_correlation: 共表相关系数
single: 单链接距离
complete: 全链接距离
average: 平均链接距离
centroid: 质心距离
medoid: 中心点距离
ward: Ward 距离
single_pair: 最近点对
complete_pair: 最远点对
densities: 概率密度
weighted: 加权密度
total: 总密度
responsibilities: 响应度
log_likelihood: 对数似然
counts: 有效点数
weights: 混合系数
means: 均值
variances: 方差
covariances: 协方差矩阵
a: 凝聚度 a
b: 分离度 b
s: 轮廓系数 s
cluster_means: 各簇的平均值
answer: 答案
probabilities: 概率
picks: 依次选中的点
cost: 代价
swaps: 交换引起的代价变化
splinter: 分裂组
neighbours: 邻域
core: 核心点
border: 边界点
noise: 噪声点
k_distances: k-距离
directly_reachable: 是否密度直达
reachable: 是否密度可达
connected: 是否密度相连
core_distances: 核心距离
mutual_reachability: 相互可达距离
stabilities: 稳定性
adjacency: 邻接矩阵
degrees: 度
laplacian: 拉普拉斯矩阵
eigenvalues: 特征值
fiedler: 费德勒向量
embedding: 嵌入
cut: 割
volumes: 体积
ratio_cut: 比率割
normalised_cut: 归一化割
silhouettes: 平均轮廓系数
elbow: 肘部的 k
best_silhouette: 轮廓系数最大的 k
ssb: 簇间平方和
tss: 总平方和
davies_bouldin: DB 指数
calinski_harabasz: CH 指数
dunn: Dunn 指数
purity: 纯度
entropy: 熵
tp: TP
fp: FP
fn: FN
tn: TN
rand: 兰德指数
adjusted_rand: 调整兰德指数
jaccard: 杰卡德系数
f1: F1
fowlkes_mallows: FM 指数
nmi: 归一化互信息
