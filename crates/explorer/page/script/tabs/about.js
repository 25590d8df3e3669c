"use strict";

/** The tabs that say where a board came from: its creation, its record, notes and files. */
const About = (() => {
  const { el, terms } = Dom;

  /** @type {Choice[]} */
  const KEYS = [
    [
      "← → ↑ ↓",
      "Move through the thumbnails. With a picture in focus, move the close-up by one cell.",
    ],
    ["Shift + arrow", "Move the close-up by ten cells."],
    ["+ and −, or the wheel", "Zoom the close-up."],
    ["S", "Show the solution, and go back to the view before."],
  ];

  const CAVEATS = [
    "White is open and black is wall. Coordinates count from 0 at the top left, with y downwards.",
    "Every number describes the whole board. No control changes a measurement.",
    "A picture marked as reduced has more cells than pixels. A small close-up is exact on any board.",
    "A board with no saved solution may well have one.",
    "The address of this page keeps the view: copy it to come back.",
  ];

  /** @param {string[]} lines */
  const list = (lines) => el("ul", {}, ...lines.map((line) => el("li", {}, line)));

  /** @param {Catalogue} catalogue @returns {Tab} */
  function creation({ index: { generators } }) {
    const tables = new Map(Object.entries(generators).filter(([key]) => key !== "defaults"));
    /** @param {string} key @param {unknown} value */
    function told(key, value) {
      if (value === null) return el("span", { class: "muted" }, Catalogue.UNKNOWN);
      const rows = /** @type {Choice[] | undefined} */ (tables.get(key));
      const summary = rows?.find(([name]) => name === value)?.[1];
      return el(
        "span",
        {},
        Numbers.exact(value),
        summary && el("span", { class: "muted" }, ` — ${summary}`),
      );
    }
    return {
      label: "Creation",
      render({ entry: { source, collection, configuration }, record }) {
        const settings = Object.entries({ source, collection, configuration, ...record.creation });
        return [
          terms(settings.map(([key, value]) => [key.replaceAll("_", " "), told(key, value)])),
          ...record.notes.map(Dom.note),
        ];
      },
    };
  }

  /** @type {Tab} */
  const record = {
    label: "Exact record",
    render: (board) => [
      Dom.note("The board's stats.json, with its own field names and every digit."),
      el("pre", { tabindex: 0 }, board.record.stats),
    ],
  };

  /** @param {Catalogue} catalogue @returns {Tab} */
  const notes = ({ index: { skipped } }) => ({
    label: "Notes and files",
    render: (board) => [
      el("h3", {}, "Files"),
      el(
        "p",
        { class: "files" },
        ...board.record.files.map(([label, name]) =>
          el("a", { href: board.address(name), download: true }, label),
        ),
      ),
      el("h3", {}, "Reading the page"),
      list(CAVEATS),
      el("h3", {}, "Keys"),
      terms(KEYS),
      ...(skipped.length ? [el("h3", {}, "Files that could not be read"), list(skipped)] : []),
    ],
  });

  return { creation, record, notes };
})();
