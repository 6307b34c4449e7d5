// Never ends, and keeps a core busy.
int main(void) {
    for (volatile unsigned i = 0;; i++) {
    }
}
