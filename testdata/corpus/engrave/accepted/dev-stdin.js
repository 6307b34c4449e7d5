// Reads /dev/stdin by its path, and prints no final newline.
const input = require("fs").readFileSync("/dev/stdin").toString().split("\n");
const n = Number(input[0]);
const board = Array.from({ length: n }, () => Array(n).fill(0));
const steps = { U: [-1, 0, 1], D: [1, 0, 1], L: [0, -1, 2], R: [0, 1, 2] };
let [r, c] = [0, 0];
for (const move of input[1].trim()) {
  const [dr, dc, bit] = steps[move];
  if (board[r + dr]?.[c + dc] === undefined) continue;
  board[r][c] |= bit;
  r += dr;
  c += dc;
  board[r][c] |= bit;
}
process.stdout.write(board.map((row) => row.map((v) => ".|-+"[v]).join("")).join("\n"));
