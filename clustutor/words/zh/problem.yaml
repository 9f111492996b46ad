missing: "{method} 需要 `{keys}`。请写进文件，或用 `--set` 给出。`clustutor explain {method}` 里有示例。"
both: "`{first}` 和 `{second}` 不能同时给出。请保留其中一个。"
at-least: "`{key}` 不能小于 {least}。"
at-most: "`{key}` 超过了上限 {most}。"
above: "`{key}` 必须大于 {bound}。"
more-clusters-than-points: 分成 {k} 个簇至少需要 {k} 个点，而这里只有 {points} 个。
needs-points: "{method} 在这里需要坐标，而 `{kind}` 没有坐标。请给出 `points`。"
named-twice: "`{key}` 中同一个点出现了两次。请给出不同的点。"
not-covered: "`{key}` 漏掉了点 {point}。每个点都要属于一个簇。"
other-points: 第 {part} 小题用的点与本小题不同。
part-has-no-clusters: 第 {part} 小题没有得出簇。如果它只建了树，请给它加上 `k` 或 `height`。
part-has-no-centres: 第 {part} 小题没有得出可作起点的质心。若要从它的簇开始，请用 `init_clusters`。
part-has-no-picks: 第 {part} 小题没有选出任何数据点。
unknown-part: 前面没有名为 {part} 的小题。请填写排在本小题之前的小题。
is-a-folder: 这是一个目录。请指定其中的题目文件。
not-found: 没有这个文件、内置题目或方法。`clustutor list` 会列出后两者。
not-found-near: 没有这个文件、内置题目或方法。是否想写 `{guess}`？
empty: 文件是空的。题目至少需要 `method` 和数据；`clustutor explain kmeans` 里有示例。
not-a-mapping: "题目由 `键: 值` 形式的行组成，如 `method: kmeans`。"
bad-set: 请写成 `{option} 名称=值`。
newer-version: 这个文件需要更新版本的 clustutor。请先升级。
bad-parts: "每个小题需要名字和自己的键，如 `a: {method: kmeans, k: 2}`。"
too-many-parts: 共有 {count} 个小题，上限是 {most} 个。
repeated-key: "`{key}` 出现了两次。请保留一个。"
no-method: "没有给出 `method`。请加一行 `method: kmeans`，或使用选项 `--set method=kmeans`。"
part-without-method: 第 {part} 小题没有 `method`。请给它加上，或在文件顶层统一给出。
bad-decimals: 小数位数必须在 0 到 {most} 之间。
marks-differ: 各小题的分值之和是 {claimed}。请让总分与之一致，或删去总分。
no-such-answer: 本题没有这个答案：可能运行更早结束，也可能标签或位置不对。`--format json` 会列出所有答案。
cannot-write: 无法写入文件：{reason}。
key.points: 数据点，如 A(0,1) B(2,1) C(6,3)，或 2 4 10 12。
key.edges: 图的边，如 A-B, B-C, C-D。
key.text: 题干。
too-many-keys: 这里的键超过了 {most} 个。请把数据缩进到所属的键（如 `points`）下面。
no-such-part: 没有小题 {part}。现有的小题是：{parts}。
