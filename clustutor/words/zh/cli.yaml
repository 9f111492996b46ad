about: 聚类手算题的精确解答、公平批改与新题生成。
epilog: 可以先试试：clustutor solve q1
version: 显示版本号。
problem: YAML、JSON、CSV 或 TSV 文件，- 表示标准输入，也可以是内置题目（如 q1）或方法名。
set: 添加或覆盖一个键，如 -s "points=A(0,1) B(2,1)"。可重复使用。
lang: 语言；未指定时依次取 CLUSTUTOR_LANG 和系统区域设置。
format: terminal、markdown、html、latex 或 pdf；solve 和 check 还支持 json，check 还支持 csv。
output: 写入该文件，格式由扩展名决定。
brief: 只给出答案。
solve: 给出完整的解题过程和图。
solve.short: 给出完整的解题过程。
question: 按试卷的措辞给出题目。
question.short: 按试卷的措辞给出题目。
list: 列出内置题目和所有方法。
list.short: 列出内置题目和所有方法。
explain: 讲解一种方法的步骤、设置、陷阱和常见错误。
explain.short: 讲解一种方法。
bad-language: 可用的语言是 en 和 zh。
bad-suffix: 这个扩展名不对应可用的格式。请用 {suffixes} 之一，或指定 `--format`。
bad-format: 这里可用的格式：{formats}。
using-bundled: 当前目录没有文件 {name}，改用同名的内置题目。
no-input: 还没有输入 `{key}`，输入就结束了。
output-is-input: 这个文件同时是输入，写入会覆盖它。请换一个文件名。
sheet: 给出空白答题纸。加 -o form.csv 则写出全班答案表的表头。
sheet.short: 给出空白答题纸。
check: 批改答题纸，或用 -a 给出的答案。退出状态 0 表示满分，1 表示有失分。
check.short: 批改答案，并指出最先出错的地方。
sheets: 答题纸文件；- 表示标准输入；也可以是每个学生一行的 CSV 文件。
answer: 给出一个答案，如 -a "clusters={A,B} {C,D}"。可重复使用。
hints: 只指出错在哪里、为什么错，不给出正确的值。
force: 覆盖已存在的文件。
exists: 这个文件已存在，里面可能有你的内容。请换一个文件名，或加 `--force` 覆盖。
nothing-to-check: 请给出答题纸，或用 `-a 名称=值` 给出答案。`clustutor sheet {problem}` 可生成空白答题纸。
tutor: 逐步提问。任何时候都可以输入 hint（提示）、show（答案）、skip（跳过）或 quit（退出）。
tutor.short: 一步一步辅导做题。
tutor-needs-input: 辅导时要从标准输入读取答案，因此题目不能也来自标准输入。请指定文件。
generate: 生成一道新题（记录随机种子）。给出多个方法则生成一份试卷。
generate.short: 生成新题和试卷。
feedback: 为每个学生写一份反馈报告，存入该目录。
summary: 按题目统计各种错误。
reports-written: 已把 {count} 份报告写入 {folder}。
working: 计算中
practice: 生成新题并逐步辅导，先练最薄弱的。每答一步都会随即记录。
practice.short: 针对薄弱之处练习。
progress: 显示各方法的掌握程度、最常犯的错误和下一步建议。
progress.short: 查看练习记录。
