at-line-and-text: "{source} 第 {line} 行：“{text}”\n{cause}"
at-line: "{source} 第 {line} 行：{cause}"
at-source-and-text: "{source}：“{text}”\n{cause}"
at-source: "{source}：{cause}"
no-file: 找不到这个文件。请检查文件名和所在目录。
cannot-open: 无法打开文件：{reason}。
too-large: 超过了 {megabytes} MB 的上限。请删去一部分。
aliases-too-large: 别名全部展开后超过了 1 MB 的上限。
not-utf8: 这不是 UTF-8 文本。请另存为 UTF-8（Excel 选“CSV UTF-8”，记事本的编码选“UTF-8”）。
bad-csv: 无法按 CSV 读取：{reason}。请检查是否有未闭合的引号。
unbalanced: 这里有括号没有配对。请闭合每个 (、[ 和 {；标签中含括号时请加引号。
too-deep: 嵌套超过了 {most} 层的上限。请减少括号或层级。
too-many-items: 列表超过了 {most} 项的上限。一道题最多 200 个点、50 维。
too-many-points: 共有 {count} 个点，上限是 {most} 个点。请只取其中一部分。
too-many-dimensions: 这个点超过了 {most} 维的上限。请减少坐标个数。
too-many-digits: 这个数的位数超过了 {most} 位的上限。请先舍入，或换一个单位。
not-key-value: "这一行不是 `键: 值` 的形式。请补上冒号，或把它缩进到所属的键下面。"
not-a-number: 这不是一个数。请写成 3、0.25、7/3 或 sqrt(10) 的形式。
not-whole: 这里必须是整数。
not-real: 这个式子没有实数值：对负数开了方，或对非正数取了对数。
divides-by-zero: 这里除以了零。
ambiguous-comma: 这个逗号有两种读法。请写成 {whole} 或 {decimal}。
ambiguous-division: 分母的范围不明确。请加括号，如 1/(2√3) 或 (1/2)√3。
commas-and-spaces: 这些数同时用逗号和空格分隔，有两种读法。点请加括号，如 (1,5) (2,5)；小数请用小数点，如 1.5 2.5。
not-a-point: 这不是一个点。请写成 A(0, 1)、A=3 或 (0, 1) 的形式。
no-coordinates: 这个点没有坐标。请写成 A(0, 1) 的形式。
uneven-dimensions: 点 {point} 有 {has} 个坐标，应为 {wanted} 个。每个点的维数必须相同。
some-labelled: 这个点没有标签，而其他点有。请全部加上或全部不加。小数请用小数点，如 A=1.5。
repeated-label: 标签 {label} 用了两次。每个点的标签必须不同。
empty-label: 有一个标签是空的。请给每一行起名。
label-count: "`labels` 有 {labels} 个名字，而点有 {points} 个。请为每个点给一个。"
not-in-labels: "{label} 不在 `labels` 中。请把它加进去，或删去 `labels`。"
no-data: "`{key}` 是空的。请把数据写在冒号后面，或缩进写在下面几行。"
no-rows: 这个矩阵没有任何行。请每行写一行，或写成 [[0, 3], [3, 0]] 的形式。
too-many-rows: 有 {rows} 行，却只有 {labels} 个标签。请在表头或 `labels` 中写出每个点。
row-length: 行 {row} 有 {has} 个值，应为 {wanted} 个。请给出完整矩阵或完整的三角部分；只给部分行时，请在 `labels` 中列出所有点。
diagonal: "{point} 到自身的距离必须是 0。若省略了对角线，请加上表头或 `labels`；若这些是相似度，请改用 `similarities`。"
self-loop: "{point} 与自身相连。这里的图没有自环，请改为 0 或删去。"
negative-pair: "{a} 与 {b} 之间的值是负数。距离和权重不能小于 0。"
negative-count: 计数不能是负数。
asymmetric: "{a} 到 {b} 是 {this}，而 {b} 到 {a} 是 {other}。请把两者改成一致。"
not-an-edge: "这不是一条边。请写成 A-B，带权重时写成 `A-B: 0.8`。"
not-a-tree: 这不是一棵树。请写成 ((A,B):3,(C,D):2):10 的形式，每个点出现一次。
not-yes-no: 请写“是”或“否”（yes 或 no）。
not-letters: 请写选项的字母，如 B。
unknown-point: 没有点 {point}。是否想写：{known}？
label-or-coordinate: "{text} 既是一个点的标签，又是点 {other} 的坐标。指标签请加引号写成 \"{text}\"，指坐标请写成 ({text})。"
ambiguous-members: 这里既可读作 {first}，也可读作 {second}。请在各点之间加逗号。
point-twice: 点 {point} 出现了两次。每个点只属于一个簇。
unknown-key-near: 这里没有 `{word}` 这个键。是否想写 `{guess}`？
unknown-key: 这里没有 `{word}` 这个键。可用的键：{known}。
unknown-option-near: 这里没有 `{word}` 这个选项。是否想写 `{guess}`？
unknown-option: 这里没有 `{word}` 这个选项。可选：{known}。
unknown-method-near: 没有 `{word}` 这个方法。是否想写 `{guess}`？
unknown-method: 没有 `{word}` 这个方法。可用的方法：{known}。
unknown-answer-near: 本题没有名为 `{word}` 的答案。是否想写 `{guess}`？
unknown-answer: 本题没有名为 `{word}` 的答案。可填：{known}。
bad-label: 标签只能有一行，最多 {most} 个字符，不能含制表符或控制字符。请缩短或重新输入。
unnamed-point: 这个三角矩阵没有对角线，因此有一个点既没有行也没有名字。请加上表头或对角线，或在 `labels` 中写出每个点。
ragged: 第 {row} 行有 {has} 个值，而第一行有 {wanted} 个。每一行的个数必须相同。
empty-cell: 这一行有空的单元格。请补上，或删去这一行。
total-row: 这一行像是合计，而不是一个点。请删去它，或给这个点换一个标签。
wrong-total: 这些合计与各计数之和不符。请改正表格，或删去合计。
one-heading: 一个表头下面每行有两个数，因此有多种读法。请给两列都加上表头，如 `x y` 或 `id x`；小数请用小数点。
transposed: "{first} 和 {second} 这两行可能是点，也可能是坐标。若每列是一个点，请在左上角写 `点`；若每行是一个点，请删去这行表头。"
tag-count: 有 {tags} 个簇标签，却有 {points} 个点。请给每个点一个标签，或用花括号列出每个簇的点。
bracketed-cell: 电子表格可能用括号表示负数。请写成 -{digits} 或 {digits}。
point-among-commas: 其他单元格用逗号作小数点，所以这个点可能是千位分隔符。请写成 {whole} 或 {decimal}。
