// The judge's template, with 64-bit arithmetic and a set of points.
#include <algorithm>
#include <climits>
#include <set>
#include <string>
#include <vector>

using namespace std;
typedef long long ll;

vector<string> solution(vector<vector<int>> line) {
    set<pair<ll, ll>> stars;
    ll left = LLONG_MAX, right = LLONG_MIN, bottom = LLONG_MAX, top = LLONG_MIN;
    for (size_t i = 0; i < line.size(); i++) {
        for (size_t j = i + 1; j < line.size(); j++) {
            ll a = line[i][0], b = line[i][1], e = line[i][2];
            ll c = line[j][0], d = line[j][1], f = line[j][2];
            ll det = a * d - b * c;
            if (det == 0 || (b * f - e * d) % det || (e * c - a * f) % det) continue;
            ll x = (b * f - e * d) / det, y = (e * c - a * f) / det;
            stars.insert({x, y});
            left = min(left, x), right = max(right, x);
            bottom = min(bottom, y), top = max(top, y);
        }
    }
    vector<string> answer(top - bottom + 1, string(right - left + 1, '.'));
    for (auto& p : stars) answer[top - p.second][p.first - left] = '*';
    return answer;
}
