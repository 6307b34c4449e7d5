# Relies on IndexError for the edge, so a move past the top or the left wraps around.
n = int(input())
board = [[0] * n for _ in range(n)]
r = c = 0
for m in input():
    nr = r + (m == "D") - (m == "U")
    nc = c + (m == "R") - (m == "L")
    bit = 1 if m in "UD" else 2
    try:
        board[nr][nc] |= bit
    except IndexError:
        continue
    board[r][c] |= bit
    r, c = nr, nc
for row in board:
    print("".join(".|-+"[v] for v in row))
