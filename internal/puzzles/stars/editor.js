// Adds, edits and removes lines. What is typed goes to the input as it is, so
// that Go alone decides whether it is a line.

const TERMS = [["A", "x +"], ["B", "y +"], ["C", "= 0"]];

/**
 * @param {EditorHost} host
 * @returns {Editor<{lines: number[][], most: number}>}
 */
export function mount({ root, el, say, edit }) {
  /** @type {string[][]} */
  let lines = [];
  let most = 0;

  const send = () => edit(`${lines.length}\n${lines.map((line) => `${line.join(" ")}\n`).join("")}`);

  /**
   * @param {string[]} line
   * @param {number} index
   */
  function row(line, index) {
    const number = index + 1;
    const terms = TERMS.flatMap(([name, after], i) => {
      const field = el("input", {
        type: "number",
        value: line[i],
        ariaLabel: say("coefficient", { name, number }),
        oninput: () => {
          if (field.value === "") return; // half typed
          line[i] = field.value;
          fit();
          send();
        },
        onblur: () => (field.value = line[i]),
      });
      const fit = () => field.style.setProperty("--length", String(line[i].length));
      fit();
      return [field, el("span", { ariaHidden: "true" }, after)];
    });
    const remove = () => {
      lines.splice(index, 1);
      rebuild();
      (list.children[index]?.querySelector("button") ?? add).focus();
      send();
    };
    return el("li", {}, el("b", {}, String(number)), ...terms, el("button", { ariaLabel: say("remove", { number }), onclick: remove }, "×"));
  }

  function rebuild() {
    list.replaceChildren(...lines.map(row));
    add.disabled = lines.length >= most;
  }

  function addLine() {
    // A slope of its own makes the new line cross the others.
    let slope = 1;
    while (lines.some(([a, b]) => Number(a) === -slope * Number(b))) slope++;
    lines.push([String(slope), "-1", "1"]);
    rebuild();
    list.lastElementChild?.querySelector("input")?.focus();
    send();
  }

  const list = el("ol", { className: "lines" });
  const add = el("button", { onclick: addLine }, say("add"));
  root.append(list, add, el("p", { className: "hint" }, say("hint")));

  return {
    show(model) {
      most = model.most;
      // An echo of our own edit must not rebuild the field that is being typed in.
      if (JSON.stringify(model.lines) === JSON.stringify(lines.map((line) => line.map(Number)))) return;
      lines = model.lines.map((line) => line.map(String));
      rebuild();
    },
  };
}
