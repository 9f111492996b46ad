title:
  en: When to stop K-means
  zh: K均值何时停止
method: choice
topic: kmeans
text:
  en: Which of these is not a usual rule for stopping K-means?
  zh: 下列哪一项不是K均值常用的停止条件？
options:
  A:
    en: No point changes its cluster
    zh: 没有点再换簇
  B:
    en: The clusters have equal sizes
    zh: 各簇的大小相等
  C:
    en: Every move is within a tolerance
    zh: 质心的移动都在容差之内
  D:
    en: A set number of rounds is done
    zh: 达到规定的轮数
why:
  A:
    en: "This is the basic rule: the centroids then stay where they are too."
    zh: 这是最基本的条件：此时质心也不再移动。
  B:
    en: K-means does not balance sizes, and they may never become equal.
    zh: K均值并不平衡簇的大小，各簇可能永远不会一样大。
  C:
    en: This is usual, and saves late rounds that change little.
    zh: 这是常用条件，可以省去后期变化很小的迭代。
  D:
    en: This is usual, and bounds the running time.
    zh: 这是常用条件，用来限制运行时间。
answer: B
