// Lets no strip of two or more cells start with 0, and forgets to leave such a 0 on its own.
#include <cstdio>

int n, m, best;
char s[4][5];

void go(int used, int sum) {
    int k = 0;
    while (k < n * m && (used >> k & 1)) k++;
    if (k == n * m) {
        if (sum > best) best = sum;
        return;
    }
    for (int down = 0; down < 2; down++) {
        int value = 0, taken = used;
        for (int r = k / m, c = k % m; r < n && c < m && !(used >> (r * m + c) & 1); r += down, c += !down) {
            value = value * 10 + s[r][c] - '0';
            if (value == 0) break;
            taken |= 1 << (r * m + c);
            if (!down || r > k / m) go(taken, sum + value);
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    go(0, 0);
    printf("%d\n", best);
}
