"""Calls solution(line) in the file that is named by the first argument."""
import sys


def call(path, line):
    # The file is imported rather than run, so a main block stays idle.
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), vars(module))
    if "solution" not in vars(module):
        raise NameError("name 'solution' is not defined")
    return module.solution(line)


def record(value, is_row):
    text = (value if is_row else repr(value)).encode("utf-8", "replace")
    return b"%d%s%s" % (len(text), b":" if is_row else b"!", text)


def main():
    del sys.argv[0]
    with open("gridsmith.in") as text:
        line = [[int(field) for field in row.split()] for row in text][1:]
    rows = call(sys.argv[0], line)
    with open("gridsmith.out", "wb") as out:
        if isinstance(rows, (list, tuple)):
            out.writelines(record(row, isinstance(row, str)) for row in rows)
        else:
            out.write(record(rows, False))


main()
