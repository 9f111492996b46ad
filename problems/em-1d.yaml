# The data are from Deisenroth, Faisal and Ong, Mathematics for Machine Learning, chapter 11.
title: {en: One round of EM on a line, zh: 一维数据的一轮 EM}
points: -3, -2.5, -1, 0, 2, 4, 5
method: gmm
weights: 1/3, 1/3, 1/3
means: -4, 0, 8
variances: 1, 0.2, 3
rounds: 1
marks: 12
