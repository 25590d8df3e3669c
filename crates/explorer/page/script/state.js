// Everything that the reader has chosen. `address.js` keeps it in the URL.

import * as Numbers from "page/numbers.js";

/** The value of each key until the reader chooses another. */
export const USUAL = {
  search: "",
  kind: "",
  source: "",
  size: "",
  method: "",
  configuration: "",
  collection: "",
  solution: "",
  sort: "name",
  descending: false,
  /** The id of the chosen board. With none, the first that is listed is shown. */
  board: "",
  beside: "",
  play: false,
  view: "board",
  run: 10,
  runs: "both",
  layer: 0,
  /** The sampled line's step; 0 leaves it to the page. */
  every: 0,
  /** The middle of the close-up, in cells; −1 leaves it to `x` and `y`. */
  cx: -1,
  cy: -1,
  /** The close-up's top left cell; −1 puts the close-up in the middle of the board. */
  x: -1,
  y: -1,
  /** The side of the close-up, in cells. */
  span: 48,
  /** The marked cell, as `x,y`. */
  cell: "",
  grid: false,
  tab: "creation",
  /** The measures of Compare and of Sensitivity. With none, one that suits the board is shown. */
  across: "",
  up: "",
  measure: "",
  survey: "",
  family: "",
  theme: "auto",
};

/** @typedef {keyof typeof USUAL} StateKey */
/** @typedef {Partial<Record<StateKey, unknown>>} Changes Null stands for the usual value. */

export const KEYS = /** @type {StateKey[]} */ (Object.keys(USUAL));

const LONGEST_SIDE = 2 ** 20;
/** @type {Partial<Record<StateKey, [number, number]>>} */
const BOUNDS = {
  run: [2, 100],
  layer: [0, LONGEST_SIDE],
  every: [0, 2 ** 32],
  cx: [-1, LONGEST_SIDE],
  cy: [-1, LONGEST_SIDE],
  x: [-1, LONGEST_SIDE],
  y: [-1, LONGEST_SIDE],
  span: [1, LONGEST_SIDE],
};
/** These keep their fractions, since rounding at each step of a zoom would make it drift. */
const FRACTIONAL = ["cx", "cy", "span"];

export const now = /** @type {Readonly<typeof USUAL>} */ ({ ...USUAL });
/** @type {Map<StateKey, Set<string>>} */
const allowed = new Map();
/** @type {[StateKey[], () => void][]} */
const watchers = [];

/** Ignores any other value of a key. @param {StateKey} key @param {Iterable<string>} values */
export const allow = (key, values) => void allowed.set(key, new Set(values));

/** @param {StateKey} key @param {unknown} value */
export const accepts = (key, value) => allowed.get(key)?.has(String(value)) ?? true;

/** The nearest value that makes sense, or else the usual one. @param {StateKey} key @param {unknown} value */
function mended(key, value) {
  const usual = USUAL[key];
  const bounds = BOUNDS[key];
  if (value === null || value === "") return usual;
  if (typeof usual === "boolean") return value === true || value === "true";
  if (!bounds) return accepts(key, value) ? String(value) : usual;
  const number = Number(value);
  if (Number.isNaN(number)) return usual;
  return Numbers.clamp(FRACTIONAL.includes(key) ? number : Math.round(number), ...bounds);
}

/**
 * Makes changes, and tells those who watch a key that changed.
 * @param {Changes} changes
 * @param {boolean} [tellsAll] Tell every watcher, as at the start.
 */
export function set(changes, tellsAll = false) {
  const before = { ...now };
  for (const key of KEYS) {
    if (key in changes) Object.assign(now, { [key]: mended(key, changes[key]) });
  }
  const changed = KEYS.filter((key) => tellsAll || now[key] !== before[key]);
  for (const [keys, react] of watchers) {
    if (keys.some((key) => changed.includes(key))) react();
  }
}

/** Calls `react` at the start, and whenever one of the keys changes. @param {StateKey[]} keys @param {() => void} react */
export const watch = (keys, react) => void watchers.push([keys, react]);
