# Groups equal moves, and drops the whole group if its end is off the board.
from itertools import groupby

n = int(input())
board = [[0] * n for _ in range(n)]
r = c = 0
for m, group in groupby(input()):
    count = len(list(group))
    dr, dc = (m == "D") - (m == "U"), (m == "R") - (m == "L")
    if not (0 <= r + dr * count < n and 0 <= c + dc * count < n):
        continue
    for k in range(count + 1):
        board[r + dr * k][c + dc * k] |= 1 if dr else 2
    r, c = r + dr * count, c + dc * count
for row in board:
    print("".join(".|-+"[v] for v in row))
