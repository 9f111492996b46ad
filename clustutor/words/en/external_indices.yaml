name: External indices
summary: "Compare clusters with known classes: purity, entropy, Rand, Jaccard, F1 and NMI."
recipe.1: Count the points of each class in each cluster. This is the contingency table.
recipe.2: For purity, add each cluster's largest count and divide by $n$. For entropy, weight each cluster's entropy by its size.
recipe.3: Count the pairs of points that share both cluster and class (TP), only a cluster (FP), only a class (FN), or neither (TN).
recipe.4: The Rand, Jaccard, F1 and Fowlkes–Mallows indices are ratios of those four counts.
trap.1: Purity and entropy are perfect when every point is its own cluster, so they cannot choose $k$.
trap.2: The Rand index is high even for random clusters, as most pairs are TN. The adjusted index takes chance away, and can be negative.
trap.3: Books divide NMI by different means of the two entropies. Say which you use.
setting.clusters: "The clusters: `{A,B} {C,D}`, a tag for each point, or `{from: a}`."
setting.classes: The true classes, in the same forms. In place of both, give `contingency`, with a row for each cluster.
setting.nmi_mean: "What NMI divides by: the geometric (default) or arithmetic mean of the two entropies, or their min or max."
example: clustutor solve external-indices -s "clusters=1 1 1 2 2" -s "classes=x x o o o"
too-few: These indices compare pairs of points, so they need at least two points.
lengths-differ: "`clusters` has {clusters} points and `classes` has {classes}. Give both for every point."
needs-labels: "It is not clear which points `{key}` means. List them in order, as in `labels: A B C D`."
undefined.trivial: "The {index} is undefined (0/0): clusters and classes are both one group, or both all single points, so chance agrees fully too."
undefined.no-pairs: "The {index} is undefined (0/0): no two points share a cluster or a class."
undefined.one-side-apart: "The {index} is undefined (0/0): no two points share a cluster, or no two share a class."
undefined.no-entropy: "The {index} is undefined (0/0): there is only one cluster or one class, whose entropy is 0."
question: Measure how well the clusters agree with the classes.
question.given: "The clusters are {clusters}.\nThe true classes are {classes}."
question.bits: Measure entropy in bits.
question.nmi: For NMI, divide by the {mean} of the two entropies.
mean.geometric: geometric mean
mean.arithmetic: arithmetic mean
mean.min: smaller
mean.max: larger
table: The contingency table counts the points of each class in each cluster.
class: Class {name}
total: Total
section.pairs: Counting pairs
section.information: Entropy
purity: Purity is the share of the points that belong to their cluster's largest class.
pairs: A group of $m$ points holds $C(m, 2) = m(m − 1)/2$ pairs. TP share both cluster and class, so count within the cells. FP are the other pairs within rows, FN the other pairs within columns, and TN all the rest.
rand: The Rand index is the share of all pairs on which the two agree, TP and TN.
jaccard: "The Jaccard coefficient leaves TN out: $J = TP/(TP + FP + FN)$"
adjusted_rand: The adjusted Rand index is $(TP − E)/(M − E)$. Chance would give $E$, the product of $TP + FP$ and $TP + FN$ over all pairs; $M$ is the mean of those two.
f1: F1 is the harmonic mean of the pairs' precision $TP/(TP + FP)$ and recall $TP/(TP + FN)$.
fowlkes_mallows: The Fowlkes–Mallows index is the geometric mean of precision and recall.
entropy: A cluster's entropy is $−Σ p log₂ p$ over its classes' shares, and 0 if it is pure. Weight each by its cluster's size to get the entropy of the classes $Y$ given the clusters $C$.
nmi: The mutual information $I = H(Y) − H(Y|C)$ is what the clusters tell about the classes. NMI divides it by the {mean} of $H(C)$ and $H(Y)$, the entropies of the row and column totals.
library.nmi: scikit-learn divides by the arithmetic mean, and prints {value}. Pass average_method="geometric" to match.
purity.idea: In each cluster, find how many points its largest class has.
purity.formula: Add each row's largest count, and divide by $n$.
entropy.idea: Find how mixed each cluster is, and weight it by its share of the points.
entropy.formula: $Σ (nᵢ/n) × Hᵢ$, where $Hᵢ = −Σ p log₂ p$
tp.idea: Count the pairs of points that share both a cluster and a class.
tp.formula: Add $m(m − 1)/2$ for each cell $m$ of the table.
fp.idea: Count the pairs that share a cluster but not a class.
fp.formula: Add $m(m − 1)/2$ for each cluster's size $m$, and take away TP.
fn.idea: Count the pairs that share a class but not a cluster.
fn.formula: Add $m(m − 1)/2$ for each class's size $m$, and take away TP.
tn.idea: Count the pairs that share neither a cluster nor a class.
tn.formula: $TN = n(n − 1)/2 − TP − FP − FN$
rand.idea: Find the share of all pairs that both put together, or both keep apart.
rand.formula: $(TP + TN)/(TP + FP + FN + TN)$
jaccard.idea: Of the pairs that either puts together, find the share that both do.
jaccard.formula: $TP/(TP + FP + FN)$
adjusted_rand.idea: Compare TP with what chance would give, and with the most it could be.
adjusted_rand.formula: $(TP − E)/(M − E)$, where $E = ((TP + FP) × (TP + FN))/C(n, 2)$ and $M = TP + (FP + FN)/2$
f1.idea: Take the harmonic mean of precision and recall, over pairs.
f1.formula: $(2 × TP)/(2 × TP + FP + FN)$
fowlkes_mallows.idea: Take the geometric mean of precision and recall, over pairs.
fowlkes_mallows.formula: $TP/√((TP + FP) × (TP + FN))$
nmi.idea: Find how far knowing the cluster lowers the entropy of the classes, and scale that to lie between 0 and 1.
nmi.formula: $(H(Y) − H(Y|C))/√(H(C) × H(Y))$, or another mean if the question names one
mistake.swapped-table: Exchanging clusters and classes. Purity, entropy and FP look within each cluster; FN looks within each class.
mistake.not-weighted: Taking the plain mean over the clusters. Weight each cluster by its size.
mistake.ordered-pairs: Counting each pair in both orders. $m$ points make $m(m − 1)/2$ pairs.
mistake.not-subtracted: Keeping the pairs that are already counted. Take them away, so that each pair is in one of TP, FP, FN and TN.
mistake.rand-for-jaccard: Mixing up Rand and Jaccard. Rand counts TN above and below the line; Jaccard leaves it out.
mistake.forgot-root: Leaving out the root. A geometric mean is the root of the product.
mistake.wrong-base: Taking logarithms to another base. Entropy in bits uses $log₂$.
mistake.not-normalised: Stopping at the mutual information. Divide it by the mean of the two entropies.
mistake.other-mean: Dividing by another mean of the two entropies. Use the one that the question states.
convention.nmi_mean.arithmetic: Your NMI divides by the arithmetic mean of the entropies. The question allows that.
convention.nmi_mean.min: Your NMI divides by the smaller entropy. The question allows that.
convention.nmi_mean.max: Your NMI divides by the larger entropy. The question allows that.
convention.pairs.all: Your Rand index divides by $n(n − 1)/2$. Your four counts should add up to that too.
