# Takes the larger of all rows and all columns, and never mixes the two.
n, m = map(int, input().split())
paper = [input() for _ in range(n)]
by_rows = sum(int(row) for row in paper)
by_columns = sum(int("".join(column)) for column in zip(*paper))
print(max(by_rows, by_columns))
