// Remembers the best rest by the first free cell alone, though it depends on which cells are taken.
#include <algorithm>
#include <cstdio>
#include <cstring>

int n, m, memo[17];
char s[4][5];

int go(int used) {
    int k = 0;
    while (k < n * m && (used >> k & 1)) k++;
    if (k == n * m) return 0;
    if (memo[k] >= 0) return memo[k];
    int best = 0;
    for (int down = 0; down < 2; down++) {
        int value = 0, taken = used;
        for (int r = k / m, c = k % m; r < n && c < m && !(used >> (r * m + c) & 1); r += down, c += !down) {
            value = value * 10 + s[r][c] - '0';
            taken |= 1 << (r * m + c);
            best = std::max(best, value + go(taken));
        }
    }
    return memo[k] = best;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    memset(memo, -1, sizeof memo);
    printf("%d\n", go(0));
}
