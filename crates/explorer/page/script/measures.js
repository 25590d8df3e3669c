// The headline measures, and how each is shown and explained.

import * as Numbers from "page/numbers.js";
/** @import { Geometry, Layers, MazeStats } from "page/data-types.js" */
/** @import { Choice } from "page/types.js" */

/**
 * @typedef {object} Measure A headline measure. The program computes it; this is how it is told.
 * @property {string} label
 * @property {string} [outOf] What it is a share of, where the label might be taken for a length.
 * @property {"%" | " pp"} [unit] Present if it is shown in hundredths.
 * @property {(value: number) => string} show
 * @property {string} [missing] What is shown where it has no value; otherwise "undefined".
 * @property {string} counts What it counts, and out of what.
 * @property {string} misses
 * @property {string} formula
 * @property {(geometry: Geometry) => string} [tally] The exact counts behind a measure of squares.
 * @property {(maze: MazeStats) => string} [mazeTally] Those behind a measure of mazes.
 */

const { count, fixed, percent } = Numbers;

/** A count, or a mean of counts. @param {number} value */
const tenths = (value) => count(Math.round(10 * value) / 10);

/** The side-by-side and the stacked pairs of open cells. @param {Geometry} board */
const pairs = (board) =>
  [board.horizontal_runs, board.vertical_runs].map((runs) => board.open - runs.count);

/** @param {"open" | "wall"} kind @param {string} misses @returns {Measure} */
const largestSquare = (kind, misses) => ({
  label: `Largest ${kind} square`,
  outOf: "shorter side",
  unit: "%",
  show: percent,
  counts: `The side of the largest square of ${kind} cells, as a share of the board's shorter side.`,
  misses,
  formula: "side / min(W, H)",
  tally: (board) =>
    `side ${count(board[`largest_${kind}_square`].side)} of ${count(Math.min(board.width, board.height))}`,
});

