// Reads N as one character, so 10 is taken for 1.
#include <stdio.h>

int board[10][10];

int main(void) {
    char first[8], s[300] = "";
    fgets(first, sizeof first, stdin);
    scanf("%s", s);
    int n = first[0] - '0', y = 0, x = 0;
    for (char *p = s; *p; p++) {
        int ny = y + (*p == 'D') - (*p == 'U'), nx = x + (*p == 'R') - (*p == 'L');
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
        int bit = ny != y ? 1 : 2;
        board[y][x] |= bit;
        board[y = ny][x = nx] |= bit;
    }
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++) putchar(".|-+"[board[i][j]]);
    return 0;
}
