title:
  en: Farthest-first and an outlier
  zh: 最大最小距离法与离群点
method: choice
topic: farthest-first
text:
  en: One point lies very far from all the others. Farthest-first starts inside a cluster. What happens to that point?
  zh: 有一个点离其他所有点都很远。最大最小距离法从某个簇内的点开始。这个点会怎样？
options:
  A:
    en: It becomes the second centre
    zh: 它成为第二个中心
  B:
    en: It is set aside as noise
    zh: 它被当作噪声
  C:
    en: It pulls a centre towards itself
    zh: 它把一个中心拉向自己
  D:
    en: It is picked only by chance
    zh: 它只是有可能被选中
why:
  A:
    en: The next centre is always the point farthest from the centres so far.
    zh: 下一个中心总是离已有中心最远的点。
  B:
    en: 'The method has no noise: every point joins a centre.'
    zh: 这个方法没有噪声：每个点都归到某个中心。
  C:
    en: That happens to a mean. These centres are data points, and never move.
    zh: 均值才会这样。这里的中心是数据点，不会移动。
  D:
    en: That is K-means++. Farthest-first draws nothing at random.
    zh: 那是 K-means++。最大最小距离法没有随机抽取。
answer: A
