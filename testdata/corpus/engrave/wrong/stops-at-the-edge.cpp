// Leaves the loop at the first blocked move, where it should only skip that move.
#include <cstdio>

bool ver[10][10], hor[10][10];
char s[251];

int main() {
    int n, r = 0, c = 0;
    scanf("%d%s", &n, s);
    for (int i = 0; s[i]; i++) {
        int nr = r + (s[i] == 'D') - (s[i] == 'U'), nc = c + (s[i] == 'R') - (s[i] == 'L');
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) break;
        auto& marks = nc == c ? ver : hor;
        marks[r][c] = marks[nr][nc] = true;
        r = nr, c = nc;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) putchar(".|-+"[ver[i][j] + 2 * hor[i][j]]);
        putchar('\n');
    }
}
