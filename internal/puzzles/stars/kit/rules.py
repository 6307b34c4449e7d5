def validate(lines: List[str]) -> None:
    (count,) = integers(lines[0], "lines")
    require(len(lines) == 1 + count, f"expected {count} lines")
    given = [integers(line, "coefficient", "coefficient", "coefficient") for line in lines[1:]]
    xs, ys = set(), set()
    for i, (a, b, c) in enumerate(given):
        require(a or b, "A and B are both 0")
        for d, e, f in given[:i]:
            det, x, y = a * e - b * d, b * f - c * e, c * d - a * f
            if det == 0:
                require(x or y, "a line is given twice")
            elif x % det == 0 and y % det == 0:
                xs.add(x // det)
                ys.add(y // det)
    require(xs, "there is no star")
    within("width", max(xs) - min(xs) + 1)
    within("height", max(ys) - min(ys) + 1)
