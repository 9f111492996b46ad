title: {en: An outlier beside a dense group, zh: 稠密点群旁的离群点}
points: A=0 B=1 C=2 D=6 E=20 F=25 G=30
method: lof
k: 2
ask: {densities.D: 3, lof.D: 3, lof.F: 2}
