# Leaves the inner loop at a parallel line, where it should only skip that line.
def solution(line):
    stars = set()
    for i, (a, b, e) in enumerate(line):
        for c, d, f in line[i + 1:]:
            det = a * d - b * c
            if det == 0:
                break
            x, y = b * f - e * d, e * c - a * f
            if x % det == 0 and y % det == 0:
                stars.add((x // det, y // det))
    left, right = min(x for x, y in stars), max(x for x, y in stars)
    bottom, top = min(y for x, y in stars), max(y for x, y in stars)
    board = [["."] * (right - left + 1) for _ in range(top - bottom + 1)]
    for x, y in stars:
        board[top - y][x - left] = "*"
    return ["".join(row) for row in board]
