# Working in free form, with the least and the most of the marks that it should earn. The texts are model-written.
- name: km-lazy-lowercase
  problem: |
    points: A(2,10) B(2,5) C(8,4) D(5,8) E(7,5) F(6,4)
    method: kmeans
    init: A C
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    ok so A and C are the seeds
    B is closer to A (5 vs 6.08)
    D is closer to A (3.6 vs 5)
    E is closer to C
    F is closer to C
    new means -> (3, 7.67) and (7, 4.33)
  share: [1, 1]
- name: km-csv-table
  problem: |
    points: A(2,10) B(2,5) C(8,4) D(5,8) E(7,5) F(6,4)
    method: kmeans
    init: A C
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    point,dist to m1,dist to m2,cluster
    A,0,8.49,1
    B,5,6.08,1
    C,8.49,0,2
    D,3.61,5,1
    E,7.07,1.41,2
    F,7.21,2,2

    mean of cluster 1: x = (2+2+5)/3 = 3, y = (10+5+8)/3 = 7.67
    mean of cluster 2: x = (8+7+6)/3 = 7, y = (4+5+4)/3 = 4.33
  share: [1, 1]
- name: km-zh-brief
  problem: |
    points: A(2,10) B(2,5) C(8,4) D(5,8) E(7,5) F(6,4)
    method: kmeans
    init: A C
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    解：以A、C为初始中心，计算各点到中心的欧氏距离：
    B：5<6.08，归第一簇
    D：3.61<5，归第一簇
    E：7.07>1.41，归第二簇
    F：7.21>2，归第二簇
    故两个簇为{A,B,D}和{C,E,F}，
    新的簇中心分别为(3,7.67)、(7,4.33)。
  share: [1, 1]
- name: km-slip-final
  problem: |
    points: 2 4 10 12 3 20 30 11 25
    method: kmeans
    init: 2 4
    ask: [clusters, centroids]
  working: |
    Final answer
    C1: 2, 3, 4, 10, 11, 12 (mean = 42/6 = 7)
    C2: 20, 25, 30 (mean = 75/3 = 26)
  share: [0.6, 0.9]
- name: hac-arrows
  problem: |
    distances:
         A  B  C  D  E
      A  0  9  3  6  11
      B  9  0  7  5  10
      C  3  7  0  9  2
      D  6  5  9  0  8
      E  11 10 2  8  0
    method: agglomerative
    linkage: complete
  working: |
    min = 2 (C,E) -> CE
    CE-A 11, CE-B 10, CE-D 9
    min = 5 (B,D) -> BD
    BD-A 9, BD-CE 10
    min = 9 (A,BD) -> ABD
    last: ABD + CE at 11
  share: [1, 1]
- name: hac-levels
  problem: |
    distances:
         A  B  C  D  E
      A  0  9  3  6  11
      B  9  0  7  5  10
      C  3  7  0  9  2
      D  6  5  9  0  8
      E  11 10 2  8  0
    method: agglomerative
    linkage: complete
  working: |
    d = 0: {A} {B} {C} {D} {E}
    d = 2: {A} {B} {C,E} {D}
    d = 5: {A} {B,D} {C,E}
    d = 9: {A,B,D} {C,E}
    d = 11: {A,B,C,D,E}
  share: [1, 1]
- name: hac-zh-prose
  problem: |
    distances:
         A  B  C  D  E
      A  0  9  3  6  11
      B  9  0  7  5  10
      C  3  7  0  9  2
      D  6  5  9  0  8
      E  11 10 2  8  0
    method: agglomerative
    linkage: complete
  working: |
    首先，距离矩阵中最小的是d(C,E)=2，将C、E聚为一类。
    其次B和D距离最近，为5，合并。
    然后A与{B,D}的距离为9，最小，合并得到{A,B,D}。
    最后所有点在距离11处聚为一类。
  share: [1, 1]
- name: db-trace
  problem: |
    points: A(1,1) B(2,1) C(2,2) D(3,3) E(8,8) F(8,9) G(9,9) H(5,0)
    method: dbscan
    eps: 1.5
    min_pts: 3
  working: |
    A: neighbours A, B, C -> 3 >= 3, core
    B: neighbours A, B, C -> core
    C: neighbours A, B, C, D -> core
    D: neighbours C, D -> only 2, but next to core C, so border
    E, F, G: all within 1.5 of each other -> core
    H: nothing nearby -> noise

    Cluster 1: A B C D
    Cluster 2: E F G
  share: [1, 1]
