# Short code: complex numbers, open(0), and a space after each row.
n, *s = open(0).read().split()
R = range(int(n))
g = {x + y * 1j: 0 for x in R for y in R}
p = 0
for m in "".join(s):
    k = "RDLU".find(m)
    q = p + (1, 1j, -1, -1j)[k]
    if q in g:
        g[p] |= 1 + k % 2
        g[q] |= 1 + k % 2
        p = q
for y in R:
    print("".join(".-|+"[g[x + y * 1j]] for x in R), "")
