// Counts each edge +1 one way and -1 the other, so walking back over an edge erases it.
const [size, moves = ""] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(size);
const grid = () => Array.from({ length: n + 1 }, () => Array(n + 1).fill(0));
const above = grid(), leftOf = grid();
let r = 0, c = 0;
for (const m of moves) {
  if (m === "D" && r < n - 1) above[++r][c]++;
  if (m === "U" && r > 0) above[r--][c]--;
  if (m === "R" && c < n - 1) leftOf[r][++c]++;
  if (m === "L" && c > 0) leftOf[r][c--]--;
}
for (let i = 0; i < n; i++) {
  let row = "";
  for (let j = 0; j < n; j++) {
    row += ".|-+"[(above[i][j] || above[i + 1][j] ? 1 : 0) + (leftOf[i][j] || leftOf[i][j + 1] ? 2 : 0)];
  }
  console.log(row);
}
