# The distances are from Tan, Steinbach and Kumar, Introduction to Data Mining.
title: {en: Three linkages on six points, zh: 六个点上的三种链接方式}
distances: |2
       p1    p2    p3    p4    p5
  p2  0.24
  p3  0.22  0.15
  p4  0.37  0.20  0.15
  p5  0.34  0.14  0.28  0.29
  p6  0.23  0.25  0.11  0.22  0.39
method: agglomerative
parts:
  a: {title: {en: Single link, zh: 单链接}, linkage: single, marks: 5}
  b: {title: {en: Complete link, zh: 全链接}, linkage: complete, k: 2, marks: 5}
  c: {title: {en: Average link, zh: 平均链接}, linkage: average, marks: 5}
