# The values are from Han, Kamber and Pei, Data Mining: Concepts and Techniques, exercise 3.6.
title: {en: Three ways to rescale five values, zh: 五个数的三种规范化}
points: A=200, B=300, C=400, D=600, E=1000
method: standardise
parts:
  a: {title: {en: Min–max, zh: 最小-最大规范化}, scale: min-max}
  b: {title: {en: Z-scores, zh: z 分数}, scale: z-score, ask: [mean, spread, points]}
  c: {title: {en: Mean absolute deviation, zh: 平均绝对偏差}, scale: mad, ask: [spread, points]}
marks: 9
