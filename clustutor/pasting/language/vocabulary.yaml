# How much each word can say about the calculation. A word that is in no list here, and is not one of the method's own, is strange.
# English endings make no difference, so `move` stands for `moves`, `moved` and `moving`.

# The things that the algorithms work on, and what is done to them.
work: >-
  群 资料 point object sample observation instance item record example value data dataset node pattern vector document element member
  datum entry coordinate attribute feature variable dimension axis column row
  cluster group centre center centroid mean seed prototype exemplar representative component gaussian class partition
  distance dissimilarity similarity proximity metric norm linkage link height tree dendrogram hierarchy pair edge graph
  neighbour neighbor neighbourhood neighborhood radius eps epsilon minpts core border noise outlier density
  weight prior variance covariance deviation parameter responsibility posterior probability likelihood
  sse cost error silhouette purity
  assign reassign assignment allocate allot update recompute recalculate move merge merger join fuse split swap replace count
  iteration iterate step round pass sweep epoch stage stop terminate converge convergence measure average
  点 样本 样品 对象 数据 观测 记录 模式 向量 元素 成员 坐标 属性 特征 变量 指标 维 列 横坐标 纵坐标
  簇 类 组 中心 质心 重心 均值 类心 簇心 中心点 原型 分量 成分 高斯 聚类 类别 划分 分组 分类 归属
  距离 相似 相异 度量 链接 连接 高度 树 边 邻域 邻居 近邻 半径 核心 边界 噪声 密度
  权重 权 系数 先验 方差 协方差 标准差 参数 响应度 责任度 后验 概率 似然 代价 误差 轮廓 纯度
  分配 指派 归入 划入 更新 移动 合并 并类 分裂 交换 替换 迭代 轮 步 停止 终止 收敛 平均

# Of those, what a step does.
deeds: assign reassign allocate allot update recompute recalculate move merge join fuse split swap replace 分配 指派 归入 划入 更新 移动 合并 分裂 交换 替换

# Words with which a rule is laid down. They are few, where the words for what a rule says are endless.
rule: >-
  but 但 但是 don't force 不会 不是 must cannot can't shall never always only not no none neither nor nobody except unless however instead rather whenever whatever regardless
  allow permit forbid restrict limit treat regard deem
  必须 须 不能 不得 不可 不许 不 只 只能 仅 不过 然而 除 除非 除了 一律 总是 始终 每当 一旦 即使 无论 规定 约定 允许 禁止 限制 限 视为 当作 看作 算作

# Words that often stand in a rule, and in other sentences too.
link: >-
  larger smaller bigger greater higher farther alphabetical merely may should nothing without although though whichever otherwise else if provided once already still again too extra additional further
  more less fewer than beyond outside either alone separately before beforehand afterwards first last finally so therefore because since
  here today throughout require
  否则 若 如果 还 还要 也 先 事先 之前 另 额外 本题 这里 此处 要求 因此 所以 由于 因 改

# Words that pick, compare or reckon. One that the method's own account lacks is likely to change it.
strong: >-
  denominator rotate shift snap geometric harmonic onwards thereafter switch simultaneously vote 分母 极差 同时 轮空 medoid 一样 common pooled logarithm ranks origin recent recently older newer wholly entirely collapse clip cap project reverse 名次 对数 投影 换成 原点 closest nearest smallest least lowest shortest minimum min minimise minimize
  farthest furthest largest greatest highest longest biggest maximum max maximise maximize most worst tightest
  middle median mode midpoint leftmost rightmost left right second third previous old earlier later latest newest oldest consecutive adjacent
  sum add plus subtract minus difference multiply times product divide ratio square root half halve double twice triple
  proportion proportional size weighted random randomly fixed fix keep stay remain held ignore skip drop omit exclude
  equal equally same share strictly exactly absolute sign negative positive horizontal vertical scale rescale
  最近 最小 最短 最少 最低 最远 最大 最长 最多 最高 最差 中间 中位数 众数 中点 左 右 上一 原来 原 旧 相邻
  之和 加 加上 减 减去 之差 乘 乘以 除以 平方 开方 根 一半 半 倍 比例 正比 大小 加权 随机 固定 保持 不动 忽略 跳过 去掉 排除
  相等 相同 共用 严格 恰好 绝对值 负 缩放 超过 不足 至少 至多

# A clause with one of these is about the script or the exam.
paper: >-
  不得分 直尺 铅笔 草稿 pencil slip sentence dot colour color symbol ruler chart rough tidy neat dashed 书写 工整 散点 验算 working answer solution mark credit penalise penalize calculator neatly clearly legible paper page sheet box booklet submit
  fraction decimal surd unsimplified simplify exact accuracy figure sketch plot diagram picture draw circle tabulate table
  derive derivation prove proof justify reasoning intermediate calculation arithmetic software code manually
  lecture slide textbook week homework exam question exercise compulsory
  过程 步骤 答案 答题 作答 得分 给分 扣分 计算器 试卷 分数 小数 根号 根式 示意图 图 画 表格 列表 推导 证明 手算 手工 编程 课件 教材 讲义

