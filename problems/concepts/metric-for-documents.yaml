title:
  en: A metric for documents
  zh: 文档用什么度量
method: choice
topic: distance
text:
  en: Documents are vectors of word counts. A text and the same text written out twice should count as alike. Which measure does that?
  zh: 文档用词频向量表示。希望一篇文章与把它重复两遍的文章被视为相同。应该用哪种度量？
options:
  A:
    en: Cosine similarity
    zh: 余弦相似度
  B:
    en: Euclidean distance
    zh: 欧氏距离
  C:
    en: Manhattan distance
    zh: 曼哈顿距离
  D:
    en: Hamming distance
    zh: 汉明距离
why:
  A:
    en: It depends on direction alone, so x and 2x have similarity 1.
    zh: 它只取决于方向，所以 x 与 2x 的相似度为 1。
  B:
    en: The distance from x to 2x is ‖x‖, which grows with the text's length.
    zh: x 到 2x 的距离是 ‖x‖，文章越长距离越大。
  C:
    en: The distance from x to 2x is the number of words in the text.
    zh: x 到 2x 的距离等于文章的总词数。
  D:
    en: Every count but the zeros changes, so the two differ in every word used.
    zh: 所有非零的词频都变了，两者在用到的每个词上都不同。
answer: A
