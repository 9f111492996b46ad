title:
  en: A metric for shopping baskets
  zh: 购物篮用什么度量
method: choice
topic: distance
text:
  en: A basket is a 0/1 vector over 10 000 products. Why is the Jaccard coefficient better here than simple matching?
  zh: 购物篮是 10 000 种商品上的 0/1 向量。为什么这里杰卡德系数比简单匹配系数更合适？
options:
  A:
    en: It ignores products that only one basket holds
    zh: 它不计只在一个篮子里的商品
  B:
    en: It gives rare products a greater weight
    zh: 它给冷门商品更大的权重
  C:
    en: It allows for the quantities bought
    zh: 它考虑了每种商品的购买数量
  D:
    en: It ignores products that neither basket holds
    zh: 它不计两个篮子都没有的商品
why:
  A:
    en: Those mismatches are in its denominator, and lower the similarity.
    zh: 这些不匹配项在分母里，会降低相似度。
  B:
    en: Every product that appears counts the same.
    zh: 出现的每种商品权重都相同。
  C:
    en: On 0/1 vectors it sees only whether a product is there.
    zh: 对 0/1 向量，它只看商品是否出现。
  D:
    en: Nearly all positions are 0–0 matches, so simple matching is close to 1 for every pair.
    zh: 几乎所有位置都是 0–0 匹配，所以任意两个篮子的简单匹配系数都接近 1。
answer: D
