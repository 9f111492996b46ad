title: Comparison
part: Part
clusters: Clusters
sizes: Sizes
noise: Noise
adjusted-rand: Adjusted Rand
same-as: Same as
classes: True classes
about-index: "The adjusted Rand index compares each result with the true classes: 1 is a perfect match, and about 0 is chance."
about-noise: Each noise point counts as a cluster of its own.
all-match: Every part finds the true classes.
none-match: No part finds the true classes exactly.
some-match: The true classes are found by {right}, and missed by {wrong}.
