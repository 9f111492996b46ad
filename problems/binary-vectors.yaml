title: {en: Three similarities of two shopping baskets, zh: 两个购物篮的三种相似度}
points: A(1,1,0,1,0,0,0,1) B(1,0,0,1,0,1,0,1)
method: distance
parts:
  a: {title: {en: Simple matching, zh: 简单匹配系数}, metric: smc}
  b: {title: {en: Jaccard, zh: 杰卡德系数}, metric: jaccard}
  c: {title: {en: Cosine, zh: 余弦相似度}, metric: cosine}
marks: 3
