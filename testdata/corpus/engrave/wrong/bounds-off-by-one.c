// Tests with > n rather than >= n, so the chisel can step one point past the right and bottom edges.
#include <stdio.h>

int ver[12][12], hor[12][12];
char s[300];

int main(void) {
    int n, y = 0, x = 0;
    scanf("%d %s", &n, s);
    for (int i = 0; s[i]; i++) {
        int ny = y + (s[i] == 'D') - (s[i] == 'U');
        int nx = x + (s[i] == 'R') - (s[i] == 'L');
        if (ny < 0 || nx < 0 || ny > n || nx > n) continue;
        if (ny != y) ver[y][x] = ver[ny][nx] = 1;
        else hor[y][x] = hor[ny][nx] = 1;
        y = ny;
        x = nx;
    }
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++) putchar(ver[i][j] ? (hor[i][j] ? '+' : '|') : (hor[i][j] ? '-' : '.'));
    return 0;
}
