title: {en: Why single link chains, zh: 单链接为何产生链式效应}
method: recall
topic: agglomerative
text:
  en: Explain why single link tends to make long chains, and give a small data set that shows it. Why does it fail on noisy data?
  zh: 解释单链接为什么容易形成长链，并举一个小数据集加以说明。它在有噪声的数据上为什么会失效？
answer:
  en: |
    Single link measures two clusters by their closest pair. One near pair is enough to merge them, however far apart their other points are, so a cluster can grow one neighbour at a time.
    Take the points 0, 10, 21, 33, 46 and 60, and ask for two clusters. The gaps are 10, 11, 12, 13 and 14, so single link adds one point after another and gives {0, 10, 21, 33, 46} and {60}. Now 46 is with 0, which is 46 away, and not with 60, which is 14 away.
    Complete link measures by the farthest pair, and gives the more compact {0, 10, 21, 33} and {46, 60}.
    On noisy data, one noise point between two clusters is near a point of each. It bridges them, and single link joins them early. Complete link and Ward resist this, since they look at the whole of both clusters: at the farthest pair, or at the rise in SSE.
  zh: |
    单链接用最近的一对点来度量两个簇的距离。只要有一对点靠得近就会合并，不管其余的点相距多远，所以簇可以沿着相邻的点不断延伸。
    取点 0、10、21、33、46、60，分成两个簇。相邻间隔为 10、11、12、13、14，所以单链接逐个并入各点，得到 {0, 10, 21, 33, 46} 和 {60}。这时 46 与相距 46 的 0 同簇，却不与相距 14 的 60 同簇。
    全链接用最远的一对点来度量，得到更紧凑的 {0, 10, 21, 33} 和 {46, 60}。
    有噪声时，位于两簇之间的一个噪声点与两边各有一个点相近，它就成了桥，单链接会过早地把两簇连在一起。全链接和 Ward 法考察的是两个簇的整体（最远的一对点，或 SSE 的增量），所以不易受此影响。
