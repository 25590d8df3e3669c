// The illustrated guide to the measures.

import * as Dom from "page/dom.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as Overlays from "page/overlays.js";
import * as Palette from "page/palette.js";
import * as Scene from "page/scene.js";
/** @import { Board } from "page/board.js" */
/** @import { Generators } from "page/data-types.js" */
/** @import { Choice, Tab } from "page/types.js" */

const { el, note } = Dom;
const SIDE = 16;

/** @param {string} title @param {string} text @param {(x: number, y: number) => boolean} isOpen */
function illustration(title, text, isOpen) {
  const [wall, open] = [Palette.WALL, Palette.OPEN].map(Palette.pixel);
  const picture = Dom.image(SIDE, SIDE, (at) =>
    isOpen(at % SIDE, Math.floor(at / SIDE)) ? open : wall,
  );
  Object.assign(picture, { role: "img", ariaLabel: title, className: "crisp" });
  const caption = el(
    "figcaption",
    {},
    el("b", {}, title),
    el("p", {}, text),
    note("An illustration, not a puzzle."),
  );
  return el("figure", { class: "illustration" }, picture, caption);
}

/** A measure, with its overlay on a part of the selected board. @param {string} key @param {Board} board */
function entry(key, board) {
  const { label, formula, counts, misses } = Measures.ALL[key];
  const picture = el("canvas", { role: "img", "aria-label": `${label} on the close-up` });
  const suits = Overlays.suits(key, board);
  if (suits) {
    const span = Math.min(SIDE, board.shorterSide);
    const isSquare = key === "largest_open_square" || key === "largest_wall_square";
    const square = isSquare ? board.layers.geometry?.[key] : undefined;
    /** @type {(at: number | null | undefined, side: number) => number} */
    const near = (at, side) => Numbers.clamp((at ?? 0) - 2, 0, side - span);
    const [x, y] = [near(square?.x, board.whole.width), near(square?.y, board.whole.height)];
    const stage = Scene.stage(board, { x, y, width: span, height: span }, 96);
    Scene.paint(stage, Overlays.ALL[key]).then(() => Scene.present(stage, picture), Dom.complain);
  }
  const words = [
    el("b", {}, label),
    el("code", {}, formula),
    el("p", {}, counts),
    note(`Misses: ${misses}`),
  ];
  return el("figure", { class: "illustration" }, suits && picture, el("figcaption", {}, ...words));
}

/** @param {string} title @param {Choice[]} rows */
const folded = (title, rows) =>
  el("details", {}, el("summary", {}, `${rows.length} ${title}`), Dom.terms(rows));

/** @param {Generators} generators @returns {Tab} */
export const tab = (generators) => ({
  label: "Guide",
  render: (board) => [
    el("h3", {}, "Why one number is not enough"),
    el("p", {}, "Both of these are half open. The other measures tell them apart."),
    el(
      "div",
      { class: "columns" },
      illustration(
        "Block",
        "One large open square, long runs both ways, and little interface.",
        (x) => x < SIDE / 2,
      ),
      illustration(
        "Stripes",
        "No open square above 1×1, runs one way only, and much interface.",
        (_, y) => y % 2 === 0,
      ),
    ),
    el("h3", {}, "The measures"),
    el(
      "p",
      {},
      "A board of W×H has A cells, of which N are open; p = N / A. Eh pairs of open cells lie side by side and Ev are stacked; E = Eh + Ev. A ratio with nothing to divide by is undefined. Each picture is a part of the selected board.",
    ),
    el("div", { class: "columns" }, ...Object.keys(Measures.ALL).map((key) => entry(key, board))),
    el("h3", {}, "How Coil boards are made"),
    el(
      "p",
      {},
      "In Coil you start on any open cell, slide until something stops you, and must visit every open cell once. Every generator makes a board together with a solution, and replays it. In the tweak method, the segment picker chooses which stretch of the path to push sideways next, and the tweak picker chooses the detour.",
    ),
    Dom.terms(generators.method),
    folded("tweak pickers", generators.picker),
    folded("segment pickers", generators.segpicker),
    el("h3", {}, "How representatives are chosen"),
    el(
      "p",
      {},
      "A survey of styles averages ten measures over each recipe's seeds, and scales each from 0 to 1. It begins with two anchor recipes, and again and again adds the recipe that lies farthest from its nearest chosen one. Each keeps its two most different seeds. That covers the range of styles; it is not a ranking.",
    ),
    el("h3", {}, "What geometry does not prove"),
    el(
      "p",
      {},
      "Geometry proves nothing about solving: not whether a board has a solution, nor how hard it is. Cuts, the counting rules and the order model are proofs. They appear where they were computed, and elsewhere the page says “not computed”.",
    ),
  ],
});
