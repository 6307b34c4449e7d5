def validate(lines: List[str]) -> None:
    require(len(lines) == 2, "expected two lines")
    integers(lines[0], "size")
    require(re.fullmatch("[UDLR]*", lines[1]), "a move is not U, D, L or R")
    within("moves", len(lines[1]))
