made-by: 生成命令：{command}
made-for-practice: 生成命令：clustutor practice
variant: 这是 --for 为 {id} 生成的题。
next: "可把此文件交给 clustutor question、sheet、check、tutor 或 solve。\n改动其中任何值，就成了你自己的题。"
paper: 模拟试卷
course-paper: "{course}：模拟试卷"
seed: 记录这组数是如何抽取的，求解时不使用。
method: clustutor list 列出各方法，clustutor explain METHOD 列出其键。
points: 每行一个标签及其坐标。
distances: 每个点一行。只写矩阵的一个三角也可以。
similarities: 每个点一行。只写矩阵的一个三角也可以。
edges: 各条边；权重不是 1 时写出权重。
adjacency: 每个节点一行，写出各边的权重。
contingency: 每个簇一行，写出各类别的个数。
decimals: 答案保留的小数位数。
ask: 计分的答案。不写此键则问通常的几项。
marks: 由所问的各项答案平分。
parts: 各小题继承上面的键，也可以有自己的键。
which: 下列哪一项是{answer}？
right: 这正是该方法给出的结果：{working}
right-plain: 这正是该方法给出的结果。
cell: "{answer}中 {key} 对应的值"
position: 第 {number} 项
rounded: 各选项保留 {places} 位小数。
use-software: 请手算拉普拉斯矩阵，其特征值和特征向量可以用软件求。
