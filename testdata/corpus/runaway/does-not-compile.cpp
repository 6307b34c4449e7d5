// Lacks a semicolon on line 5.
#include <cstdio>

int main() {
    int n, m
    scanf("%d %d", &n, &m);
}
