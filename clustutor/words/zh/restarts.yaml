name: 多次重启的K均值
summary: 从多组初始质心分别运行K均值，保留误差平方和最小的一次。
recipe.1: 从每组初始质心出发，把K均值运行到结束。
recipe.2: 用最终的质心算出每次运行的误差平方和。
recipe.3: 保留误差平方和最小的一次。
trap.1: 几次运行中最好的一次，仍可能只是局部最优。
trap.2: 只能比较 k 相同的运行。簇越多，误差平方和几乎总是越小。
trap.3: 收敛最快的一次不一定最好。
setting.inits: 每次运行的初始质心，用标签或坐标给出：[[A, B], [A, C]] 或 A B; A C。
setting.k: 簇的个数，可以省略；给出时须与初始质心的个数一致。
setting.rounds: 每次运行做完这么多轮即停止。
setting.tolerance: 所有质心的移动量都不超过该值时，结束这次运行。
setting.update: mean（默认）或 median。
setting.empty: 空簇的处理方式：keep（默认）、farthest、largest-sse 或 drop。
example: clustutor solve restarts -s "points=A(0,0) B(0,1) C(4,0) D(4,1)" -s "inits=A B; A C"
uneven: 第 {number} 组有 {count} 个初始质心，而第一组有 {k} 个。k 相同时误差平方和才能比较，请写成 `[[A, B], [A, C]]` 的形式。
question: 用{metric}从下列每组初始质心出发运行 $k = {k}$ 的K均值算法，并保留最好的一次。
question.from-part: 第 ({part}) 小题得到的中心
plan: K均值的结果取决于初始质心，所以从每组初始质心各运行一次，再作比较。
start: 初始质心为 {centroids}。
compare: 比较各次运行
run: 运行
keep: 保留第 {number} 次运行。误差平方和正是K均值要最小化的目标，而各次运行的数据和 k 都相同，所以它越小，拟合越好。误差平方和更大的运行没有达到全局最优。
agree: 各次运行得到的簇都相同，保留它们即可。但这并不能证明其他初始质心不会得到更小的误差平方和。
best.idea: 保留各簇最紧凑的那次运行的结果。
best.formula: 取 $SSE = Σ ‖x − c‖²$ 最小的一次
best.tie: 划分 {options} 的误差平方和相同。按惯例取较早一次运行得到的 {first}。
kept-sse.idea: 就是所保留的那次运行的误差平方和。
kept-sse.formula: 取各次运行的误差平方和中的最小值
mistake.kept-highest-sse: 保留了误差平方和最大的一次。它衡量的是误差，应保留最小的。
