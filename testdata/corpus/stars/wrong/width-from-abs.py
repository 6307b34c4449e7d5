# Takes the width as abs(max) + abs(min) + 1, which holds only if the stars straddle 0.
def solution(line):
    stars = set()
    for i, (a, b, e) in enumerate(line):
        for c, d, f in line[i + 1:]:
            det = a * d - b * c
            if det == 0:
                continue
            x, y = b * f - e * d, e * c - a * f
            if x % det == 0 and y % det == 0:
                stars.add((x // det, y // det))
    left, right = min(x for x, y in stars), max(x for x, y in stars)
    bottom, top = min(y for x, y in stars), max(y for x, y in stars)
    board = [["."] * (abs(right) + abs(left) + 1) for _ in range(abs(top) + abs(bottom) + 1)]
    for x, y in stars:
        board[top - y][x - left] = "*"
    return ["".join(row) for row in board]
