cluster: 簇 {number}
centre: 中心
origin: 原位置
cut: 在 {height} 处切割
