title: {en: A three-colour palette for twelve pixels, zh: 为十二个像素求三色调色板}
text:
  en: Each point is a pixel's red, green and blue, from 0 to 255. The centroids are the palette, and each pixel is repainted in the colour of its centroid.
  zh: 每个点是一个像素的红、绿、蓝分量，取值 0 到 255。各质心构成调色板，每个像素改用它所属质心的颜色。
points:
  A: (230, 40, 30)
  B: (250, 80, 50)
  C: (200, 20, 40)
  D: (240, 140, 40)
  E: (40, 160, 60)
  F: (80, 200, 70)
  G: (20, 120, 50)
  H: (140, 200, 60)
  I: (30, 70, 220)
  J: (70, 130, 250)
  K: (20, 40, 160)
  L: (120, 80, 210)
method: kmeans
init: A E I
marks: 10
