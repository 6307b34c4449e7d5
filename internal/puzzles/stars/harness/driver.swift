// Calls func solution(_ line: [[Int]]) -> [String]. It imports only the C
// library, which unlike Foundation takes no time to compile or to load.
#if canImport(Darwin)
import Darwin
#elseif canImport(Glibc)
import Glibc
#else
import ucrt
#endif

func gridsmithCall(_ solution: ([[Int]]) throws -> [String]) rethrows {
    guard let input = fopen("gridsmith.in", "r") else { abort() }
    var lines: [[Int]] = []
    var buffer = [CChar](repeating: 0, count: 256)
    while fgets(&buffer, 256, input) != nil {
        let text = String(decoding: buffer.prefix { $0 > 10 }.map { UInt8($0) }, as: UTF8.self)
        lines.append(text.split(separator: " ").map { Int($0)! })
    }
    let rows = try solution(Array(lines.dropFirst()))
    guard let output = fopen("gridsmith.out", "wb") else { abort() }
    for row in rows {
        let record = Array("\(row.utf8.count):\(row)".utf8)
        fwrite(record, 1, record.count, output)
    }
    if fclose(output) != 0 { abort() }
}
