# Finds y by putting x back into the first line in floating point, which is not exact.
def solution(line):
    stars = set()
    for i, (a, b, e) in enumerate(line):
        for c, d, f in line[i + 1:]:
            det = a * d - b * c
            if det == 0:
                continue
            x = (b * f - e * d) / det
            y = -a / b * x - e / b if b else -c / d * x - f / d
            if x.is_integer() and y.is_integer():
                stars.add((int(x), int(y)))
    left, right = min(x for x, y in stars), max(x for x, y in stars)
    bottom, top = min(y for x, y in stars), max(y for x, y in stars)
    board = [["."] * (right - left + 1) for _ in range(top - bottom + 1)]
    for x, y in stars:
        board[top - y][x - left] = "*"
    return ["".join(row) for row in board]