- name: db-markdown
  problem: |
    points: A(1,1) B(2,1) C(2,2) D(3,3) E(8,8) F(8,9) G(9,9) H(5,0)
    method: dbscan
    eps: 1.5
    min_pts: 3
  working: |
    ### Core points
    A, B, C, E, F, G (each has at least 3 points in its neighbourhood)

    ### Border points
    D, since it lies within eps of the core point C

    ### Noise
    H

    ### Clusters
    1. A, B, C, D
    2. E, F, G
  share: [1, 1]
- name: sil-words
  problem: |
    points: P1=1, P2=2, P3=6, P4=9
    method: silhouette
    clusters: {P1,P2} {P3,P4}
    ask: [s, mean]
  working: |
    P1
    a = 1
    b = (5+8)/2 = 6.5
    s = 1 - 1/6.5 = 0.846

    P2
    a = 1
    b = 5.5
    s = 0.818

    P3
    a = 3
    b = 4.5
    s = 0.333

    P4
    a = 3
    b = 7.5
    s = 0.6

    Avg = 0.649
  share: [1, 1]
- name: gmm-words
  problem: |
    method: gmm
    weights: [0.6, 0.4]
    densities: [0.2, 0.35]
    ask: [responsibilities]
  working: |
    Numerators are 0.6*0.2 = 0.12 and 0.4*0.35 = 0.14, total 0.26.
    So component 1 takes 0.12/0.26 = 46.2% of the responsibility and component 2 takes 53.8%.
  share: [1, 1]
- name: lof-table
  problem: |
    points: A=12, B=17, C=23, D=36
    method: lof
    k: 2
    ask: [densities, lof]
  working: |
    Point | 2-dist | N2 | lrd | LOF
    A | 11 | B, C | 2/17 | 0.886
    B | 6 | A, C | 1/11 | 1.294
    C | 11 | A, B | 2/17 | 0.886
    D | 19 | B, C | 1/16 | 1.668
    D has the highest LOF so it is the outlier.
  share: [1, 1]
- name: junk-definitions
  problem: |
    points: A(2,10) B(2,5) C(8,4) D(5,8) E(7,5) F(6,4)
    method: kmeans
    init: A C
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    K-means picks k centroids, assigns every point to the nearest one and recomputes the means.
    It runs in O(nkt) and usually converges in 10 to 20 iterations. I ran out of time.
  share: [0, 0.1]
- name: km-issue-squares
  problem: |
    points: A(0,1) B(2,1) C(6,3) D(8,3)
    method: kmeans
    init: (0,1) (8,3)
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    d(A,c1)=0, d(A,c2)=68 → cluster 1
    d(B,c1)=4, d(B,c2)=40 → cluster 1
    d(C,c1)=40, d(C,c2)=4 → cluster 2
    d(D,c1)=68, d(D,c2)=0 → cluster 2
    c1_new = (1,1); c2_new = (7,3)
  share: [1, 1]
- name: km-latex-align
  problem: |
    points: A(0,1) B(2,1) C(6,3) D(8,3)
    method: kmeans
    init: (0,1) (8,3)
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    \textbf{Assignment.} $A, B \in S_1$ and $C, D \in S_2$.

    \textbf{Update.}
    \begin{align*}
    \mu_1^{(1)} &= \frac{1}{2}\left[(0,1)+(2,1)\right] = (1,1) \\
    \mu_2^{(1)} &= \frac{1}{2}\left[(6,3)+(8,3)\right] = (7,3)
    \end{align*}
  share: [1, 1]
- name: km-zh-no-headings-two-rounds
  problem: |
    points: A=1, B=2, C=4, D=9, E=10
    method: kmeans
    init: 1 4
    ask: [round 1.centroids, clusters, centroids, sse]
  working: |
    z1=1，z2=4
    S1={A,B}，S2={C,D,E}
    z1=1.5，z2=23/3≈7.67
    S1={A,B,C}，S2={D,E}
    z1=7/3，z2=9.5
    再分一次结果不变，结束。
    J=14/3+1/2=31/6≈5.17
  share: [1, 1]
- name: km-wrong-then-right-guess
  problem: |
    points: A(0,1) B(2,1) C(6,3) D(8,3)
    method: kmeans
    init: (0,1) (8,3)
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    Clusters: {A,B} and {C,D}
    I think the centroid for cluster 1 is (1,1) or maybe (2,2)
    centroid for cluster 2 is (14,6)
  share: [0.5, 0.55]
