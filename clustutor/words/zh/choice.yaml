name: 选择题
summary: 选出正确的选项；解答会说明每个选项对或错的原因。
recipe.1: 先读题（`text`），在看选项之前用自己的话回答。
recipe.2: 用一个很小的例子检验每个选项。一个反例就足以排除它。
recipe.3: 写出选项的字母；若有多个正确选项，则全部写出。
trap.1: 选项本身正确，却未必回答了所问的问题。
trap.2: 多选题必须全部选对才得分。
setting.options: "各选项，按字母每行一个（A: 均值），也可以直接写成列表。"
setting.why: 每个选项对或错的原因，按字母给出。
setting.answer: 正确选项的字母，可以有多个：B，或 A C。
example: clustutor tutor q3
too-few: "选择题至少要有两个选项。请每行写一个，如 `A: 均值`。"
too-many: 字母只够 {most} 个选项使用。请减少选项。
not-a-letter: "每个选项用一个字母标记，如 `A: 均值`。"
no-text: "{letter} 没有内容。请写在冒号后面。"
no-such-option: "`{key}` 必须用选项的字母，可用的有 {letters}。"
pick-one: 请选择一项。
pick-several: 请选出所有正确的选项。
right: 正确。
wrong: 错误。
pick.idea: 先用自己的话回答，再找意思相同的选项。
pick.formula: 用很小的例子（如直线上的三个点）检验每个选项。一个反例就足以排除它。
