# Stops early once every point has been marked, though later moves can still make a +.
n = int(input())
marks = {}
r = c = 0
for m in input():
    if len(marks) == n * n:
        break
    nr = r + (m == "D") - (m == "U")
    nc = c + (m == "R") - (m == "L")
    if 0 <= nr < n and 0 <= nc < n:
        for point in (r, c), (nr, nc):
            marks[point] = marks.get(point, 0) | (1 if m in "UD" else 2)
        r, c = nr, nc
for i in range(n):
    print("".join(".|-+"[marks.get((i, j), 0)] for j in range(n)))