- name: hac-zh-newnames
  problem: |
    points: p1=1, p2=4, p3=9, p4=16, p5=25
    method: agglomerative
    linkage: single
  working: |
    第一步：最小距离为3，合并p1和p2，记为C1
    d(C1,p3)=5，d(C1,p4)=12，d(C1,p5)=21
    第二步：最小距离为5，合并C1和p3，记为C2
    d(C2,p4)=7，d(C2,p5)=16
    第三步：最小距离为7，合并C2和p4，记为C3
    第四步：合并C3和p5，距离为9
  share: [1, 1]
- name: parts-q-numbers
  problem: |
    points: u(1,2) v(4,6)
    method: distance
    parts:
      a: {metric: euclidean}
      b: {metric: manhattan}
      c: {metric: chebyshev}
  working: |
    The Euclidean distance is sqrt(9+16) = 5, the Manhattan distance is 3+4 = 7 and the supremum distance is max(3,4) = 4.
  share: [1, 1]
- name: shotgun-named
  problem: |
    points: A=1, B=3, C=8, D=12
    method: silhouette
    clusters: {A,B} {C,D}
    ask: [mean]
  working: |
    the mean silhouette could be 0.5, 0.55, 0.61, 0.65, 0.7
    take your pick
  share: [0, 0.1]
- name: km-sse-per-cluster
  problem: |
    points: A=1, B=3, C=10, D=14
    method: kmeans
    init: 0 12
    ask: [centroids, sse]
  working: |
    Cluster 1 = {1, 3}, mean 2, SSE = 1 + 1 = 2
    Cluster 2 = {10, 14}, mean 12, SSE = 4 + 4 = 8
    Total = 10
  share: [1, 1]
- name: hac-with-oops
  problem: |
    points: A=0, B=1, C=4, D=9, E=11
    method: agglomerative
    linkage: complete
  working: |
    merge A, B at 1
    merge AB, C at 3
    no wait, complete link uses the max, so that would be 4. D and E are closer.
    So instead: merge D, E at 2
    merge AB, C at 4
    merge ABC, DE at 11
  share: [1, 1]
- name: minmax
  problem: |
    points: 200 300 400 600 1000
    method: standardise
    scale: min-max
  working: |
    min = 200, max = 1000
    200 -> 0
    300 -> (300-200)/800 = 0.125
    400 -> 0.25
    600 -> 0.5
    1000 -> 1
  share: [1, 1]
- name: km-slip-distance
  problem: |
    points: A(2,2) B(3,2) C(1,1) D(3,1) E(1.5,0.5)
    method: kmeans
    init: A C
    rounds: 1
    ask: [round 1.distances, round 1.clusters, round 1.centroids]
  working: |
    dist(A, C1) = 0     dist(A, C2) = 1.41    so A in C1
    dist(B, C1) = 1     dist(B, C2) = 2.24    so B in C1
    dist(C, C1) = 1.41  dist(C, C2) = 0       so C in C2
    dist(D, C1) = 1.41  dist(D, C2) = 1       so D in C2
    dist(E, C1) = 1.58  dist(E, C2) = 0.71    so E in C2
    Recomputed: C1 = (2.5, 2), C2 = (1.83, 0.83)
  share: [0.85, 0.99]
- name: hac-table-cols
  problem: |
    points: a=1, b=2, c=6, d=9, e=20
    method: agglomerative
    linkage: single
  working: |
    step  cluster 1  cluster 2  height
    1     a          b          1
    2     c          d          3
    3     ab         cd         4
    4     abcd       e          11
  share: [1, 1]
- name: entropy-table
  problem: |
    contingency: [[4, 0], [2, 2]]
    method: external-indices
    ask: [purity, entropy]
  working: |
    | Cluster | Size | Entropy | Purity |
    |---|---|---|---|
    | 1 | 4 | 0 | 1 |
    | 2 | 4 | 1 | 0.5 |
    | Total | 8 | 0.5 | 0.75 |
  share: [1, 1]
- name: copy-of-question
  problem: |
    points: A(2,2) B(3,2) C(1,1) D(3,1) E(1.5,0.5)
    method: kmeans
    init: A C
    rounds: 1
    ask: [round 1.distances, round 1.clusters, round 1.centroids]
  working: |
    Cluster the points A(2,2), B(3,2), C(1,1), D(3,1), E(1.5,0.5) with K-means, k = 2.
    The initial centres are (2,2) and (1,1). Give the distances, the clusters and the new centroids.
  share: [0, 0.1]
