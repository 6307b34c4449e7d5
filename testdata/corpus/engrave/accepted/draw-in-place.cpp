// Changes the characters of the board as the chisel passes.
#include <bits/stdc++.h>
using namespace std;

void mark(char& cell, char stroke) {
    if (cell == '.') cell = stroke;
    else if (cell != stroke) cell = '+';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n;
    string moves;
    cin >> n >> moves;
    vector<string> board(n, string(n, '.'));
    map<char, pair<int, int>> step = {{'U', {-1, 0}}, {'D', {1, 0}}, {'L', {0, -1}}, {'R', {0, 1}}};
    int y = 0, x = 0;
    for (char m : moves) {
        auto [dy, dx] = step[m];
        if (min(y + dy, x + dx) < 0 || max(y + dy, x + dx) >= n) continue;
        mark(board[y][x], dy ? '|' : '-');
        y += dy, x += dx;
        mark(board[y][x], dy ? '|' : '-');
    }
    for (auto& row : board) cout << row << endl;
}
