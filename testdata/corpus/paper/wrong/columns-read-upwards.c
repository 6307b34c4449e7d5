// Reads downward strips from the bottom to the top.
#include <stdio.h>

int n, m, a[4][4];

int score(int mask) {
    int sum = 0;
    for (int i = 0; i < n; i++) {
        int row = 0;
        for (int j = 0; j < m; j++) {
            if (mask >> (i * m + j) & 1) row = row * 10 + a[i][j];
            else sum += row, row = 0;
        }
        sum += row;
    }
    for (int j = 0; j < m; j++) {
        int column = 0;
        for (int i = n - 1; i >= 0; i--) {
            if (!(mask >> (i * m + j) & 1)) column = column * 10 + a[i][j];
            else sum += column, column = 0;
        }
        sum += column;
    }
    return sum;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &a[i][j]);
    int best = 0;
    for (int mask = 0; mask < 1 << (n * m); mask++) {
        int sum = score(mask);
        if (sum > best) best = sum;
    }
    printf("%d\n", best);
    return 0;
}
