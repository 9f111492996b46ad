help.methods: 要练习的方法；不写则练全部。加上 choice 则只做概念题。
help.course: 只限某门课程的方法。已内置 comp5318。
help.level: 固定难度。否则每个方法从 1 级开始，做得好就升级。
help.count: 做完 N 道题后结束。否则一直练到你退出。
help.seed: 第一道题的随机种子，其后依次递增。不写则随机选取。
number: 第 {number} 题
why.untried: 这个方法你还没有练过。
why.weak: 这个方法还需加强：目前掌握程度为 {percent}%。
why.review: 这个方法的掌握程度为 {percent}%，再巩固一下。
why.mistake: 再练一次之前出错的地方：{mistake}
why.concept.missed: 一道你之前没答对的概念题。主题：{method}。
why.concept.new: 一道新的概念题。主题：{method}。
why.concept.again: 复习一道概念题。主题：{method}。
origin.generated: 出题命令：`clustutor generate {method} --level {level} --seed {seed}`
origin.aimed: 难度 {level}，随机种子 {seed}；所选数据能暴露这个错误。
origin.concept: 内置题目 `{concept}`
put-right: 这个错误你已经改正了。
level.up: "{method}：升到难度 {level}。"
level.down: "{method}：暂时回到难度 {level}。"
go-on: 按回车做下一题，或输入 `quit` 退出。
no-more-concepts: 这些方法没有更多的概念题了。
saved: 练习已保存。用 `clustutor progress` 查看进度。
progress: 学习进度
totals: "{problems} 道题，{steps} 步"
nothing-yet: 还没有练习记录。从 `{command}` 开始吧。
column.method: 方法
column.mastery: 掌握程度
column.level: 难度
column.problems: 题数
column.concepts: 概念题答对
untried: 还没练过：{methods}
mistakes: 最常犯的错误
mistake.open: "{method}，{times} 次，还会再练。\n{text}"
mistake.put-right: "{method}，{times} 次，已改正。\n{text}"
mistake.retired: "{method}，{times} 次。\n{text}，当前版本没有这个错误的说明。"
next: 下一步
next.practise: 运行 `{command}`。首先练：{method}，难度 {level}。
next.explain: "`clustutor explain {method}` 给出解题步骤和常见陷阱。"
next.concepts: "`{command}` 可重做你没答对的 {count} 道概念题。"
record.damaged: 练习记录已损坏，文件未作任何改动。请从备份恢复，或把它移走后重新开始。
record.foreign: 这个数据库不是 clustutor 的练习记录，文件未作任何改动。请把它移走，或用 `CLUSTUTOR_DATA_DIR` 另选文件夹。
record.newer: 这份记录由更新的 clustutor 写成（版本 {version}，当前最高支持 {known}），文件未作任何改动。请升级 clustutor。
record.unusable: 无法使用练习记录（{reason}）。请排除这个问题，或用 `CLUSTUTOR_DATA_DIR` 另选文件夹。
