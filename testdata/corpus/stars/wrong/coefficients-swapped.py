# Unpacks each line as B, A, C, which swaps x and y.
def solution(line):
    stars = set()
    for i, (b, a, e) in enumerate(line):
        for d, c, f in line[i + 1:]:
            det = a * d - b * c
            if det == 0:
                continue
            x, y = b * f - e * d, e * c - a * f
            if x % det == 0 and y % det == 0:
                stars.add((x // det, y // det))
    left, right = min(x for x, y in stars), max(x for x, y in stars)
    bottom, top = min(y for x, y in stars), max(y for x, y in stars)
    board = [["."] * (right - left + 1) for _ in range(top - bottom + 1)]
    for x, y in stars:
        board[top - y][x - left] = "*"
    return ["".join(row) for row in board]
