// Starts from all rows and from all columns, and turns single cells for as long as that helps.
#include <cstdio>
#include <initializer_list>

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
        for (int i = 0; i < n; i++) {
            if (!(mask >> (i * m + j) & 1)) column = column * 10 + a[i][j];
            else sum += column, column = 0;
        }
        sum += column;
    }
    return sum;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &a[i][j]);
    int best = 0;
    for (int mask : {0, (1 << (n * m)) - 1}) {
        for (int k = 0; k < n * m; k++) {
            if (score(mask ^ 1 << k) > score(mask)) mask ^= 1 << k, k = -1;
        }
        int sum = score(mask);
        if (sum > best) best = sum;
    }
    printf("%d\n", best);
    return 0;
}
