# A course names its methods, and plans its paper. Copy this file to write your own.
title: {en: COMP5318 clustering, zh: COMP5318 聚类}
methods: [distance, centre, kmeans, kmeans++, restarts, bisecting, gmm, agglomerative, cluster-distance]
# How often practice sets each, by the marks that it carries. The rest weigh 1.
weights: {kmeans: 3, agglomerative: 3, cluster-distance: 3, gmm: 2}
concept_weights: {kmeans: 2}
# The level of each question that states none, unless --level is given.
level: 1
# Of several methods in one question, one is drawn.
paper:
  - {method: [kmeans, agglomerative], marks: 10}
  - {method: gmm, level: 1, marks: 3}
  - {method: cluster-distance, level: 1, marks: 3}
  - {concepts: 4, marks: 4}
