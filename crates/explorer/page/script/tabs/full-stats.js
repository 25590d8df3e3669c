// Every saved measure: proportions first, and the exact values on request.

import * as Charts from "page/charts.js";
import * as CloseUp from "page/close-up.js";
import * as Dom from "page/dom.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as State from "page/state.js";
import { Viewer } from "page/viewer.js";
/** @import { Board } from "page/board.js" */
/** @import { Geometry, MazeStats } from "page/data-types.js" */
/** @import { Child, Choice, Runs, Tab } from "page/types.js" */

const { el, note } = Dom;
const { count, percent, exact } = Numbers;

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {RegExp} fields The fields that it lists. Those that none takes are listed last.
 * @property {(geometry: Geometry, board: Board) => Child[]} show
 */

/** @param {string} measure @param {Board} board */
function jump(measure, board) {
  Viewer.showMeasure(measure, board);
  Dom.byId("viewer").scrollIntoView({ block: "start" });
}

/** @param {Board} board @param {number} layer */
function jumpToLayer(board, layer) {
  State.set({ layer });
  const middle = board.layer + CloseUp.span(board) / 4;
  CloseUp.centre([middle, middle]);
  jump("edge_contrast", board);
}

/** @param {string} title @param {Runs} runs */
const histogram = (title, runs) =>
  Charts.bars(
    title,
    `share of ${count(runs.count)} runs, by length`,
    Object.entries(runs.histogram).map(([length, found]) => ({
      x: Number(length),
      share: found / runs.count,
      exact: `Length ${length}: ${count(found)} of ${count(runs.count)} runs`,
    })),
  );

/** @param {"open" | "wall"} kind @param {Geometry} geometry @param {Board} board */
function spectrum(kind, geometry, board) {
  const chart = Charts.bars(
    `${kind === "open" ? "Open" : "Wall"} squares`,
    "share of the positions for a square of each side",
    geometry[`${kind}_square_counts`].map((found, index) => ({
      x: index + 1,
      share: geometry[`${kind}_square_spectrum`][index],
      exact: `Side ${index + 1}: ${count(found)} of ${count((geometry.width - index) * (geometry.height - index))} positions`,
    })),
  );
  const measure = /** @type {const} */ (`largest_${kind}_square`);
  if (geometry[measure].side)
    chart.append(Dom.button(`Show the largest ${kind} square`, () => jump(measure, board)));
  return chart;
}

/** @param {Geometry} geometry @param {Board} board */
function edgeProfile({ edge_profile: profile, width, height }, board) {
  const within = (/** @type {number} */ layer) =>
    Math.max(width - 2 * layer, 0) * Math.max(height - 2 * layer, 0);
  const layers = profile.map((share, x) => {
    const cells = within(x) - within(x + 1);
    return {
      x,
      share,
      exact: `Layer ${x}: ${count(Math.round(share * cells))} of ${count(cells)} cells`,
    };
  });
  const chart = Charts.bars(
    "Edge profile",
    "open share of each layer's cells, from the border in",
    layers,
    (layer) => jumpToLayer(board, layer),
  );
  const layer = el("input", {
    type: "number",
    min: 0,
    max: board.innermostLayer,
    value: 0,
    "aria-label": "Layer to show",
  });
  const go = Dom.button("Show this layer", () => jumpToLayer(board, layer.valueAsNumber));
  chart.append(el("span", { class: "group" }, layer, go));
  return chart;
}

/** @param {number | null} value @param {(value: number) => string} show */
const rounded = (value, show) =>
  el("span", { title: exact(value) }, value === null ? "undefined" : show(value));

const SYMMETRIES = /** @type {const} */ (["left_right", "top_bottom", "half_turn"]);

/** @type {Section[]} */
const SECTIONS = [
  {
    title: "Runs",
    fields: /run/,
    show: (geometry) => [
      histogram("Horizontal runs", geometry.horizontal_runs),
      histogram("Vertical runs", geometry.vertical_runs),
    ],
  },
  {
    title: "Square spectra",
    fields: /square/,
    show: (geometry, board) => [
      spectrum("open", geometry, board),
      spectrum("wall", geometry, board),
    ],
  },
  {
    title: "Degrees and edges",
    fields: /^(degree|edge|interface|isolated|axis)/,
    show: (geometry, board) => [
      Charts.bars(
        "Degrees",
        `share of ${count(geometry.open)} open cells, by open neighbours`,
        geometry.degree_counts.map((found, x) => ({
          x,
          share: found / (geometry.open || 1),
          exact: `Degree ${x}: ${count(found)} of ${count(geometry.open)} open cells`,
        })),
      ),
      edgeProfile(geometry, board),
    ],
  },
  {
    title: "Tiles and symmetry",
    fields: /^(tile|symmetry)/,
    show: (geometry) => [
      Dom.table(
        ["32×32 tiles", "Share of a tile's cells"],
        [
          ["Least open", rounded(geometry.tile_min, percent)],
          ["Most open", rounded(geometry.tile_max, percent)],
          ["Variance", rounded(geometry.tile_variance, Measures.ALL.tile_variance.show)],
        ],
      ),
      Dom.table(
        ["Symmetry", "Share of all cells", "Beyond chance"],
        SYMMETRIES.map((name) => [
          name.replace("_", " "),
          rounded(geometry.symmetry_raw[name], percent),
          rounded(geometry.symmetry[name], Measures.ALL.symmetry.show),
        ]),
      ),
    ],
  },
];

