title: {en: "A bad start, and a restart", zh: 糟糕的初始质心与重启}
points: A(0,0) B(0,2) C(5,0) D(5,2) E(7,0) F(7,2)
method: restarts
inits: [[A, B], [A, C]]
marks: 9
