// Tests for parallel lines by slopes in a float, which cannot tell close slopes apart.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;
typedef long long ll;

vector<string> solution(vector<vector<int>> line) {
    vector<pair<ll, ll>> stars;
    for (int i = 0; i < line.size(); i++) {
        for (int j = i + 1; j < line.size(); j++) {
            ll a = line[i][0], b = line[i][1], e = line[i][2];
            ll c = line[j][0], d = line[j][1], f = line[j][2];
            ll det = a * d - b * c;
            ll x = b * f - e * d, y = e * c - a * f;
            if (det == 0 || (float)a / b == (float)c / d) continue;
            if (x % det != 0 || y % det != 0) continue;
            stars.push_back({x / det, y / det});
        }
    }
    ll left = 1e18, right = -1e18, bottom = 1e18, top = -1e18;
    for (auto [x, y] : stars) {
        left = min(left, x), right = max(right, x);
        bottom = min(bottom, y), top = max(top, y);
    }
    vector<string> answer(top - bottom + 1, string(right - left + 1, '.'));
    for (auto [x, y] : stars) answer[top - y][x - left] = '*';
    return answer;
}
