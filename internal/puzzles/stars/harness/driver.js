// Calls solution(line) in the file that is named by the first argument, and that
// ends with call.js.
"use strict";
const fs = require("fs");

function record(value, isRow) {
  const text = isRow ? value : require("util").inspect(value, { breakLength: Infinity, compact: true });
  return `${Buffer.byteLength(text)}${isRow ? ":" : "!"}${text}`;
}

const line = fs.readFileSync("gridsmith.in", "utf8").trim().split("\n").slice(1)
  .map((text) => text.trim().split(/\s+/).map(Number));

globalThis.gridsmithCall = (solution) => {
  const rows = solution(line);
  const records = Array.isArray(rows) ? Array.from(rows, (row) => record(row, typeof row === "string")) : [record(rows, false)];
  fs.writeFileSync("gridsmith.out", records.join(""));
  process.exit(0);
};

// The file is imported rather than run, so a test of require.main stays false.
const [path] = process.argv.splice(2);
if (path.endsWith(".mjs")) import(require("url").pathToFileURL(path).href);
else require(path);
