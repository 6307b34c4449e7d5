# Searches a list of all the stars for every cell, which is too slow for a large picture.
def solution(line):
    stars = []
    for i, (a, b, e) in enumerate(line):
        for c, d, f in line[i + 1:]:
            det = a * d - b * c
            if det == 0:
                continue
            x, y = b * f - e * d, e * c - a * f
            if x % det == 0 and y % det == 0:
                stars.append((x // det, y // det))
    left, right = min(x for x, y in stars), max(x for x, y in stars)
    bottom, top = min(y for x, y in stars), max(y for x, y in stars)
    answer = []
    for y in range(top, bottom - 1, -1):
        answer.append("".join("*" if (x, y) in stars else "." for x in range(left, right + 1)))
    return answer