- name: km-chatty
  problem: |
    points: A(0,0) B(2,0) C(0,3) D(6,6) E(8,6)
    method: kmeans
    init: A D
    rounds: 1
    ask: [round 1.clusters, round 1.centroids, sse]
  working: |
    Hi, here's my working. A, B and C are obviously nearer to the first centre, while D and E are nearer to the second one. Averaging gives new centres at (0.67, 1) and (7, 6). Adding up the squared distances to these I get an SSE of about 10.67. Thanks!
  share: [1, 1]
- name: km-zh-correct
  problem: |
    points: A(0,0) B(2,0) C(0,3) D(6,6) E(8,6)
    method: kmeans
    init: A D
    rounds: 1
    ask: [round 1.clusters, round 1.centroids, sse]
  working: |
    A、B、C属于第1簇，D、E属于第2簇。
    簇1的质心为(2/3,1)，簇2的质心为(7,7)。
    SSE=10.67
    补充：上面簇2的质心写错了，应该是(7,6)。
  share: [1, 1]
- name: db-std
  problem: |
    points: A(1,1) B(1,2) C(2,1) D(3,1) E(7,7) F(7,8) G(8,7) H(4,5)
    method: dbscan
    eps: 1.1
    min_pts: 3
  working: |
    Number of neighbours incl. itself: A 3, B 2, C 3, D 2, E 3, F 2, G 2, H 1

    Core (>= 3): A, C, E
    Border: B (near A), D (near C), F and G (near E)
    Noise: H

    Two clusters, {A,B,C,D} and {E,F,G}.
  share: [1, 1]
- name: off-topic
  problem: |
    distances:
         A  B  C  D
      A  0  1  4  5
      B  1  0  2  6
      C  4  2  0  3
      D  5  6  3  0
    method: agglomerative
    linkage: complete
  working: |
    I revised PCA instead. The eigenvalues are 1, 3 and 6, so the first component explains 60%.
  share: [0, 0.1]
- name: zh-km-slip-as-typed
  problem: |
    points: A(2,9) B(3,4) C(8,3) D(5,8) E(7,5) F(1,2)
    method: kmeans
    metric: manhattan
    init: A C F
    rounds: 1
  working: |
    第一次分配结果：
    簇1：A, B, D
    簇2：C, E
    簇3：F
    新的质心：
    簇1：(10/3, 7)
    簇2：(7.5, 4)
    簇3：(1, 2)
  share: [0.4, 0.97]
- name: hc-table-as-typed
  problem: |
    distances: |
         A B C D E
      A  0 4 9 11 7
      B  4 0 6 10 8
      C  9 6 0 3 12
      D  11 10 3 0 5
      E  7 8 12 5 0
    method: agglomerative
    linkage: single
  working: |
    | Step | Clusters merged | Distance | Clusters remaining |
    |---|---|---|---|
    | 0 | - | - | {A}, {B}, {C}, {D}, {E} |
    | 1 | {C} and {D} | 3 | {A}, {B}, {C,D}, {E} |
    | 2 | {A} and {B} | 4 | {A,B}, {C,D}, {E} |
    | 3 | {C,D} and {E} | 5 | {A,B}, {C,D,E} |
    | 4 | {A,B} and {C,D,E} | 6 | {A,B,C,D,E} |
  share: [1, 1]
- name: hc-two-links-as-typed
  problem: |
    distances: |
         P1 P2 P3 P4
      P1 0 0.2 0.7 0.9
      P2 0.2 0 0.4 0.8
      P3 0.7 0.4 0 0.5
      P4 0.9 0.8 0.5 0
    method: agglomerative
    linkage: [single, complete]
  working: |
    Single link (MIN):
    1. P1 & P2 at 0.2
    2. {P1,P2} & P3 at 0.4
    3. {P1,P2,P3} & P4 at 0.5

    Complete link (MAX):
    1. P1 & P2 at 0.2
    2. P3 & P4 at 0.5
    3. {P1,P2} & {P3,P4} at 0.9
  share: [1, 1]
- name: hc-latex-as-typed
  problem: |
    distances: |
         a b c d
      a 0 2 6 10
      b 2 0 5 9
      c 6 5 0 4
      d 10 9 4 0
    method: agglomerative
    linkage: average
    ask: [merge 1.cluster, merge 1.distances, heights]
  working: |
    The closest pair is $(a,b)$ with $d(a,b)=2$, so we merge them into $\{a,b\}$.
    $d(\{a,b\},c) = \frac{6+5}{2} = 5.5$
    $d(\{a,b\},d) = \frac{10+9}{2} = 9.5$
    Now the minimum is $d(c,d)=4$, giving $\{c,d\}$.
    Last merge: $d(\{a,b\},\{c,d\}) = \frac{6+10+5+9}{4} = 7.5$.
  share: [1, 1]
