# The graph is from Leskovec, Rajaraman and Ullman, Mining of Massive Datasets, example 10.19.
title: {en: Splitting a graph by its Fiedler vector, zh: 用费德勒向量划分图}
edges: 1-2, 1-3, 2-3, 1-4, 3-6, 4-5, 4-6, 5-6
labels: 1 2 3 4 5 6
method: spectral
laplacian: unnormalised
split: sign
ask: {laplacian: 3, eigenvalues: 3, fiedler: 2, clusters: 2}
marks: 10
