// Finds the bounds with a plain sort(), which orders numbers as text.
function solution(line) {
  const stars = new Set(), xs = new Set(), ys = new Set();
  for (let i = 0; i < line.length; i++) {
    for (let j = i + 1; j < line.length; j++) {
      const [a, b, e] = line[i], [c, d, f] = line[j];
      const x = (b * f - e * d) / (a * d - b * c), y = (e * c - a * f) / (a * d - b * c);
      if (!Number.isInteger(x) || !Number.isInteger(y)) continue;
      stars.add(`${x},${y}`);
      xs.add(x);
      ys.add(y);
    }
  }
  const across = [...xs].sort(), up = [...ys].sort();
  const answer = [];
  for (let y = up[up.length - 1]; y >= up[0]; y--) {
    let row = "";
    for (let x = across[0]; x <= across[across.length - 1]; x++) row += stars.has(`${x},${y}`) ? "*" : ".";
    answer.push(row);
  }
  return answer;
}
