// Goes backwards through the cells, carrying the place value that each row and column has reached.
#include <stdio.h>

int n, m, down[4] = {1, 1, 1, 1};
char s[4][5];

int go(int k, int across) {
    if (k < 0) return 0;
    int j = k % m, digit = s[k / m][j] - '0', saved = down[j];
    if (j == m - 1) across = 1;
    down[j] = 1;
    int a = digit * across + go(k - 1, across * 10);
    down[j] = saved * 10;
    int b = digit * saved + go(k - 1, 1);
    down[j] = saved;
    return a > b ? a : b;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    printf("%d", go(n * m - 1, 1));
    return 0;
}
