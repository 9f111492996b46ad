title: {en: How many clusters? The elbow and the silhouette, zh: 该分几个簇？肘部法与轮廓系数}
points: A(0,0) B(1,2) C(3,0) D(9,1) E(12,0) F(11,4) G(4,10) H(5,12) I(8,11)
method: choose-k
k: 1..6
marks: 6
