# A program that reads stdin, with a helper that happens to be named solution.
import sys


def solution(lines):
    for i, (a, b, e) in enumerate(lines):
        for c, d, f in lines[:i]:
            det = a * d - b * c
            if det == 0:
                continue
            x, rest = divmod(b * f - e * d, det)
            if rest == 0 and (e * c - a * f) % det == 0:
                yield x, (e * c - a * f) // det


count = int(sys.stdin.readline())
stars = set(solution([tuple(map(int, sys.stdin.readline().split())) for _ in range(count)]))
xs = range(min(x for x, _ in stars), max(x for x, _ in stars) + 1)
for y in range(max(y for _, y in stars), min(y for _, y in stars) - 1, -1):
    print("".join("*" if (x, y) in stars else "." for x in xs))
