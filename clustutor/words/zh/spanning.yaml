edge: 边
length: 长度
figure: 最小生成树
figure.clusters: 最小生成树上的各簇（虚线是删去的边）
