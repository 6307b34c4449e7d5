# Builds only the rows that hold a star.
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
    rows = {y: ["."] * (right - left + 1) for y in {y for x, y in stars}}
    for x, y in stars:
        rows[y][x - left] = "*"
    return ["".join(rows[y]) for y in sorted(rows, reverse=True)]
