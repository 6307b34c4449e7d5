// Two bits for each point: 1 for vertical, 2 for horizontal.
#include <stdio.h>

int board[10][10];

int main(void) {
    int n, r = 0, c = 0, ch;
    scanf("%d", &n);
    while ((ch = getchar()) != EOF) {
        int nr = r + (ch == 'D') - (ch == 'U');
        int nc = c + (ch == 'R') - (ch == 'L');
        if ((nr == r && nc == c) || nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
        int bit = nr != r ? 1 : 2;
        board[r][c] |= bit;
        board[nr][nc] |= bit;
        r = nr;
        c = nc;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) putchar(".|-+"[board[i][j]]);
        putchar('\n');
    }
    return 0;
}
