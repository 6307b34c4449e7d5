# Peels whole strips off the top or the left, but never off the bottom or the right.
n, m = map(int, input().split())
paper = [input() for _ in range(n)]


def best(top, left):
    if top == n or left == m:
        return 0
    row = int(paper[top][left:])
    column = int("".join(paper[r][left] for r in range(top, n)))
    return max(row + best(top + 1, left), column + best(top, left + 1))


print(best(0, 0))
