title:
  en: Why the SSE cannot pick k
  zh: 为何不能只凭 SSE 选 k
method: choice
topic: choose-k
text:
  en: Why not simply choose the k with the lowest SSE?
  zh: 为什么不直接选 SSE 最小的那个 k？
options:
  A:
    en: The best SSE keeps falling as k grows
    zh: k 越大，最优的 SSE 就越小
  B:
    en: The SSE is always lowest when k is 1
    zh: k 为 1 时 SSE 总是最小
  C:
    en: The SSE needs the true class labels
    zh: 计算 SSE 需要真实的类别标签
  D:
    en: The SSE rises again past the right k
    zh: 超过合适的 k 后 SSE 会回升
why:
  A:
    en: It reaches 0 when each point is alone. So look for the elbow, or use the silhouette.
    zh: 每个点自成一簇时 SSE 为 0。所以要找肘部，或者用轮廓系数。
  B:
    en: There it is highest, and equals the total sum of squares.
    zh: 那时 SSE 最大，等于总平方和。
  C:
    en: It is an internal measure, from the points and centroids alone.
    zh: 它是内部指标，只用到数据点和质心。
  D:
    en: Past the right k it only falls more slowly.
    zh: 超过合适的 k 之后，它只是下降得更慢。
answer: A