# Words that change nothing.
neutral: >-
  worth bring 目标 尽量 尽可能 才 只有 自成 下降 参与 反映 对 mining support factor formula 公式 个数 batch 按批 forest interest harvest request contest almost rank unsupervised supervised clustered open standardised standardized normalised normalized hold best solve suspect diameter inverse 演算法 采 mention treating test score visit contribute something compact range wrong 自己 横 纵 去 必 三角 接近 合理 排列 结点 叶 解 leave suggest occur happen decide serve made found drawn chosen taken seen gone begun went took kept me unlike compare check verify cancel
  save helpful useful display convention length zero whereas agree agreement achieve fusion threshold used enter fill talk
  truth ground gold reference predict conclude univariate bivariate guess refine candidate independent underlying likely source
  rewrite tie union exchange try improve improvement increase decrease reduce raise fall cheap non natural naturally effect quality
  保留 建议 第 绘制 程度 剩下 剩 简要 评价 效果 实际 存在 比较 又称 描述 结合 考虑 完整 标明 填入 符号 统一 相距 任何 让 充当 完 代 谱系 阈值 参考 化 体 使 当 调整 人为 测得 具体 详细 分析 对应 依据 选定 指定 心 始 a an the this that these those it its it's they them their theirs he she his her we us our you your i my one ones someone
  is are was were be been being am has have had having do does did done will would can could might let let's
  and or of to in on at by for from with as into onto over under up down out off about across along among amongst between
  through via per within inside around near upon toward towards against during after until till while when where which who whom whose what how why
  each every all any some other another such several various many much few there thus hence now also just simply indeed namely respectively
  both own together then itself themselves whether yes well very quite even ever yet next following follow above below given give shown show listed list
  use usual usually standard ordinary plain simple basic classic classical conventional normal default typical batch naive
  hand note consider suppose assume assumption recall remember notice observe imagine hint please tip reminder mind bear
  run apply perform carry execute implement simulate demonstrate illustrate trace continue repeat repeatedly proceed go start begin end finish
  complete completion halt reach settle stable stabilise stabilize change unchanged longer anymore alternate alternately iteratively successive successively
  find compute calculate determine obtain get evaluate estimate work identify state write report say tell indicate specify provide present express
  construct build create make form produce generate yield return result outcome output input lead come become turn end arrive
  take choose chosen select pick set put place send go belong contain consist comprise include hold lie locate sit stand
  define definition denote call name label represent describe correspond refer mean know known think want wish like need ask try help expect see look
  initial initially initialise initialize initialisation initialization outset current currently new final eventually original individual single singleton whole entire overall total full
  algorithm method procedure process technique approach criterion rule strategy scheme model problem task part case way manner order sequence version
  function measure index coefficient score number quantity term notation symbol matrix array pairwise symmetric diagonal triangle triangular lower upper
  space plane line real dimensional euclidean numeric numerical unit position location level cut top bottom leaf branch
  close closer nearer far apart distant similar dissimilar different distinct small large good better high low short long
  accord according base basis respect respective relate associate concern involve depend possible necessary sufficient enough correct true actual
  fit learn train analyse analyze analysis segment separate organise organize arrange sort classify collect gather observe measure tiny toy unlabelled unlabeled
  information detail brief briefly short explicit explicitly careful carefully appropriate suitable relevant various time moment configuration
  hierarchical hierarchically agglomerative agglomeratively divisive mixture expectation maximisation maximization soft membership
  的 地 得 了 着 过 是 为 有 在 于 和 与 及 以及 或 且 并 而 将 把 被 给 向 从 到 至 由 以 用 按 按照 依 依次 据 根据 基于 对于 关于 通过 经过 经 即 则 就 便 可 可以 能 会 要 需 需要 应 应该
  都 再 然后 最后 这 那 该 此 其 其中 之 所 它 它们 我们 你 您 各 每 个 些 一 两 几 多少 哪 哪些 什么 如何 怎样 是否 吗 呢 某 任意 所有 全部 其他 其余 自身 本身 自己 彼此 相互 分别 均 共 等 自
  上 下 中 内 间 之间 时 后 之后 以后 前 里 处 此时 这时 现 现在 现有 如 如下 下面 下列 下表 上述 上表 以下 以上 所示 见 表 注 注意 提示 请 试 问 设 假设 假定 已知 已 给定 记 记为 令 取 选 选取 选择 作为 作
  使用 采用 利用 运用 应用 进行 执行 运行 实施 完成 做 处理 实现 模拟 继续 重复 反复 逐步 直到 直至 为止 开始 起初 起始 初始 初 最初 结束 最终 变化 改变 不再 不变 稳定 发生 重新 新 当前 下一 次 遍
  求 求出 求解 计算 算 算出 确定 判断 找出 找 指出 写出 写 列出 给出 得到 得出 出 说明 回答 标出 标记 估计 构造 建立 形成 生成 产生 输出 输入 结果 情况 顺序
  属于 包含 包括 含 含有 组成 构成 成 成为 位于 来自 表示 定义 称为 称 指 所谓 叫 对应 相应 具有 分 聚 归 划 离 入 位置 所在 所属 同一 同 不同 越
  算法 方法 法 准则 模型 问题 题 例 函数 数 值 数值 数目 数量 集 集合 矩阵 空间 平面 直线 层次 凝聚 系统 混合 分布 条件 标准 单 全 总 整体 欧氏 性 度 量 项 条 种 位 名 号 序号 编号 两两

# Traditional characters of the words here, and their simplified forms.
traditional:
  - 點個類為離與請將兩數據資計後結歐幾裡爾頓層單鏈連併並樹狀圖畫寫給終斂質標記設樣對陣權變異機輪疊鄰徑邊雜訊聲純誤總組劃選擇從開過間長遠採維題試說這們於當時進執應該會準確係關屬現義無須僅則舊減頁
  - 点个类为离与请将两数据资计后结欧几里尔顿层单链连并并树状图画写给终敛质标记设样对阵权变异机轮迭邻径边杂讯声纯误总组划选择从开过间长远采维题试说这们于当时进执应该会准确系关属现义无须仅则旧减页
