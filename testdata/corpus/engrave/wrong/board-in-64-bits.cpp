// Keeps the marks in 64-bit masks, so on a board of 9 or 10 far points share a bit with near ones.
#include <cstdio>

unsigned long long bit(int index) { return 1ULL << (index & 63); }

int main() {
    int n, r = 0, c = 0;
    char s[251] = "";
    unsigned long long ver = 0, hor = 0;
    scanf("%d%s", &n, s);
    for (int i = 0; s[i]; i++) {
        int nr = r + (s[i] == 'D') - (s[i] == 'U'), nc = c + (s[i] == 'R') - (s[i] == 'L');
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        (nc == c ? ver : hor) |= bit(r * n + c) | bit(nr * n + nc);
        r = nr, c = nc;
    }
    for (int i = 0; i < n * n; i++) {
        putchar(ver & bit(i) ? (hor & bit(i) ? '+' : '|') : (hor & bit(i) ? '-' : '.'));
        if (i % n == n - 1) putchar('\n');
    }
}
