// The tabs that say where a board came from: its creation, its record, notes and files.

import { Catalogue } from "page/catalogue.js";
import * as Dom from "page/dom.js";
import * as Downloads from "page/downloads.js";
/** @import { Choice, Tab } from "page/types.js" */

const { el, terms } = Dom;

/** @type {Choice[]} */
const KEYS = [
  [
    "← → ↑ ↓",
    "Move through the thumbnails. With a picture in focus, move the close-up by one cell.",
  ],
  ["Shift + arrow", "Move the close-up by ten cells."],
  ["+ and −, the wheel, or a pinch", "Zoom the close-up in and out."],
  ["Click or tap the close-up", "Mark a cell, and show its coordinates."],
  ["S", "Show the solution, and go back to the view before."],
];

const CAVEATS = [
  "White is open and black is wall. Coordinates count from 0 at the top left, with y downwards.",
  "Every number describes the whole board. No control changes a measurement.",
  "A picture marked as reduced has more cells than pixels. A small close-up is exact on any board.",
  "A board with no saved solution may well have one, unless the page says that none exists.",
  "The address of this page keeps the view: copy it to come back.",
];

/** @param {string[]} lines */
const list = (lines) => el("ul", {}, ...lines.map((line) => el("li", {}, line)));

/** @param {Catalogue} catalogue @returns {Tab} */
export function creation({ index: { generators } }) {
  const tables = new Map(Object.entries(generators).filter(([key]) => key !== "defaults"));
  /** @param {string} key @param {string | null} value */
  function told(key, value) {
    if (value === null) return el("span", { class: "muted" }, Catalogue.UNKNOWN);
    const rows = /** @type {Choice[] | undefined} */ (tables.get(key));
    const summary = rows?.find(([name]) => name === value)?.[1];
    return el("span", {}, value, summary && el("span", { class: "muted" }, ` — ${summary}`));
  }
  return {
    label: "Creation",
    render({ entry: { source, collection, configuration }, record }) {
      const filing = Object.entries({ source, collection, configuration });
      const settings = [...filing.map(([key, value]) => ({ key, value })), ...record.creation];
      return [
        terms(settings.map(({ key, value }) => [key.replaceAll("_", " "), told(key, value)])),
        ...record.notes.map(Dom.note),
      ];
    },
  };
}

/** @type {Tab} */
export const record = {
  label: "Exact record",
  render: (board) => [
    Dom.note("The board's stats.json, with its own field names and every digit."),
    el("pre", { tabindex: 0 }, board.record.stats),
  ],
};

/** @param {Catalogue} catalogue @returns {Tab} */
export const notes = ({ index: { skipped } }) => ({
  label: "Notes and files",
  render: (board) => [
    el("h3", {}, "Files"),
    el("p", { class: "files" }, ...board.record.files.map((file) => Downloads.link(board, file))),
    el("h3", {}, "Reading the page"),
    list(CAVEATS),
    el("h3", {}, "Keys"),
    terms(KEYS),
    ...(skipped.length ? [el("h3", {}, "Files that could not be read"), list(skipped)] : []),
  ],
});
