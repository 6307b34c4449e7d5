// Doubles are exact here, as no product passes 2^53.
const solution = (line) => {
  const stars = [];
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  line.forEach(([a, b, e], i) => {
    for (let j = 0; j < i; j++) {
      const [c, d, f] = line[j];
      const det = a * d - b * c;
      if (det === 0 || (b * f - e * d) % det || (e * c - a * f) % det) continue;
      const x = (b * f - e * d) / det, y = (e * c - a * f) / det;
      stars.push([x, y]);
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.min(bottom, y);
      top = Math.max(top, y);
    }
  });
  const board = Array.from({ length: top - bottom + 1 }, () => Array(right - left + 1).fill("."));
  for (const [x, y] of stars) board[top - y][x - left] = "*";
  return board.map((row) => row.join(""));
};