- name: hc-slip-as-typed
  problem: |
    distances: |
         A B C D E
      A  0 4 9 11 7
      B  4 0 6 10 8
      C  9 6 0 3 12
      D  11 10 3 0 5
      E  7 8 12 5 0
    method: agglomerative
    linkage: single
  working: |
    merge 1: C,D dist 3
    merge 2: A,B dist 4
    merge 3: (C,D),E dist 5
    merge 4: (A,B),(C,D,E) dist 7
  share: [0.4, 0.97]
- name: zh-db-as-typed
  problem: |
    points: 1 2 3 5 10 11 12 20
    method: dbscan
    eps: 2
    min_pts: 3
    ask: [neighbours, core, border, noise]
  working: |
    Eps=2，MinPts=3
    N(1)={1,2,3}，N(2)={1,2,3}，N(3)={1,2,3,5}，N(5)={3,5}
    N(10)=N(11)=N(12)={10,11,12}
    N(20)={20}
    核心对象：1,2,3,10,11,12
    5 不是核心点，但在 3 的邻域内，是边界点
    20 是噪声点
  share: [1, 1]
- name: km-assign-list-as-typed
  problem: |
    points: A(1,1) B(2,3) C(4,1) D(6,5) E(8,5) F(7,8)
    method: kmeans
    init: A D
    rounds: 1
    ask: [round 1.clusters, round 1.centroids, sse]
  working: |
    1st iteration
    A - cluster 1
    B - cluster 1
    C - cluster 1
    D - cluster 2
    E - cluster 2
    F - cluster 2
    Centroid of cluster 1: X = 7/3, Y = 5/3
    Centroid of cluster 2: X = 7, Y = 6
    Sum of squared errors is about 15.3
  share: [1, 1]
- name: km-members-coords-as-typed
  problem: |
    points: A(2,9) B(3,4) C(8,3) D(5,8) E(7,5) F(1,2)
    method: kmeans
    metric: manhattan
    init: A C F
    rounds: 1
  working: |
    Cluster 1: (2,9), (5,8)   -> centroid (3.5, 8.5)
    Cluster 2: (8,3), (7,5)   -> centroid (7.5, 4)
    Cluster 3: (3,4), (1,2)   -> centroid (2, 3)
  share: [1, 1]
- name: zh-km-sse-as-typed
  problem: |
    points: 1 2 6 7 12 14
    method: kmeans
    init: 1 6
    ask: [clusters, centroids, sse, rounds]
  working: |
    迭代1：C1={1,2} C2={6,7,12,14}，c1=1.5 c2=9.75
    迭代2：C1={1,2} C2={6,7,12,14}，中心不再变化
    共迭代2次
    SSE=0.5+44.75=45.25
  share: [1, 1]
- name: hc-levels-as-typed
  problem: |
    distances: |
         A B C D E
      A  0 4 9 11 7
      B  4 0 6 10 8
      C  9 6 0 3 12
      D  11 10 3 0 5
      E  7 8 12 5 0
    method: agglomerative
    linkage: single
  working: |
    Level 0: A, B, C, D, E
    Level 1 (d=3): A, B, CD, E
    Level 2 (d=4): AB, CD, E
    Level 3 (d=5): AB, CDE
    Level 4 (d=6): ABCDE
  share: [1, 1]
- name: hc-matrix-as-typed
  problem: |
    distances: |
         a b c d
      a 0 2 6 10
      b 2 0 5 9
      c 6 5 0 4
      d 10 9 4 0
    method: agglomerative
    linkage: average
    ask: [merge 1.cluster, merge 1.distances, heights]
  working: |
    min = 2 => merge a,b

            (a,b)   c     d
    (a,b)   0       5.5   9.5
    c       5.5     0     4
    d       9.5     4     0

    min = 4 => merge c,d

            (a,b)  (c,d)
    (a,b)   0      7.5
    (c,d)   7.5    0

    min = 7.5 => merge all
  share: [1, 1]
- name: km-bullets-as-typed
  problem: |
    points: P1(0,0) P2(0,2) P3(3,2) P4(6,0) P5(7,4)
    method: kmeans
    init: P1 P3
    ask: [round 1.clusters, round 1.centroids, round 2.clusters, round 2.centroids]
  working: |
    **Iteration 1**
    * Cluster A: P1, P2 → centroid (0, 1)
    * Cluster B: P3, P4, P5 → centroid (5.33, 2)

    **Iteration 2**
    * Cluster A: P1, P2 → centroid (0, 1)
    * Cluster B: P3, P4, P5 → centroid (5.33, 2)
  share: [1, 1]
