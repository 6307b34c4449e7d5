// Calls vector<string> solution(vector<vector<int>> line), which may also take
// a reference or wider integers. The work is defined before the solution, out
// of reach of its macros.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace gridsmith {

template <class Number>
using Lines = std::vector<std::vector<Number>>;

template <class Number>
Lines<Number> read() {
    std::FILE *in = std::fopen("gridsmith.in", "r");
    int count, a, b, c;
    if (!in || std::fscanf(in, "%d", &count) != 1) std::abort();
    Lines<Number> lines(count);
    for (auto &line : lines) {
        if (std::fscanf(in, "%d %d %d", &a, &b, &c) != 3) std::abort();
        line = {a, b, c};
    }
    std::fclose(in);
    return lines;
}

inline void write(const std::vector<std::string> &rows) {
    std::FILE *out = std::fopen("gridsmith.out", "wb");
    if (!out) std::abort();
    for (const std::string &row : rows) {
        std::fprintf(out, "%lu:", static_cast<unsigned long>(row.size()));
        std::fwrite(row.data(), 1, row.size(), out);
    }
    if (std::fclose(out) != 0) std::abort();
}

// call passes the first of the types Number that the function takes.
template <class Number, class... Others, class Function>
void call(Function function) {
    if constexpr (std::is_invocable_r_v<std::vector<std::string>, Function, Lines<Number> &>) {
        Lines<Number> lines = gridsmith::read<Number>();
        gridsmith::write(function(lines));
    } else if constexpr (sizeof...(Others) > 0) {
        gridsmith::call<Others...>(function);
    } else {
        static_assert(sizeof(Number) == 0, "expected vector<string> solution(vector<vector<int>> line)");
    }
}

}  // namespace gridsmith

template <class Function>
void gridsmith_call(Function function) {
    gridsmith::call<int, long long, long>(function);
}

#define main gridsmith_own_main
#include "main.cpp"
#undef main

signed main() {
    gridsmith_call([](auto &gridsmith_line) -> decltype(solution(gridsmith_line)) { return solution(gridsmith_line); });
}
