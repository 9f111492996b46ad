title: {en: K-means as the limit of a mixture, zh: K均值是混合模型的极限}
text:
  en: The same E-step is done three times, with an ever smaller variance. Watch the responsibilities go to zero and one, until each point belongs to its nearest mean, as in K-means.
  zh: 同一个E步做三次，方差一次比一次小。可以看到责任度趋于零和一，最终每个点都属于最近的均值，与K均值相同。
points: A=1, B=1.5, C=3
method: gmm
weights: 0.5, 0.5
means: 0, 4
parts:
  a: {title: {en: Variance 4, zh: 方差为 4}, variances: 4}
  b: {title: {en: Variance 1, zh: 方差为 1}, variances: 1}
  c: {title: {en: Variance 0.25, zh: 方差为 0.25}, variances: 0.25}
marks: 9
