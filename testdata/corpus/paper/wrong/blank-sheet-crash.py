# Drops the cuts that score nothing, and so has none left to choose from on a sheet of zeros.
from functools import lru_cache


@lru_cache(None)
def sums(rows):
    if not rows or not rows[0]:
        return {0}
    found = set()
    for strips in rows, tuple(map("".join, zip(*rows))):
        found |= {int(strips[0]) + rest for rest in sums(strips[1:])}
        found |= {int(strips[-1]) + rest for rest in sums(strips[:-1])}
    return found


print(max(filter(None, sums(tuple(open(0).read().split()[2:])))))
