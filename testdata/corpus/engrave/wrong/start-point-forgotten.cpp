// Marks a point on arrival and again on leaving, except that the very first departure marks nothing.
#include <cstdio>

int board[10][10];
char s[251];

int main() {
    int n, r = 0, c = 0;
    int* previous = nullptr;
    scanf("%d%s", &n, s);
    for (int i = 0; s[i]; i++) {
        int nr = r + (s[i] == 'D') - (s[i] == 'U'), nc = c + (s[i] == 'R') - (s[i] == 'L');
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        int bit = nc == c ? 1 : 2;
        if (previous) *previous |= bit;
        r = nr, c = nc;
        previous = &board[r][c];
        *previous |= bit;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) putchar(".|-+"[board[i][j]]);
        putchar('\n');
    }
}
