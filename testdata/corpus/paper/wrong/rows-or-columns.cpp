// Takes the larger of all rows and all columns, and never mixes the two.
#include <algorithm>
#include <cstdio>

int main() {
    int n, m, rows = 0, columns[4] = {};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        int row = 0;
        for (int j = 0, d; j < m; j++) {
            scanf("%1d", &d);
            row = row * 10 + d;
            columns[j] = columns[j] * 10 + d;
        }
        rows += row;
    }
    printf("%d\n", std::max(rows, columns[0] + columns[1] + columns[2] + columns[3]));
}
