title:
  en: One outlier
  zh: 一个离群点
method: choice
topic: kmedoids
text:
  en: The cluster {1, 2, 3, 4, 5} has its last value mistyped as 500. What happens to its centroid and its medoid?
  zh: 簇 {1, 2, 3, 4, 5} 的最后一个值被误写成 500。它的质心和中心点会怎样？
options:
  A:
    en: Only the medoid moves
    zh: 只有中心点移动
  B:
    en: Both move towards 500
    zh: 两者都向 500 移动
  C:
    en: Only the centroid moves
    zh: 只有质心移动
  D:
    en: Neither of them moves
    zh: 两者都不移动
why:
  A:
    en: The mean uses every value, so it must move.
    zh: 均值用到每一个值，所以必然移动。
  B:
    en: The summed distances are 501 from 3 and 502 from 4, so the medoid stays at 3.
    zh: 以 3 为中心的距离之和是 501，以 4 为中心是 502，所以中心点仍是 3。
  C:
    en: The mean jumps from 3 to 102, while 3 still has the least summed distance. So K-medoids resists outliers better.
    zh: 均值从 3 跳到 102，而距离之和最小的仍是 3。所以K中心点算法更能抵抗离群点。
  D:
    en: The mean becomes 510/5 = 102.
    zh: 均值变为 510/5 = 102。
answer: C
