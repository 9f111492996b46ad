welcome: 请依次回答每一步，也可以输入 `hint`（提示）、`show`（答案）、`skip`（跳过）或 `quit`（退出）。
commands: 请输入答案；`hint` 给提示，`show` 显示这一步，`skip` 跳过这一项的剩余部分，`quit` 退出。
prompt: "{title}（{how}）"
row.number: 依次写出 {count} 个数
row.point: 依次写出 {count} 个点
row.label: "{count} 个点的标签"
row.named: 依次对应 {names}
row.one: 对应 {names}
right: 正确
not-yet: 还不对
unread: 没读懂
read-as: 读作 {value}
no-cost: 请重新输入，这次不计错。
row-length: 你写了 {has} 个值，而这一行有 {wanted} 个。
left-out: 点 {point} 不在你写的任何一个簇里。
other-branch: 如果前面并列时作了另一种选择，这个答案是对的。请沿用你已经作出的选择。
tie: 这里有并列。你的选择是正确的，下面沿用它。
stuck: 卡住了？`hint` 分三步给提示，`show` 显示这一步的答案。
hint: 提示 {stage}/3：{text}
numbers: 代入数值：
no-more-hints: 这一步没有可代入的算式。`show` 可显示答案。
filled-in: 这类计算你已经掌握，{name} 的其余部分如下：
skipped: "{name} 如下："
recall: 请在纸上或心里作答，然后按回车查看参考答案。
self-mark: 你的回答包含这些要点吗？（是或否）
summary: 小结
finished: 全部完成，共 {steps} 步：{counts}。
stopped: 你在 {steps} 步之后停下：{counts}。
not-begun: 还没有回答任何一步。
count.first: "{count} 步一次答对"
count.later: "{count} 步经提示或重试后答对"
count.shown: "{count} 步看了答案"
count.skipped: "{count} 步跳过"
watch-for: 需要留意：
