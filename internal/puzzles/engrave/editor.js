// Drives the chisel by adding letters to the input.

/** @type {Record<string, {letter: string, arrow: string}>} */
const MOVES = {
  ArrowUp: { letter: "U", arrow: "↑" },
  ArrowLeft: { letter: "L", arrow: "←" },
  ArrowDown: { letter: "D", arrow: "↓" },
  ArrowRight: { letter: "R", arrow: "→" },
};

/**
 * @param {EditorHost} host
 * @returns {Editor<{size: number, moves: string}>}
 */
export function mount({ root, signal, el, say, edit }) {
  let size = 0;
  let moves = "";

  /** @param {string} next */
  function setMoves(next) {
    moves = next;
    edit(`${size}\n${moves}\n`);
  }
  const undo = () => setMoves(moves.slice(0, -1));

  const sizeField = el("input", {
    type: "number",
    min: "1",
    oninput: () => {
      if (sizeField.value === "" || !sizeField.validity.valid) return;
      size = sizeField.valueAsNumber;
      setMoves(moves);
    },
    onblur: () => (sizeField.value = String(size)),
  });
  const arrows = Object.values(MOVES).map(({ letter, arrow }) =>
    el("button", { className: `chisel-${letter}`, ariaLabel: say(letter), onclick: () => setMoves(moves + letter) }, arrow),
  );
  root.append(
    el("div", { className: "chisel" },
      el("div", { className: "chisel-pad" }, ...arrows),
      el("div", { className: "chisel-tools" },
        el("label", { className: "row" }, say("size"), sizeField),
        el("div", { className: "row" }, el("button", { onclick: undo }, say("undo")), el("button", { onclick: () => setMoves("") }, say("clear"))),
      ),
    ),
    el("p", { className: "hint" }, say("hint")),
  );

  // The keys work anywhere on the page, except where they already mean something.
  document.addEventListener("keydown", (event) => {
    const taken = event.defaultPrevented || (event.target instanceof Element && event.target.closest("input, textarea, pre, .gs-zoomed, .gs-steps"));
    if (taken || root.inert || root.hidden || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key in MOVES) setMoves(moves + MOVES[event.key].letter);
    else if (event.key === "Backspace") undo();
    else return;
    event.preventDefault();
  }, { signal });

  return {
    show(model) {
      ({ size, moves } = model);
      if (document.activeElement !== sizeField) sizeField.value = String(size);
    },
  };
}
