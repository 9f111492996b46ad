title: {en: "How many clusters? The elbow and the silhouette", zh: 该分几个簇？肘部法与轮廓系数}
points: A(4,1) B(2,0) C(3,0) D(3,2) E(15,5) F(13,3) G(15,4) H(14,2) I(4,13) J(6,11)
method: choose-k
k: 1..6
marks: 6
