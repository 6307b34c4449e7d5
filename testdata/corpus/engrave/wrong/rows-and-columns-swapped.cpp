// Stores the board as [x][y] but prints it as [y][x].
#include <cstdio>

int board[10][10];
char s[251];

int main() {
    int n, x = 0, y = 0;
    scanf("%d%s", &n, s);
    for (int i = 0; s[i]; i++) {
        int nx = x + (s[i] == 'R') - (s[i] == 'L'), ny = y + (s[i] == 'D') - (s[i] == 'U');
        if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
        board[x][y] |= nx == x ? 1 : 2;
        board[nx][ny] |= nx == x ? 1 : 2;
        x = nx, y = ny;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) putchar(".|-+"[board[i][j]]);
        putchar('\n');
    }
}
