too-many-students: 这张表超过了 {most} 名学生的上限。
no-id-column: 全班答案表需要一列表头为 `id`。`clustutor sheet 题目 -o form.csv` 可生成表头。
row-too-long: 这一行的单元格比表头多。含逗号的答案必须加引号，如 "(1, 1)"。
repeated-id: 学号 {id} 出现了不止一次。
empty-id: 有一行没有学号。
no-students: 表中只有表头，没有学生。
no-sheets: 这个目录里没有答题纸。
no-variant: 没有学号 {id} 对应的题目。`clustutor generate --for` 可为每个学号生成一份。
failed: clustutor 处理这份答题纸时出错（{error}），需要人工批改。
marks: 成绩
column.id: 学号
column.score: 得分
column.remark: 备注
totals: 共 {count} 份，平均 {mean} 分。{review} 份需要复核。
review: 需复核：{reason}
first.unreadable: 需复核：无法读懂 {place}
first.undecided: 需复核：{place} 并列太多
first.wrong: 最先错在 {place}
first.imprecise: "{place} 小数位数不足"
first.blank: "{place} 未作答"
summary: 各题错误统计
question: "{students} 人中 {full} 人满分。平均 {mean} 分，满分 {out_of} 分。"
mistake: "{count} 人 {id}：{text}"
unnamed: "{count} 人答错，但不属于已知的错误"
blank: "{count} 人未作答"
