title:
  en: Merges are final
  zh: 合并不可撤销
method: choice
topic: agglomerative
text:
  en: Agglomerative clustering puts two points together at an early step. Later it seems a poor choice. What happens?
  zh: 凝聚层次聚类在早期把两个点并到一起，后来发现这并不合适。会发生什么？
options:
  A:
    en: One moves to a nearer cluster
    zh: 其中一个会移到更近的簇
  B:
    en: They stay together to the end
    zh: 它们直到最后都在一起
  C:
    en: They part if the SSE would fall
    zh: 若能降低 SSE，就把它们分开
  D:
    en: A cut higher up the tree parts them
    zh: 在更高处切割就能分开它们
why:
  A:
    en: K-means reassigns points; agglomerative clustering never does.
    zh: K均值会重新分配点，凝聚层次聚类则不会。
  B:
    en: Each merge is greedy and final. That makes the clusters nested, but not always the best for a given k.
    zh: 每次合并都是贪心且不可撤销的。因此各层的簇是嵌套的，但对给定的 k 未必最优。
  C:
    en: Even Ward's method only chooses among merges.
    zh: 即使是 Ward 法，也只是在各种合并之间作选择。
  D:
    en: A higher cut keeps more merges, theirs among them.
    zh: 切割得越高，保留的合并越多，其中就包括这一次。
answer: B
