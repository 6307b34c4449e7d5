# Cuts the sheet in two once, and takes each part as all rows or all columns.
def turn(rows):
    return ["".join(column) for column in zip(*rows)]


def plain(rows):
    return max(sum(map(int, rows)), sum(map(int, turn(rows))))


n, m = map(int, input().split())
paper = [input() for _ in range(n)]
print(max(plain(rows[:k]) + plain(rows[k:]) for rows in (paper, turn(paper)) for k in range(len(rows))))
