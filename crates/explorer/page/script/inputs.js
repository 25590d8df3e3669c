// Controls that show one key of the state and change it. Those that watch the state do so for
// good, so make each of them once.

import * as Dom from "page/dom.js";
import * as State from "page/state.js";
/** @import { StateKey } from "page/state.js" */
/** @import { Choice } from "page/types.js" */

const { el } = Dom;

/** @param {StateKey} key @param {Choice[]} choices */
export function select(key, choices) {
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

/** A menu whose choices depend on the board, and so is made anew each time.
 * @param {StateKey} key
 * @param {Choice[]} choices
 * @param {string} chosen
 */
export function temporarySelect(key, choices, chosen) {
  const element = el("select", { name: key });
  Dom.offer(element, choices, chosen);
  element.onchange = () => State.set({ [key]: element.value });
  return element;
}

/** @param {StateKey} key @param {string} label */
export function checkbox(key, label) {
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
export function number(type, label, change) {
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
