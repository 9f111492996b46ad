help.methods: 方法；给出多个则合成一份试卷。不给则随机选一个。
help.level: 1 不用计算器，2（默认）是典型考题，3 是长题。
help.seed: 同一个种子总是给出同一道题。不给则随机选取。
help.with: 设置一个陷阱：tie、empty-cluster、changes-cluster、bad-start、linkages-disagree、inversion、border-point、exactly-eps 或 negative-silhouette。
help.like: 保留这道题的问法、小题、规模和分值，换一组数。
help.set: 为 --like 给出的题目添加或覆盖一个键。
help.choices: 出有 N 个选项的选择题，错误选项来自常见错误。
help.course: 只用某门课程的方法；不给方法则生成该课程的试卷。内置 comp5318。
help.count: 向 -o 指定的文件夹写入 N 道题，种子从 --seed 起依次加一。
help.for: 为这个 CSV 文件中的每个学号，向 -o 指定的文件夹写入一份不同的题。
help.output: 要写入的文件；与 --count 或 --for 同用时是文件夹。
help.list: 只列出这门课程所教的内容。内置 comp5318。
not-calculating: "`{method}` 没有可抽取的数。`clustutor list` 会列出这类内置题目。"
bad-level: 难度只有 1、2、3。
bad-choices: 一道题可以有 2 到 {most} 个选项。
not-whole: 请给出 {least} 到 {most} 之间的整数。
one-trap: 一道题只能设一个陷阱，请保留一个。
no-trap: "{methods} 中无法设置陷阱 `{trap}`。可以设置的方法有：{able}。"
none-found: 用这个种子没有找到合适的 {method} 题目（难度 {level}），请换一个种子。
cannot-show: 生成的 {method} 题目都无法暴露错误 `{mistake}`。
too-few-mistakes: 常见错误最多能为 {method} 提供 {most} 个不同的选项。请减小 `--choices`。
nothing-to-redraw: 这道题没有可重新抽取的数。`--like` 需要一道计算题。
nothing-like: 没有找到能保持原问法和分值的另一组数。请换一个种子，或少问一些中间步骤。
set-needs-like: 这个选项用于修改 `--like` 给出的题目。请加上 `--like`，或直接编辑生成的文件。
needs-folder: "`{option}` 会写入多个文件，请用 `-o` 指定文件夹。"
not-a-folder: 这是一个文件，而这里需要文件夹。请换一个名字。
not-yaml: 生成的题目是 YAML。请指定 `.yaml` 文件，再用 `clustutor question FILE -o` 转成其他格式。
written: 已向 {folder} 写入 {count} 道题，种子为 {seed}。
no-course: 没有这个文件或内置课程。内置课程有：{courses}。
bad-course: "课程文件至少需要一行，如 `methods: [kmeans, gmm]`。"
bad-question: "试卷的每道题须有 `method`、`like`、`concepts` 之一，如 `- {method: kmeans, marks: 10}`。"
needs-method: "`{key}` 只适用于带 `method` 的题。"
paper-size: 一份试卷可以有 1 到 {most} 道题。
not-in-course: 这门课程不包含 {method}。它的方法有：{methods}。
too-few-concepts: 试卷需要 {wanted} 道概念题，而这门课程的方法只有 {count} 道。请减小 `concepts`。
choices-with-tie: 有并列时，可能有多个选项都正确。请去掉 `--choices` 或 `--with tie`。
too-few-mistakes-here: 在难度 {level} 下，常见错误最多能为 {method} 提供 {most} 个不同的选项。请减小 `--choices`，或去掉 `--level`。
