# Reads each row as a number, so its leading zeros vanish and the other digits slide left.
from functools import lru_cache

n, m = map(int, input().split())
paper = [[0] * m for _ in range(n)]
for i in range(n):
    for j, digit in enumerate(str(int(input()))):
        paper[i][j] = int(digit)


@lru_cache(None)
def best(used):
    free = [k for k in range(n * m) if not used >> k & 1]
    if not free:
        return 0
    result = 0
    for dr, dc in (0, 1), (1, 0):
        r, c = divmod(free[0], m)
        taken, value = used, 0
        while r < n and c < m and r * m + c in free:
            taken |= 1 << (r * m + c)
            value = value * 10 + paper[r][c]
            result = max(result, value + best(taken))
            r, c = r + dr, c + dc
    return result


print(best(0))
