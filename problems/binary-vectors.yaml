title: {en: Three similarities of two shopping baskets, zh: 两个购物篮的三种相似度}
points: A(1,1,0,1,0,0,0,1) B(1,0,0,1,0,1,0,1)
method: distance
parts:
  a: {metric: smc}
  b: {metric: jaccard}
  c: {metric: cosine}
marks: 3
