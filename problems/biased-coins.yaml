# The counts are those of the two-coin example in Do and Batzoglou, Nature Biotechnology 26 (2008).
title: {en: Two coins, zh: 两枚硬币}
points: A=5, B=9, C=8, D=4, E=7
method: bernoulli-mixture
trials: 10
weights: 0.5, 0.5
probabilities: 0.6, 0.5
fixed: [weights]
rounds: 1
ask: [round 1.responsibilities, probabilities]
decimals: 3
marks: 10
