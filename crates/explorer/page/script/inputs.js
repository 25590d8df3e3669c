"use strict";

/** Controls that show one key of the state and change it. Make each once: they watch for good. */
const Inputs = (() => {
  const { el } = Dom;

  /** @param {StateKey} key @param {Choice[]} choices */
  function select(key, choices) {
    const element = el("select", { name: key });
    Dom.offer(element, choices, "");
    element.onchange = () => State.set({ [key]: element.value });
    State.allow(
      key,
      choices.map(([value]) => value),
    );
    State.watch([key], () => (element.value = String(State.now[key])));
    return element;
  }

  /** @param {StateKey} key @param {string} label */
  function checkbox(key, label) {
    const box = el("input", { type: "checkbox", name: key });
    box.onchange = () => State.set({ [key]: box.checked });
    State.watch([key], () => (box.checked = Boolean(State.now[key])));
    return el("label", { class: "check" }, box, label);
  }

  /**
   * A box or a slider, whose value and bounds depend on the board and are given to `show`.
   * @param {"number" | "range"} type
   * @param {string} label
   * @param {(value: number) => void} change
   */
  function number(type, label, change) {
    const input = el("input", { type, "aria-label": label });
    let shown = "";
    input.addEventListener(type === "range" ? "input" : "change", () => {
      if (input.value !== "") change(input.valueAsNumber);
      // A value that was out of bounds may have changed nothing.
      input.value = shown;
    });
    /** @param {number} value @param {number} least @param {number} most @param {number} [step] */
    function show(value, least, most, step = 1) {
      shown = String(value);
      Object.assign(input, { min: least, max: most, step, value: shown });
    }
    return { input, show };
  }

  return { select, checkbox, number };
})();
