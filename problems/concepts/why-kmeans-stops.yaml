title:
  en: Why K-means stops
  zh: K均值为何会停止
method: choice
topic: kmeans
text:
  en: With ties broken consistently, why must K-means stop after finitely many rounds?
  zh: 若并列时总按同一规则处理，为什么K均值必在有限轮后停止？
options:
  A:
    en: Partitions are finite, and none can come back
    zh: 划分只有有限种，且不会重现
  B:
    en: The SSE goes on falling until it reaches zero
    zh: SSE 会一直下降，直到变为零
  C:
    en: Each point can change its cluster only once
    zh: 每个点最多只能换一次簇
  D:
    en: The centroids move less in every round
    zh: 质心每一轮的移动都比上一轮小
why:
  A:
    en: A round that moves a centroid lowers the SSE, so an earlier partition cannot return.
    zh: 只要质心移动，SSE 就严格下降，所以先前的划分不会再出现。
  B:
    en: It reaches zero only if every point lies on its centroid.
    zh: 只有每个点都与其质心重合时，SSE 才为零。
  C:
    en: A point may change several times as the centroids move.
    zh: 随着质心移动，一个点可能多次换簇。
  D:
    en: A later move can be larger than an earlier one.
    zh: 后面的移动可能比前面的更大。
answer: A
