title: {en: One pass with a threshold, zh: 按阈值扫描一遍}
points: A=1 B=4 C=7 D=15 E=5 F=9
method: threshold
threshold: 4
parts:
  a: {to: leader, marks: 4}
  b: {to: nearest, marks: 4}
