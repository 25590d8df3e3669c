// Keeps the state in the URL, after the `#`, and in the browser's history.
//
// Choosing a board and opening Play are steps that Back undoes. Any other change only rewrites
// the present entry of the history.

import * as State from "page/state.js";
/** @import { Changes, StateKey } from "page/state.js" */

/** @typedef {Record<StateKey, string | null>} Link What a URL gives for each key. */

/** Browsers refuse to rewrite the URL at the pace of a drag. */
const WRITE_DELAY = 100;

let writeTimer = 0;
/** A key that is held down passes many boards, which Back should not have to retrace. */
let isKeyHeld = false;
/** The id of the board in sight, which a link must name even if the reader never chose it. */
let shownBoard = () => "";

function fragment() {
  const values = { ...State.now, board: shownBoard() };
  const query = new URLSearchParams();
  for (const key of State.KEYS) {
    const value = values[key];
    if (value === State.USUAL[key]) continue;
    query.set(key, String(typeof value === "number" ? Number(value.toFixed(3)) : value));
  }
  return `#${query}`;
}

function write() {
  clearTimeout(writeTimer);
  if (location.hash !== fragment()) history.replaceState(history.state, "", fragment());
}

function read() {
  const query = new URLSearchParams(location.hash.slice(1));
  return /** @type {Link} */ (Object.fromEntries(State.KEYS.map((key) => [key, query.get(key)])));
}

/** Changes the state, as a step that Back undoes. @param {Changes} changes */
export function visit(changes) {
  if (isKeyHeld) return State.set(changes);
  write();
  State.set(changes);
  history.pushState({ changed: Object.keys(changes) }, "", fragment());
}

/** Puts a key back to its usual value; by going back, if the last step set it. @param {StateKey} key */
export function leave(key) {
  if (history.state?.changed?.includes(key)) history.back();
  else State.set({ [key]: null });
}

/**
 * Follows the URL from now on, and keeps it up to date.
 * @param {(link: Link) => void} follow Sets the state from a link.
 * @param {() => string} shown Gives the id of the board in sight.
 */
export function start(follow, shown) {
  shownBoard = shown;
  State.watch(State.KEYS, () => {
    clearTimeout(writeTimer);
    writeTimer = setTimeout(write, WRITE_DELAY);
  });
  addEventListener("keydown", (event) => (isKeyHeld = event.repeat), { capture: true });
  for (const type of ["keyup", "pointerdown"]) {
    addEventListener(type, () => (isKeyHeld = false), { capture: true });
  }
  function arrive() {
    follow(read());
    write();
  }
  addEventListener("popstate", arrive);
  arrive();
}
