// Tries every way to call each cell across or down.
#include <bits/stdc++.h>
using namespace std;

int n, m, a[4][4];

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &a[i][j]);
    int best = 0;
    for (int s = 0; s < (1 << (n * m)); s++) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            int cur = 0;
            for (int j = 0; j < m; j++) {
                if (s >> (i * m + j) & 1) cur = cur * 10 + a[i][j];
                else sum += cur, cur = 0;
            }
            sum += cur;
        }
        for (int j = 0; j < m; j++) {
            int cur = 0;
            for (int i = 0; i < n; i++) {
                if (!(s >> (i * m + j) & 1)) cur = cur * 10 + a[i][j];
                else sum += cur, cur = 0;
            }
            sum += cur;
        }
        best = max(best, sum);
    }
    printf("%d\n", best);
}
