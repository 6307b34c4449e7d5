// Keeps one index into a flat board, so a move off a side comes back on the neighbouring row.
#include <stdio.h>

int board[100];
char s[256];

int main(void) {
    int n, at = 0;
    scanf("%d %s", &n, s);
    for (int i = 0; s[i]; i++) {
        int to = at + (s[i] == 'U' ? -n : s[i] == 'D' ? n : s[i] == 'L' ? -1 : 1);
        if (to < 0 || to >= n * n) continue;
        int bit = s[i] == 'U' || s[i] == 'D' ? 1 : 2;
        board[at] |= bit;
        board[to] |= bit;
        at = to;
    }
    for (int i = 0; i < n * n; i++) {
        putchar(".|-+"[board[i]]);
        if (i % n == n - 1) putchar('\n');
    }
    return 0;
}
