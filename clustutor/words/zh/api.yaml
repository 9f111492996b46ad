not-finite: "`{value}` 不是有限的数。请删去它，或填入数值。"
not-real: 这不是实数。请给出不含符号和虚部的数。
masked: 这个数组含有被屏蔽的值。请删去或填补它们。
bad-value: 无法读取 `{type}` 类型的值。请给出数、文本、列表、元组、集合、字典或数组。
bad-problem: "`{type}` 类型的值不是题目。请给出路径、名称、题目文本或字典；数据用关键字给出，如 `solve(\"kmeans\", points=X, k=2)`。"
no-problem: 请给出题目，如 `solve("q1")` 或 `solve("kmeans", points=X, k=2)`。
bad-sheet: "`{type}` 类型的值不是答题纸。请给出字典、路径或答题纸文本。"
no-sheet: 请给出答题纸，或用 `answers` 给出部分答案。
set-needs-like: 这项设置用于修改 `like` 指定的题目，但没有给出 `like`。请去掉它。
bad-language: 语言只能是 `en` 或 `zh`。
bad-format: 这里不支持这种格式。可用的格式有：{formats}。
bad-suffix: 无法从后缀判断格式。请使用 {suffixes} 之一，或给出 `format`。
exists: 文件已存在。请另选文件名，或传入 `force=True`。
output-is-input: 这个文件是输入文件，写入会覆盖它。请另选文件名。
