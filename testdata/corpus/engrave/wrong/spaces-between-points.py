# Prints each row with print(*row), which puts spaces between the points.
n = int(input())
board = [[0] * n for _ in range(n)]
r = c = 0
for m in input():
    nr = r + (m == "D") - (m == "U")
    nc = c + (m == "R") - (m == "L")
    if 0 <= nr < n and 0 <= nc < n:
        board[r][c] |= 1 if m in "UD" else 2
        board[nr][nc] |= 1 if m in "UD" else 2
        r, c = nr, nc
for row in board:
    print(*(".|-+"[v] for v in row))