/** @type {Record<string, Measure>} */
export const ALL = {
  occupancy: {
    label: "Occupancy",
    unit: "%",
    show: percent,
    counts: "Open cells, out of all cells.",
    misses: "Arrangement: one block and thin stripes can be equally open.",
    formula: "N / A",
    tally: (board) => `${count(board.open)} open of ${count(board.cells)} cells`,
  },
  tile_variance: {
    label: "Tile variance",
    show: (value) => (value === 0 || value >= 1e-5 ? fixed(value, 5) : value.toExponential(1)),
    counts:
      "How much the open share varies among 32×32 tiles. Every tile weighs the same, even a partial one.",
    misses: "The pattern within a tile, and variation at other scales.",
    formula: "Σ (tile density − mean density)² / tiles",
    tally: (board) => `tile densities from ${board.tile_min} to ${board.tile_max}`,
  },
  mean_run: {
    label: "Mean run",
    show: (value) => fixed(value, 2),
    counts:
      "Open cells per straight, unbroken run: the average of the horizontal and the vertical mean.",
    misses: "Rare long runs. And runs are not moves: a slide also stops at a visited cell.",
    formula: "(N / horizontal runs + N / vertical runs) / 2",
    tally: (board) =>
      `${count(board.open)} open cells in ${count(board.horizontal_runs.count)} horizontal and ${count(board.vertical_runs.count)} vertical runs`,
  },
  isolated_wall_fraction: {
    label: "Isolated walls",
    unit: "%",
    show: percent,
    counts: "Walls that share no side with another wall, out of all walls.",
    misses: "How they are spaced, and contact at corners.",
    formula: "isolated walls / (A − N)",
    tally: (board) => `${count(board.isolated_walls)} of ${count(board.cells - board.open)} walls`,
  },
  degree_two_fraction: {
    label: "Degree two",
    unit: "%",
    show: percent,
    counts: "Open cells with exactly two open neighbours, out of all open cells.",
    misses:
      "Whether they bend or go straight. Degree two forces no edge, since the path may end there.",
    formula: "cells with two open neighbours / N",
    tally: (board) => `${count(board.degree_counts[2])} of ${count(board.open)} open cells`,
  },
  largest_open_square: largestSquare("open", "Everything but one maximum."),
  largest_wall_square: largestSquare("wall", "Long, thin walls, and everything but one maximum."),
  interface_per_open: {
    label: "Interface",
    show: (value) => fixed(value, 3),
    counts: "Sides that face a wall or the exterior, per open cell.",
    misses: "Where that boundary lies.",
    formula: "(4N − 2E) / N",
    tally: (board) =>
      `${count(2 * (board.horizontal_runs.count + board.vertical_runs.count))} sides of ${count(board.open)} open cells`,
  },
  axis_bias: {
    label: "Axis bias",
    show: (value) => fixed(value, 3),
    counts:
      "Side-by-side pairs of open cells less stacked pairs, out of all pairs: 1 is all horizontal, −1 all vertical.",
    misses: "Regions that lean opposite ways, which cancel.",
    formula: "(Eh − Ev) / E",
    tally: (board) => `${pairs(board).map(count).join(" horizontal and ")} vertical pairs`,
  },
  symmetry: {
    label: "Left–right symmetry",
    show: (value) => fixed(value, 3),
    counts:
      "Cells that equal their mirror image, out of all cells, rescaled so that 0 is chance and 1 a perfect mirror.",
    misses: "Repetition that is local or shifted.",
    formula: "(agreement − c) / (1 − c), where c = p² + (1 − p)²",
    tally: (board) =>
      `${count(Math.round(board.symmetry_raw.left_right * board.cells))} of ${count(board.cells)} cells agree`,
  },
  edge_contrast: {
    label: "Edge contrast",
    unit: " pp",
    show: (value) => `${fixed(100 * value, 1)} pp`,
    counts:
      "The open share of the outermost layer's cells less that of all cells, in percentage points.",
    misses: "Every other layer: the number uses layer 0 alone.",
    formula: "occupancy of layer 0 − p",
    tally: (board) => `layer 0 is ${board.edge_profile[0]} open, the board ${board.occupancy}`,
  },
  dead_ends: {
    label: "Dead ends",
    show: tenths,
    counts: "Open places with one way out. An opening in the outer wall is not one.",
    misses: "How long the blind alleys are.",
    formula: "places with one way out",
    mazeTally: (maze) => `${count(maze.dead_ends)} of ${count(maze.open)} open places`,
  },
  junctions: {
    label: "Junctions",
    show: tenths,
    counts: "Open places with three or more ways out.",
    misses: "Whether the route ever passes them.",
    formula: "places with three or more ways out",
    mazeTally: (maze) => `${count(maze.junctions)} of ${count(maze.open)} open places`,
  },
  route_steps: {
    label: "Shortest route",
    missing: "no route",
    show: tenths,
    counts: "The steps of the shortest route from the start to a goal.",
    misses: "The wrong turns along it.",
    formula: "steps, by breadth-first search",
    mazeTally: (maze) =>
      `${maze.solution === null ? "no route" : Numbers.some(maze.solution, "step")} among ${count(maze.open)} open places`,
  },
};

export const KEYS = Object.keys(ALL);

/** A measure's label, with what it is a share of where that needs saying. @param {string} key */
export function fullLabel(key) {
  const { label, outOf } = ALL[key];
  return outOf ? `${label} (% of ${outOf})` : label;
}

/** @type {Choice[]} */
export const CHOICES = KEYS.map((key) => [key, fullLabel(key)]);

/** @param {string} key @param {number | null} value */
export const show = (key, value) =>
  value === null ? (ALL[key].missing ?? "undefined") : ALL[key].show(value);

/** The counts behind a measure; null if it does not apply. @param {string} key @param {Layers} layers */
export const tally = (key, { geometry, maze }) =>
  (geometry && ALL[key].tally?.(geometry)) || (maze && ALL[key].mazeTally?.(maze)) || null;
