// Building the page. Text only ever enters it as text.

/** @import { Child, Choice, Overlay, Spot } from "page/types.js" */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, children) {
  const content = document.createDocumentFragment();
  for (const child of children) if (child) content.append(child);
  element.replaceChildren(content);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) =>
  dress(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child} label @param {() => void} act @param {Attributes} [attributes] */
export function button(label, act, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** @param {HTMLSelectElement} select @param {Choice[]} choices @param {string} chosen */
export function offer(select, choices, chosen) {
  fill(
    select,
    choices.map(([value, label]) => el("option", { value }, label)),
  );
  select.value = chosen;
}

/** @param {string} label @param {Child[]} controls */
export const field = (label, ...controls) =>
  el("label", { class: "field" }, el("span", {}, label), ...controls);

/** @param {string} text */
export const note = (text) => el("p", { class: "muted" }, text);

/** A table whose first column names its rows. @param {string[]} heads @param {Child[][]} rows */
export function table(heads, rows) {
  const body = el("tbody");
  const line = (/** @type {Child[]} */ [name, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell)));
  fill(body, rows.map(line));
  const head = el("tr", {}, ...heads.map((text) => el("th", { scope: "col" }, text)));
  const whole = el("table", {}, heads.length > 0 && el("thead", {}, head), body);
  return el("div", { class: "table" }, whole);
}

/** @param {[string, Child][]} pairs */
export const terms = (pairs) =>
  el("dl", {}, ...pairs.flatMap(([term, meaning]) => [el("dt", {}, term), el("dd", {}, meaning)]));

/** @param {Overlay["legend"]} keys A list of colours is a ramp. */
export function legend(keys) {
  const items = keys.map(([colour, meaning]) => {
    const swatch = el("i", { class: Array.isArray(colour) && "ramp" });
    swatch.style.background = Array.isArray(colour)
      ? `linear-gradient(to right, ${colour})`
      : colour;
    return el("li", {}, swatch, meaning);
  });
  return el("ul", { class: "legend", "aria-label": "Legend" }, ...items);
}

/** A line of text, and a button that copies it. @param {string} text @param {string} what */
export function copyable(text, what) {
  const code = el("code", {}, text);
  const copy = button("Copy", press, { "aria-label": `Copy ${what}` });
  async function press() {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      // A host without HTTPS has no clipboard.
      getSelection()?.selectAllChildren(code);
      copy.textContent = "Selected";
    }
    setTimeout(() => (copy.textContent = "Copy"), 1500);
  }
  return el("div", { class: "copyable" }, code, copy);
}

/**
 * Where the pointer is, from 0 to 1 across an element and down it.
 * @param {Element} element
 * @param {MouseEvent} event
 * @returns {Spot}
 */
export function share(element, event) {
  const box = element.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

/** @type {Record<string, Spot | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** The key that was pressed; none if it is part of a shortcut. @param {KeyboardEvent} event */
export const plainKey = (event) =>
  event.altKey || event.ctrlKey || event.metaKey ? "" : event.key;

/** The heading of an arrow key. @param {KeyboardEvent} event */
export const arrow = (event) => ARROWS[plainKey(event)];

/** @param {HTMLCanvasElement} canvas */
export const pen = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** A canvas with a colour for each pixel, row by row.
 * @param {number} width
 * @param {number} height
 * @param {(at: number) => number} colour
 */
export function image(width, height, colour) {
  const canvas = el("canvas", { width, height });
  const data = new ImageData(width, height);
  const pixels = new Uint32Array(data.data.buffer);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colour(at);
  pen(canvas).putImageData(data, 0, 0);
  return canvas;
}

/** Tells the reader what went wrong. @param {unknown} error */
export function complain(error) {
  const text = error instanceof Error ? error.message : String(error);
  const problems = byId("problems");
  if (![...problems.children].some((shown) => shown.textContent === text)) {
    problems.append(el("p", { class: "problem" }, text));
  }
}
