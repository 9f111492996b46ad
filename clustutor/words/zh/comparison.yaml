title: 比较
part: 小题
clusters: 簇数
sizes: 各簇大小
noise: 噪声点
adjusted-rand: 调整兰德指数
same-as: 结果同
classes: 真实类别
about-index: 调整兰德指数把每个结果与真实类别相比：1 表示完全一致，接近 0 则与随机划分相当。
about-noise: 每个噪声点单独算作一个簇。
all-match: 每个小题都找出了真实类别。
none-match: 没有一个小题与真实类别完全一致。
some-match: 找出真实类别的是{right}；没有找出的是{wrong}。