/** Every value within another, under its path. @param {unknown} value @returns {Choice[]} */
function leaves(value, path = "") {
  const inner = typeof value === "object" && value ? Object.entries(value) : [];
  if (inner.length === 0) return [[path, exact(value)]];
  return inner.flatMap(([key, each]) => leaves(each, path ? `${path}.${key}` : key));
}

/** A table that is built when it is opened, since it may have thousands of rows. @param {object} fields */
function exactTable(fields, summary = "Exact values") {
  const details = el("details", {}, el("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(Dom.table([], leaves(fields))), {
    once: true,
  });
  return details;
}

/** @param {Geometry} geometry @param {Board} board */
function geometrySections(geometry, board) {
  /** @param {Section | undefined} section */
  const fieldsOf = (section) =>
    Object.fromEntries(
      Object.entries(geometry).filter(
        ([key]) => SECTIONS.find(({ fields }) => fields.test(key)) === section,
      ),
    );
  return [
    el(
      "p",
      {},
      `${count(geometry.open)} of ${count(geometry.cells)} cells are open: ${percent(geometry.occupancy)}.`,
    ),
    exactTable(fieldsOf(undefined)),
    ...SECTIONS.flatMap((section) => [
      el("h3", {}, section.title),
      el("div", { class: "columns" }, ...section.show(geometry, board)),
      exactTable(fieldsOf(section)),
    ]),
  ];
}

/** The measures of a maze or a field, in words. @param {MazeStats} maze @param {Board} board */
function mazeSection(maze, board) {
  const place = board.layers.geometry ? "place" : "cell";
  /** @param {number} found */
  const amongOpen = (found) =>
    `${count(found)} (${percent(found / (maze.open || 1))} of the open ${place}s)`;
  /** @type {[string, string][]} */
  const lines = [
    [`Open ${place}s`, `${count(maze.open)} of ${count(maze.cells)}`],
    ["Dead ends", `${amongOpen(maze.dead_ends)}, with one way out`],
    ["Junctions", `${amongOpen(maze.junctions)}, with three or more`],
    ["Longest corridor", `${Numbers.some(maze.longest_corridor, place)} in a straight line`],
    ["Shortest route", maze.solution === null ? "no route" : Numbers.some(maze.solution, "step")],
  ];
  if (maze.solution !== null) {
    lines.push(
      ["On the route", `${percent(maze.solution_share)} of the open ${place}s`],
      [
        "Difficulty",
        `${maze.difficulty} of 100, from how much lies off the route, how often the passages fork and how often the route turns`,
      ],
    );
  }
  const waysOut = board.layers.cells_by_ways_out.map((found, ways) => ({
    x: ways,
    share: found / maze.open,
    exact: `${Numbers.some(ways, "way")} out: ${count(found)} of ${count(maze.open)} cells`,
  }));
  return [
    Dom.terms(lines),
    waysOut.length > 0 &&
      el(
        "div",
        { class: "columns" },
        Charts.bars("Ways out", `share of ${count(maze.open)} cells, by their open sides`, waysOut),
      ),
    exactTable(maze),
    board.layers.geometry
      ? el("h3", {}, "As squares")
      : note("Runs, squares, tiles and symmetry are measured only on a board of squares."),
  ];
}

/** @param {Board} board */
function structure({ layers: { deductions } }) {
  const figures = Viewer.VIEWS.slice(3).map(([key, label]) => {
    const found = deductions?.[key];
    return found ? exactTable(found, label) : note(`${label}: not computed.`);
  });
  return [el("h3", {}, "Structure"), ...figures];
}

/** @type {Tab} */
export const tab = {
  label: "Full stats",
  render(board) {
    const { geometry, maze } = board.layers;
    return [
      ...(maze ? mazeSection(maze, board) : []),
      ...(geometry ? geometrySections(geometry, board) : []),
      ...(maze ? [] : structure(board)),
    ];
  },
};
