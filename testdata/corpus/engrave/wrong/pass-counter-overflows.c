// Counts passes in a signed char, which turns negative when a point is passed 128 times.
#include <stdio.h>

signed char ver[10][10], hor[10][10];
char s[256];

int main(void) {
    int n, y = 0, x = 0;
    scanf("%d %s", &n, s);
    for (int i = 0; s[i]; i++) {
        if (s[i] == 'U' && y > 0) { ver[y][x]++; y--; ver[y][x]++; }
        if (s[i] == 'D' && y < n - 1) { ver[y][x]++; y++; ver[y][x]++; }
        if (s[i] == 'L' && x > 0) { hor[y][x]++; x--; hor[y][x]++; }
        if (s[i] == 'R' && x < n - 1) { hor[y][x]++; x++; hor[y][x]++; }
    }
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++) putchar(".|-+"[(ver[i][j] > 0) + 2 * (hor[i][j] > 0)]);
    return 0;
}
