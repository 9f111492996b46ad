title: {en: One round of fuzzy c-means, zh: 模糊C均值的一轮}
points: A=0, B=2, C=3, D=7
method: fuzzy-cmeans
init: 1, 4
decimals: 2
marks: 8
