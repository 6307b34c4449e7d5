/* Calls char** solution(int** line, size_t line_rows, size_t line_cols).
   The work is defined before the solution, out of reach of its macros. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int **gridsmith_read(size_t *count) {
    FILE *in = fopen("gridsmith.in", "r");
    int n;
    if (!in || fscanf(in, "%d", &n) != 1) abort();
    int **line = malloc(n * sizeof *line);
    for (int i = 0; i < n; i++) {
        line[i] = malloc(3 * sizeof **line);
        if (fscanf(in, "%d %d %d", &line[i][0], &line[i][1], &line[i][2]) != 3) abort();
    }
    fclose(in);
    *count = n;
    return line;
}

/* The function returns no count, so the expected number of rows is read. */
static void gridsmith_write(char **rows) {
    FILE *out = fopen("gridsmith.out", "wb");
    if (!out) abort();
    for (int i = 0, count = atoi(getenv("GRIDSMITH_ROWS")); i < count; i++) {
        if (!rows || !rows[i]) {
            fputs("4!NULL", out);
            break;
        }
        fprintf(out, "%lu:%s", (unsigned long)__builtin_strlen(rows[i]), rows[i]);
    }
    if (fclose(out) != 0) abort();
}

typedef int **gridsmith_lines;

#define main gridsmith_own_main
#include "main.c"
#undef main

signed main(void) {
    size_t gridsmith_count;
    gridsmith_lines gridsmith_line = gridsmith_read(&gridsmith_count);
    gridsmith_write((*&solution)(gridsmith_line, gridsmith_count, 3));
    return 0;
}
