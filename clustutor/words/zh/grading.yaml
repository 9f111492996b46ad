not-a-position: 请从 1 开始编号。
key-too-long: 这个答案没有 {key} 这一项。请写出完整的值。
list-length: "这里有 {has} 个值，应为 {wanted} 个。请按顺序写全，或逐个注明，如 `A: 1`。"
which-part: 请把这个答案写在所属小题的名字下：{parts}。
not-a-sheet: "答题纸由 `名称: 答案` 形式的行组成。`clustutor sheet` 可生成空白答题纸。"
convention: 你的答案采用了另一种常见的约定。题目未作规定，可以接受。
not-reached: 运行在{name} 之前已经结束，这一项及其后的内容没有批改。
by: "{value}，因为 {working}"
unreadable: 无法读懂 {text}。{reason}
undecided: 没有找到得出 {text} 的过程，但并列太多，无法逐一尝试。请写出中间步骤，或交由人工判断。
imprecise: "{text} 已写出的数位是对的，但要求保留 {places} 位小数。"
it-is: 应为 {right}。
wrong: 你写的是 {text}，应为 {right}
wrong.hint: "{text} 不对。"
wrong.slot: 你把它分到了{text}，应分到{right}
wrong.slot.hint: 它不应分到{text}。
extra-cluster: 你把它放进了多出来的一个簇。
mistake: 这个错误恰好会得到你的结果：{mistake}
or-mistake: 另一个错误也会：{mistake}
mistake.changed-numbering: 簇的编号前后不一致。怎么编号都可以，但要保持一致。
blank: 未作答
some-blank: 有 {count} 项未作答
charged: "{text} 是由你在{cause} 的失误得出的，该失误在此扣分；应为 {right}"
charged.hint: "{text} 是由你在{cause} 的失误得出的，该失误在此扣分"
follows: "{text} 与你前面的值一致，不再扣分；正确的结果是 {right}"
follows.hint: "{text} 与你前面的值一致，不再扣分"
rounded: "{text}（舍入误差可以接受）"
so-many: "{count} 项中 {right} 项正确"
more-follow: 另有 {count} 项与你前面的值一致
more-missed: 另有 {count} 项同样有误
sheet: 答题纸
score: 得分：{score}
by-hand: 本题由人工评分。`clustutor solve` 会给出参考答案。
lead.wrong: 最先出错的地方是 {place}。
lead.right: 所问的各项全部正确。
lead.blank: 答题纸是空白的。
lead.nothing: 这里没有可批改的内容。
lead.incomplete: 没有发现错误，但有些项没有得到满分。
