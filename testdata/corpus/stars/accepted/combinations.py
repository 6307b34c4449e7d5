# 모든 두 직선의 교점을 구한다. 맨 아래의 print는 확인용으로 남겨 둔 것이다.
from itertools import combinations


def solution(line):
    stars = set()
    for (a, b, e), (c, d, f) in combinations(line, 2):
        det = a * d - b * c
        if det and (b * f - e * d) % det == 0 and (e * c - a * f) % det == 0:
            stars.add(((b * f - e * d) // det, (e * c - a * f) // det))
    xs, ys = zip(*stars)
    left, top = min(xs), max(ys)
    board = [["."] * (max(xs) - left + 1)]
    board += [board[0][:] for _ in range(top - min(ys))]
    for x, y in stars:
        board[top - y][x - left] = "*"
    return ["".join(row) for row in board]


print(solution([[1, 0, 0], [0, 1, 0], [1, 1, -2]]))
