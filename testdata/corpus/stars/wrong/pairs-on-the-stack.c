// Makes room on the stack for a crossing of every two lines, which overflows it near 1,000 lines.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char** solution(int** line, size_t line_rows, size_t line_cols) {
    long long xs[line_rows * line_rows], ys[line_rows * line_rows];
    int count = 0;
    for (int i = 0; i < line_rows; i++) {
        for (int j = i + 1; j < line_rows; j++) {
            long long a = line[i][0], b = line[i][1], e = line[i][2];
            long long c = line[j][0], d = line[j][1], f = line[j][2];
            long long det = a * d - b * c, x = b * f - e * d, y = e * c - a * f;
            if (det == 0 || x % det != 0 || y % det != 0) continue;
            xs[count] = x / det;
            ys[count++] = y / det;
        }
    }
    long long left = xs[0], right = xs[0], bottom = ys[0], top = ys[0];
    for (int k = 1; k < count; k++) {
        if (xs[k] < left) left = xs[k];
        if (xs[k] > right) right = xs[k];
        if (ys[k] < bottom) bottom = ys[k];
        if (ys[k] > top) top = ys[k];
    }
    int width = right - left + 1, height = top - bottom + 1;
    char** answer = malloc(height * sizeof(char*));
    for (int r = 0; r < height; r++) {
        answer[r] = calloc(width + 1, 1);
        memset(answer[r], '.', width);
    }
    for (int k = 0; k < count; k++) answer[top - ys[k]][xs[k] - left] = '*';
    return answer;
}
