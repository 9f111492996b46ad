edge: Edge
length: Length
figure: The minimum spanning tree
figure.clusters: The clusters on the minimum spanning tree; removed edges are dashed
