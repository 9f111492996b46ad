and: " 和 "
or: " 或 "
comma: 、
space: ""
text: "{text}"
"yes": 是
"no": 否
point: 点
cluster: 簇
cluster-number: 簇 {number}
answer: 答案
marks: "{marks} 分"
untitled: 聚类
named: "{name} {value}"
more: 另外 {count} 个
tie: "{options} 并列。按惯例取最靠前的 {first}。"
branch.same: 取 {option} 同样正确，最终结果相同。
branch.differs: 取 {option} 同样正确，最终得到{results}。
branch.fails: 取 {option} 则无法继续：{reason}
note.tie: 并列
note.library: 程序库
note.convention: 约定
note.empty: 空簇
note.stopped: 终止
note.no-mean: 无均值
note.inversion: 逆转
note.weights: 权重
note.collapse: 坍缩
note.undefined: 无定义
note.degenerate: 注意
known.idea: 这个值在题目里，或在你已完成的步骤里。
known.formula: 不需要计算，直接读出即可。
clusters-from: （第 ({part}) 小题的结果）
points-from: 使用第 ({part}) 小题得到的点。
data.listed: 给定 {count} 个点：{points}。
data.points: 给定以下 {count} 个点。
data.distances: 下表是各点之间的距离矩阵。
data.similarities: 下表给出各点之间的相似度。
data.adjacency: 一个图的邻接矩阵如下。
data.edges: 一个图有结点 {nodes}，边为 {edges}。
data.weighted-edges: 一个图有结点 {nodes}，各边及其权重为 {edges}。
data.contingency: 下面的列联表给出每个簇（行）中各类别（列）的点数。
the: "{name}"
everything: 全部过程
cell-of: "{name}（{key}）"
of: "{step}的{name}"
give: 请给出：{answers}。
give-these: 请给出：
decimals: 答案保留 {places} 位小数。
working-decimals: 每个数值保留 {places} 位小数，并用舍入后的值继续计算。
list.problems: 题目
list.concepts: 概念题
list.methods: 方法
list.next: 可以试试 `clustutor solve q1`、`clustutor tutor q2` 或 `clustutor explain kmeans`。
explain.recipe: 步骤
explain.settings: 设置
explain.traps: 陷阱
explain.mistakes: 常见错误
explain.example: 试一试
undefined-answer: 对这组数据，这个答案没有定义，无法提问。请把它从 `ask` 中删去，或更换数据。
