# Goes before start.py, and supplies the BLOCKS counters that instrument.py has added.
def add_counters() -> "Callable[[], None]":
    import atexit
    import builtins
    import os

    counts = builtins.gridsmith_counts = [0] * BLOCKS
    stdout = os.dup(1)  # the program may close its own

    def count(block: int) -> None:
        counts[block] += 1

    @atexit.register
    def save() -> None:
        notes = b"".join([b"%d %d\n" % note for note in enumerate(counts) if note[1]])
        os.write(stdout, b"\0gridsmith:%s\0" % notes)
        counts[:] = [0] * BLOCKS

    builtins.gridsmith_count = count
    return save


def load(path: str) -> object:
    import marshal

    if path.endswith("gridsmith_driver.py"):
        with open(path, "rb") as source:
            return compile(source.read(), path, "exec")
    with open(path + ".traced", "rb") as traced:
        return marshal.loads(traced.read())


save_counts = add_counters()


