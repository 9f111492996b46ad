name: 简答题
summary: 用自己的话解释或证明，再对照参考答案自己评分。
recipe.1: 先读题（`text`），不查资料，完整写出答案。
recipe.2: 逐点对照参考答案，自己评分。
trap.1: 看懂答案比写出答案容易。请先写，再看。
setting.answer: 参考答案，用文字写出。
example: clustutor tutor ex1
model-answer: 参考答案
