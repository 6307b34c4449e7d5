// Keeps every pair's crossing and spreads them all into Math.min, which overflows the stack.
function solution(line) {
  const xs = [], ys = [];
  for (let i = 0; i < line.length; i++) {
    for (let j = i + 1; j < line.length; j++) {
      const [a, b, e] = line[i], [c, d, f] = line[j];
      const x = (b * f - e * d) / (a * d - b * c), y = (e * c - a * f) / (a * d - b * c);
      if (Number.isInteger(x) && Number.isInteger(y)) {
        xs.push(x);
        ys.push(y);
      }
    }
  }
  const left = Math.min(...xs), top = Math.max(...ys), width = Math.max(...xs) - left + 1;
  const board = Array.from({ length: top - Math.min(...ys) + 1 }, () => Array(width).fill("."));
  xs.forEach((x, k) => (board[top - ys[k]][x - left] = "*"));
  return board.map((row) => row.join(""));
}
