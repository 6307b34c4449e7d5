# Keeps taking the largest strip that is still free.
n, m = map(int, input().split())
free = {(r, c): digit for r in range(n) for c, digit in enumerate(input())}
total = 0
while free:
    strips = []
    for r, c in free:
        for dr, dc in (0, 1), (1, 0):
            cells = [(r, c)]
            while (cells[-1][0] + dr, cells[-1][1] + dc) in free:
                cells.append((cells[-1][0] + dr, cells[-1][1] + dc))
            strips.append((int("".join(free[cell] for cell in cells)), cells))
    value, cells = max(strips)
    total += value
    for cell in cells:
        del free[cell]
print(total)
