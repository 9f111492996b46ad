instructions: "把答案写在冒号后面。中间步骤可写可不写。\n数值可以写精确值（7/3、sqrt(10)），也可以写近似值（2.33）。"
repeat: 按需重复这一段，编号依次递增
by-hand: 本题请写在纸上，由人工评分。
meaning: "{name}："
to: 到 {points}
form.number: 一个数
form.point: 一个点，如 (x, y)
form.count: 一个整数
form.yes_no: 是或否
form.letters: 所选项的字母
form.label: 一个点的标签
form.set: 一个集合，如 {X, Y}；空集写 {}
form.sequence: 按顺序写各点，如 X, Y
form.partition: 若干集合，如 {X, Y} {Z, W}
form.slot: 簇的编号
form.tree: 如 ((X,Y):1,Z):2
form.list: 依次写出各数，如 1, 2
form.points: 依次写出，如 (x, y) (x, y)
form.several: 依次写出，用逗号分隔
form.by-name: "按名称写，如 {X: 1, Y: 2}"
form.by-group: "到其余各簇，如 {X: 1, Y+Z: 2}"
form.table: 一张表，每行写一行
form.matrices: 各写一个矩阵，如 [[a, b], [b, c]]
form.rows: 每行依次写出各数
