// Always cuts along the longer side, and compares rows with columns only on a square sheet.
#include <stdio.h>

int main(void) {
    int n, m, rows = 0, columns = 0;
    char s[4][5];
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    for (int i = 0; i < n; i++) {
        int v = 0;
        for (int j = 0; j < m; j++) v = v * 10 + s[i][j] - '0';
        rows += v;
    }
    for (int j = 0; j < m; j++) {
        int v = 0;
        for (int i = 0; i < n; i++) v = v * 10 + s[i][j] - '0';
        columns += v;
    }
    printf("%d\n", n < m || (n == m && rows > columns) ? rows : columns);
    return 0;
}
