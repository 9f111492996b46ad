title: {en: One point's silhouette, zh: 一个点的轮廓系数}
method: silhouette
a: 2
b: 5
marks: 2
