title: {en: Picking a start with K-means++, zh: 用 K-means++ 选取初始质心}
points: A(0,0) B(1,1) C(4,0) E(4,4) F(1,7)
method: kmeans++
k: 3
chosen: A
draws: [0.3]
ask: [pick *.probabilities, picks]
marks: 6
