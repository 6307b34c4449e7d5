// Marks the current point before it checks whether the move stays on the board.
#include <iostream>
#include <string>
using namespace std;

int board[10][10];

int main() {
    int n, r = 0, c = 0;
    string s;
    cin >> n >> s;
    for (char m : s) {
        int bit = (m == 'U' || m == 'D') ? 1 : 2;
        board[r][c] |= bit;
        int nr = r + (m == 'D') - (m == 'U'), nc = c + (m == 'R') - (m == 'L');
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        r = nr, c = nc;
        board[r][c] |= bit;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) cout << ".|-+"[board[i][j]];
        cout << '\n';
    }
}
