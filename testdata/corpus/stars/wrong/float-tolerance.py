# Takes a crossing within 1e-4 of a point with integer coordinates for a star.
def solution(line):
    stars = set()
    for i, (a, b, e) in enumerate(line):
        for c, d, f in line[i + 1:]:
            det = a * d - b * c
            if det == 0:
                continue
            x, y = (b * f - e * d) / det, (e * c - a * f) / det
            if abs(x - round(x)) < 1e-4 and abs(y - round(y)) < 1e-4:
                stars.add((round(x), round(y)))
    left, right = min(x for x, y in stars), max(x for x, y in stars)
    bottom, top = min(y for x, y in stars), max(y for x, y in stars)
    board = [["."] * (right - left + 1) for _ in range(top - bottom + 1)]
    for x, y in stars:
        board[top - y][x - left] = "*"
    return ["".join(row) for row in board]
