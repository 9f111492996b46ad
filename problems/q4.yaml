title: {en: A responsibility from given densities, zh: 由给定的密度求责任度}
method: gmm
weights: [0.6, 0.4]
densities: [0.2, 0.35]
ask: [responsibilities.x.1]
marks: 2