- name: km-respect-as-typed
  problem: |
    points: A(2,9) B(3,4) C(8,3) D(5,8) E(7,5) F(1,2)
    method: kmeans
    metric: manhattan
    init: A C F
    rounds: 1
  working: |
    B is 6, 6 and 4 away from the three seeds so it goes to F. D is nearest to A and E is nearest to C.
    Averaging each pair, the centres end up at (3.5, 8.5), (7.5, 4), (2, 3).
  share: [1, 1]
- name: hc-dist-first-as-typed
  problem: |
    distances: |
         A B C D E
      A  0 4 9 11 7
      B  4 0 6 10 8
      C  9 6 0 3 12
      D  11 10 3 0 5
      E  7 8 12 5 0
    method: agglomerative
    linkage: single
  working: |
    at distance 3: C and D
    at distance 4: A and B
    at distance 5: E joins CD
    at distance 6: AB joins CDE
  share: [1, 1]
- name: hc-newick-as-typed
  problem: |
    distances: |
         A B C D E
      A  0 4 9 11 7
      B  4 0 6 10 8
      C  9 6 0 3 12
      D  11 10 3 0 5
      E  7 8 12 5 0
    method: agglomerative
    linkage: complete
    ask: [tree]
  working: |
    Dendrogram:
    ((C,D),((A,B),E))
    with heights CD=3, AB=4, ABE=8, root=12
  share: [1, 1]
- name: hc-rounds-as-typed
  problem: |
    distances: |
         A B C D E
      A  0 4 9 11 7
      B  4 0 6 10 8
      C  9 6 0 3 12
      D  11 10 3 0 5
      E  7 8 12 5 0
    method: agglomerative
    linkage: complete
    ask: [tree]
  working: |
    Round 1: min = d(C,D) = 3, new cluster CD
    Round 2: min = d(A,B) = 4, new cluster AB
    Round 3: min = d(AB,E) = 8, new cluster ABE
    Round 4: d(ABE,CD) = 12
  share: [1, 1]
- name: km-slip-as-typed
  problem: |
    points: x1(1,3) x2(2,1) x3(5,4) x4(6,6) x5(3,2)
    method: kmeans
    init: (1,1) (5,5)
    rounds: 1
    ask: [round 1.squared_distances, clusters, centroids]
  working: |
    x1: d1^2 = 4, d2^2 = 20
    x2: d1^2 = 1, d2^2 = 25
    x3: d1^2 = 25, d2^2 = 1
    x4: d1^2 = 50, d2^2 = 2
    x5: d1^2 = 15, d2^2 = 13
    so C1 = x1, x2 and C2 = x3, x4, x5
    mu1 = (1.5, 2), mu2 = (4.67, 4)
  share: [0.4, 0.97]
- name: km-table-of-points-on-a-line
  problem: |
    points: 1 2 6 7 12 14
    method: kmeans
    init: 1 6
    ask: [clusters, centroids, sse, rounds]
  working: |
    Iteration 1 (c1=1, c2=6)
    x     |x-c1|   |x-c2|   cluster
    1     0        5        1
    2     1        4        1
    6     5        0        2
    7     6        1        2
    12    11       6        2
    14    13       8        2
    c1=1.5, c2=9.75

    Iteration 2 (c1=1.5, c2=9.75)
    x     |x-c1|   |x-c2|   cluster
    1     0.5      8.75     1
    2     0.5      7.75     1
    6     4.5      3.75     2
    7     5.5      2.75     2
    12    10.5     2.25     2
    14    12.5     4.25     2
    No change -> converged after 2 iterations. SSE = 45.25
  share: [1, 1]
- name: a-centre-that-is-moved-takes-no-point
  problem: &four-points |
    points: A(0,1) B(2,1) C(6,3) D(8,3)
    method: kmeans
    init: (1,0) (9,3)
    rounds: 1
    ask: [round 1.clusters, round 1.centroids]
  working: |
    Point A: assign to m1
    Point B: assign to m1
    Point C: assign to m2
    Point D: assign to m2
    Averaging moves m1 to (1, 1) and m2 to (7, 3).
  share: [1, 1]
