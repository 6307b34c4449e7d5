// Writes through a null pointer.
int main(void) {
    int *volatile cell = 0;
    *cell = 1;
    return *cell;
}
