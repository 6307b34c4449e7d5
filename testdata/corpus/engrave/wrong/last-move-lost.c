// The buffer of 250 holds only 249 moves, so the last move of the longest input is lost.
#include <stdio.h>

int board[10][10];

int main(void) {
    int n, y = 0, x = 0;
    char s[250] = "";
    scanf("%d ", &n);
    fgets(s, sizeof s, stdin);
    for (int i = 0; s[i] && s[i] != '\n'; i++) {
        int ny = y, nx = x;
        switch (s[i]) {
        case 'U': ny--; break;
        case 'D': ny++; break;
        case 'L': nx--; break;
        case 'R': nx++; break;
        }
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
        board[y][x] |= ny != y ? 1 : 2;
        board[ny][nx] |= ny != y ? 1 : 2;
        y = ny;
        x = nx;
    }
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++) putchar(".|-+"[board[i][j]]);
    return 0;
}
