// Has structs of its own, and imports nothing.
struct Point: Hashable {
    let x: Int
    let y: Int
}

struct Line {
    let a: Int, b: Int, c: Int

    func crossing(_ other: Line) -> Point? {
        let det = a * other.b - b * other.a
        let x = b * other.c - c * other.b
        let y = c * other.a - a * other.c
        guard det != 0, x % det == 0, y % det == 0 else { return nil }
        return Point(x: x / det, y: y / det)
    }
}

func solution(_ line: [[Int]]) -> [String] {
    let lines = line.map { Line(a: $0[0], b: $0[1], c: $0[2]) }
    var stars = Set<Point>()
    for i in lines.indices {
        for j in 0..<i {
            if let star = lines[i].crossing(lines[j]) { stars.insert(star) }
        }
    }
    let xs = stars.map { $0.x }, ys = stars.map { $0.y }
    let left = xs.min()!, top = ys.max()!
    let blank = [Character](repeating: ".", count: xs.max()! - left + 1)
    var board = [[Character]](repeating: blank, count: top - ys.min()! + 1)
    for star in stars { board[top - star.y][star.x - left] = "*" }
    return board.map { String($0) }
}
