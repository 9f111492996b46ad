# The values are from Han, Kamber and Pei, Data Mining: Concepts and Techniques, exercise 3.6.
title: {en: Three ways to rescale five values, zh: 五个数的三种规范化}
points: A=200, B=300, C=400, D=600, E=1000
method: standardise
parts:
  a: {scale: min-max}
  b: {scale: z-score, ask: [mean, spread, points]}
  c: {scale: mad, ask: [spread, points]}
marks: 9
