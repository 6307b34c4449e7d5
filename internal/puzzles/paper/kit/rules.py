def validate(lines: List[str]) -> None:
    rows, cols = integers(lines[0], "rows", "cols")
    require(len(lines) == 1 + rows, f"expected {rows} rows")
    for row in lines[1:]:
        require(len(row) == cols and re.fullmatch("[0-9]*", row), f"expected {cols} digits: {row[:40]!r}")
