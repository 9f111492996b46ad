title: {en: Three steps of LVQ, zh: LVQ 的三步}
points: A(3,1) B(3,3) C(9,5)
classes: red blue blue
method: lvq
init: (1, 1) (7, 7)
init_classes: red blue
rate: 0.5
ask: {step_*.winner: 3, prototypes: 5}
