title:
  en: Cohesion and separation
  zh: 凝聚度与分离度
method: choice
topic: internal-indices
text:
  en: For fixed data, a new clustering has a lower within-cluster sum of squares (SSE). What happens to the between-cluster sum of squares (SSB)?
  zh: 数据不变，新的聚类使簇内平方和（SSE）降低。簇间平方和（SSB）会怎样？
options:
  A:
    en: It falls by the same amount
    zh: 减少同样的量
  B:
    en: It stays just as it was
    zh: 保持不变
  C:
    en: It may either rise or fall
    zh: 可能增加也可能减少
  D:
    en: It rises by the same amount
    zh: 增加同样的量
why:
  A:
    en: Then their sum would fall, but it is fixed by the data.
    zh: 那样两者之和就会减少，但这个和由数据决定，是不变的。
  B:
    en: It is their sum that stays the same.
    zh: 保持不变的是两者之和。
  C:
    en: The two are tied by SSE + SSB = TSS, so SSB must rise.
    zh: 两者满足 SSE + SSB = TSS，所以 SSB 必然增加。
  D:
    en: SSE + SSB is the total sum of squares, which depends on the data alone. Tighter clusters are thus better separated.
    zh: SSE + SSB 等于总平方和，它只取决于数据。所以簇越紧凑，分离得就越好。
answer: D
