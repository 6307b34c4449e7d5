// One pass finds the rectangle and a second draws in it; a main for testing is still here.
#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool cross(int* p, int* q, long long* x, long long* y) {
    long long det = (long long)p[0] * q[1] - (long long)p[1] * q[0];
    long long nx = (long long)p[1] * q[2] - (long long)p[2] * q[1];
    long long ny = (long long)p[2] * q[0] - (long long)p[0] * q[2];
    if (det == 0 || nx % det != 0 || ny % det != 0) return false;
    *x = nx / det;
    *y = ny / det;
    return true;
}

char** solution(int** line, size_t line_rows, size_t line_cols) {
    long long x, y, left = 1e18, right = -1e18, bottom = 1e18, top = -1e18;
    for (size_t i = 0; i < line_rows; i++)
        for (size_t j = 0; j < i; j++) {
            if (!cross(line[i], line[j], &x, &y)) continue;
            if (x < left) left = x;
            if (x > right) right = x;
            if (y < bottom) bottom = y;
            if (y > top) top = y;
        }
    char** answer = (char**)malloc((top - bottom + 1) * sizeof(char*));
    for (int r = 0; r <= top - bottom; r++) answer[r] = memset(calloc(right - left + 2, 1), '.', right - left + 1);
    for (size_t i = 0; i < line_rows; i++)
        for (size_t j = 0; j < i; j++)
            if (cross(line[i], line[j], &x, &y)) answer[top - y][x - left] = '*';
    return answer;
}

int main(void) {
    int a[] = {1, 0, 0}, b[] = {0, 1, 0}, *line[] = {a, b};
    puts(solution(line, 2, 3)[0]);
}