- name: clusters-in-roman-numerals-and-means-of-lists
  problem: *four-points
  working: |
    | 点 | 类别 |
    |---|---|
    | A | Ⅰ |
    | B | Ⅰ |
    | C | Ⅱ |
    | D | Ⅱ |

    c1 = mean of A, B = (1, 1)
    c2: avg of C, D = (7, 3)
  share: [1, 1]
- name: a-block-of-distances-for-each-centre
  problem: |
    points: A(0,0) B(6,8)
    method: kmeans
    init: (3,4) (6,0)
    rounds: 1
    ask: [round 1.distances]
  working: |
    Distances from m1 = (3,4):
      A: 5
      B: 5
    Distances from m2 = (6,0):
      A: 6
      B: 8
  share: [1, 1]
- name: zh-kinds-with-reasons
  problem: |
    points: x1=1, x2=2, x3=3, x4=9
    method: dbscan
    eps: 1
    min_pts: 3
    ask: [core, border, noise]
  working: |
    邻域内不少于3个点的是核心点：x2
    边界点：x1（由x2密度直达），x3（由x2密度直达）
    噪声点：x4
  share: [1, 1]
- name: merges as sums of values, with heights in brackets
  problem: |
    points: 2 5 11 20
    method: agglomerative
    linkage: single
  working: |
    2+5 (3)
    {2,5}+11 (6)
    everything (9)
  share: [1, 1]
- name: a point is then attached, and a pair merges instead
  problem: |
    points: A=0, B=2, C=7, D=16, E=20
    method: agglomerative
    linkage: complete
  working: |
    A and B merge at 2. C is near, but D and E merge instead (height 4).
    C is then attached to {A, B} at distance 7. The last two merge at 20.
  share: [1, 1]
- name: a matrix with a column for each point, under a symbol of one's own
  problem: |
    points: 1 2 6
    method: fuzzy-cmeans
    init: 0, 8
    rounds: 1
    ask: [round 1.memberships]
  working: |
    So W = [0.98 0.90 0.10; 0.02 0.10 0.90]
  share: [1, 1]
- name: parts told apart by their linkages
  problem: |
    points: A=0, B=3, C=8, D=15
    parts:
      a: {method: agglomerative, linkage: single}
      b: {method: agglomerative, linkage: complete}
  working: |
    With single link, A and B merge at 3, then C joins them at 5, then D joins at 7.
    With complete link, A and B merge at 3, C and D merge at 7, and the last two merge at 15.
  share: [1, 1]
- name: one number for each part
  problem: |
    points: A(0,0) B(3,4)
    parts:
      a: {method: distance}
      b: {method: distance, metric: manhattan}
      c: {method: distance, metric: chebyshev}
  working: 5, 7, 4
  share: [1, 1]
- name: the mean silhouette of each cluster
  problem: |
    points: A=0, B=2, C=10, D=14
    method: silhouette
    clusters: "{A, B} {C, D}"
    ask: [cluster_means]
  working: |
    cluster 1 avg = 0.817
    cluster 2 avg = 0.624
  share: [1, 1]
- name: a correction in brackets, and a heading in italics
  problem: |
    points: A=0, B=2, C=10, D=14
    method: kmeans
    init: A D
    rounds: 1
    ask: [round 1.centroids]
  working: |
    *Update:* c1 = 1 and c2 = 13 (correction: 12)
  share: [1, 1]
- name: a line for each point, with its choice
  problem: |
    points: A=0, B=3, C=10
    method: kmeans
    init: 1, 8
    rounds: 1
    ask: [round 1.distances, round 1.clusters]
  working: |
    A: to c1 = 1; to c2 = 8; choose c1
    B: to c1 = 2; to c2 = 5; choose c1
    C: to c1 = 9; to c2 = 2; choose c2
  share: [1, 1]
- name: pairs listed and then counted
  problem: |
    labels: A B C D
    method: external-indices
    clusters: "{A, B, C} {D}"
    classes: "{A, B} {C, D}"
    ask: [tp, fp]
  working: |
    TP：AB，共 1 对
    FP：AC、BC，共 2 对
  share: [1, 1]
- name: a value between commas, and one before an arrow
  problem: |
    points: A=0, B=2, C=10, D=14
    method: cluster-distance
    clusters: "{A, B} {C, D}"
    linkage: single, complete
    ask: [single, complete]
  working: |
    The least, 8, is the single link distance.
    max{10, 14, 8, 12} = 14 <- complete linkage
  share: [1, 1]
