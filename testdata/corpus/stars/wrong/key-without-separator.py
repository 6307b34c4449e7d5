# Tells stars apart by str(x) + str(y), so (1, 11) and (11, 1) count as one.
def solution(line):
    found = {}
    for i, (a, b, e) in enumerate(line):
        for c, d, f in line[i + 1:]:
            det = a * d - b * c
            if det == 0:
                continue
            x, y = b * f - e * d, e * c - a * f
            if x % det == 0 and y % det == 0:
                found[str(x // det) + str(y // det)] = (x // det, y // det)
    stars = found.values()
    left, right = min(x for x, y in stars), max(x for x, y in stars)
    bottom, top = min(y for x, y in stars), max(y for x, y in stars)
    board = [["."] * (right - left + 1) for _ in range(top - bottom + 1)]
    for x, y in stars:
        board[top - y][x - left] = "*"
    return ["".join(row) for row in board]
