title: {en: One round of EM in the plane, zh: 二维数据的一轮 EM}
points: A(0,0) B(1,2) C(2,1) D(4,2) E(5,0)
method: gmm
weights: 0.5, 0.5
means: (1,1) (4,1)
covariances:
  - [[2, 1], [1, 2]]
  - [[2, 0], [0, 2]]
rounds: 1
marks: 12