- name: two rounds with nothing but their clusters
  problem: |
    points: A=0, B=4, C=6, D=20
    method: kmeans
    init: A B
    ask: [round 1.clusters, round 2.clusters]
  working: |
    {A} {B, C, D}
    {A, B} {C, D}
  share: [1, 1]
- name: merges given only as distances keep their order
  problem: |
    points: A=0, B=2, C=7, D=16, E=20
    method: agglomerative
    linkage: single
  working: |
    d({A},{B}) = 2
    d({D},{E}) = 4
    d({A,B},{C}) = 5
    d({A,B,C},{D,E}) = 9
  share: [1, 1]
- name: a posterior that restates the point
  problem: |
    method: gmm
    weights: [0.4, 0.6]
    densities: [0.3, 0.1]
    ask: [responsibilities]
  working: So P(z=1|x=2) = 0.667 and P(z=2|x=2) = 0.333
  share: [1, 1]
- name: each cluster's error after the SSE
  problem: &two-groups |
    points: A=1, B=3, C=8, D=20, E=26
    method: kmeans
    init: 2 22
    ask: [centroids, sse]
  working: |
    Means 4 and 23, SSE 44.
    The squared error is 9+1+16 on the low side and 9+9 on the high side.
  share: [1, 1]
- name: one cluster's error after the SSE
  problem: *two-groups
  working: The means are 4 and 23, with an SSE of 44. The SSE of the lower group is 26.
  share: [1, 1]
- name: a second thought replaces the SSE
  problem: *two-groups
  working: Means 4 and 23, SSE 44. Adding over each cluster once more, the sum of squares is 45.
  share: [0.5, 0.5]
- name: a right SSE among later guesses
  problem: *two-groups
  working: Means 4 and 23, SSE 40. The SSE is 44 on one count and 48 on another.
  share: [0.5, 0.5]
- name: means beside their clusters outlast later numbers
  problem: |
    points: A=1, B=3, C=8, D=20, E=26
    method: kmeans
    init: 1 10
    ask: [centroids, sse]
  working: |
    Only A and B are nearer to 1, so the means become 2 and 18.
    We end up with a low group made of A, B and C, whose mean is 4, and a high group made of D and E, whose mean is 23.
    The first group contributes 26 and the second 18, for a total SSE of 44.
  share: [1, 1]
- name: a merge that is told twice leaves the next distance alone
  problem: &three-merges |
    points: A=0, B=1, C=3, D=10, E=15
    method: agglomerative
    linkage: single
    k: 2
    ask: [heights]
  working: >
    Join A and B at 1. That pair is then only 2 away from C, so C is absorbed at height 2.
    The smallest distance is now 5, between D and E, and these are merged.
  share: [1, 1]
- name: a distance in the sentence before its merge
  problem: *three-merges
  working: Join A and B at 1. C joins them at 2. The next is 5, between D and E. We merge them.
  share: [1, 1]
- name: another pair's distance is not the height
  problem: *three-merges
  working: Join A and B at 1. C joins them at 2. The smallest distance is 5, between C and D. D and E are merged.
  share: [0, 0.67]
- name: densities with a spaced bar, and their products
  problem: &one-observation |
    points: {x: 2}
    method: gmm
    weights: [0.3, 0.7]
    means: [1, 4]
    variances: [1, 1]
    ask: [densities, weighted]
    decimals: 3
  working: |
    p(x | k=1) = 0.242
    p(x | k=2) = 0.054
    so π₁p₁ = 0.073 and π₂p₂ = 0.038
  share: [1, 1]
- name: a weight on either side of a density
  problem: *one-observation
  working: |
    First p(x | z=1) = 0.242 and p(x | z=2) = 0.054.
    w1 p(x | z=1) = 0.073
    p(x | z=2) w2 = 0.038
  share: [1, 1]
- name: a row of kinds with no name of its own
  problem: &kinds |
    points: P=0, Q=2, R=4, S=6, T=20
    method: dbscan
    eps: 2
    min_pts: 3
    ask: [core, border, noise]
  working: "P\tQ\tR\tS\tT\nborder\tcore\tcore\tborder\tnoise"
  share: [1, 1]
- name: a key to a row of letters
  problem: *kinds
  working: |
    C = core, B = border, N = noise

    P  Q  R  S  T
    B  C  C  B  N
  share: [1, 1]
- name: a key to a column of letters
  problem: *kinds
  working: |
    Key: C: core, B: border, N: noise

    | point | count | type |
    |---|---|---|
    | P | 2 | B |
    | Q | 3 | C |
    | R | 3 | C |
    | S | 2 | B |
    | T | 1 | N |
  share: [1, 1]
