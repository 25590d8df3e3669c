// The ways to show a board: plain, with its solution, with deductions, or under a measure.

import * as Marks from "page/marks.js";
import * as Measures from "page/measures.js";
import * as Numbers from "page/numbers.js";
import * as Palette from "page/palette.js";
import * as State from "page/state.js";
/** @import { Board } from "page/board.js" */
/** @import { Overlay } from "page/types.js" */

const { BLUE, ORANGE, PURPLE, TEAL, RED, OPEN, WALL } = Palette;
const [blue, orange, purple, teal, red] = [BLUE, ORANGE, PURPLE, TEAL, RED].map(Palette.pixel);
/** A cell's stage is in the upper six bits of its byte, and counts from 1. */
const STAGES = [0, ...Palette.ramp(Palette.ORDER, 63).map(Palette.pixel)];
const SIDES = Palette.SIDES.map(Palette.pixel);
export const DEDUCTIONS = ["cuts", "rules", "model"];
const SINGLED_OUT = "#e9b3f5";

/** The open neighbours among some `sides`. @param {number} sides */
const degree = (sides) =>
  (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + ((sides >> 3) & 1);

/**
 * Open cells of one colour, picked by their sides.
 * @param {string} colour
 * @param {string} meaning
 * @param {(sides: number) => boolean} isPicked
 * @returns {Overlay}
 */
function picking(colour, meaning, isPicked) {
  const pixel = Palette.pixel(colour);
  return {
    legend: [[colour, meaning]],
    needs: ["sides"],
    colour:
      ({ cells, sides }) =>
      (at) =>
        cells[at] && isPicked(sides[at]) ? pixel : 0,
  };
}

/** @param {"open" | "wall"} kind @returns {Overlay} */
const witness = (kind) => ({
  legend: [[ORANGE, `the first largest ${kind} square, ringed if it is small`]],
  marks: (stage) => Marks.witness(stage, stage.board.layers.geometry?.[`largest_${kind}_square`]),
});

/** @param {string} plane @param {Overlay["legend"]} legend @returns {Overlay} */
const deduced = (plane, legend) => ({
  legend,
  needs: [plane],
  colour(facts, stage) {
    const marks = facts[plane];
    const singledOut = Palette.pixel(SINGLED_OUT);
    // Where there is no room for lines, a cell takes the colour of its edge.
    const [used, unused] = Marks.isRoomy(stage) ? [0, 0] : [blue, orange];
    return (at) => (marks[at] & 16 ? singledOut : marks[at] & 5 ? used : marks[at] ? unused : 0);
  },
  marks: (stage) => Marks.edges(stage, plane),
});

/** @type {Overlay["legend"]} */
const DECIDED = [
  [BLUE, "edge in every solution"],
  [ORANGE, "edge in none"],
];

/** @type {Overlay} */
const order = {
  legend: [[Palette.ORDER, "start to finish"]],
  needs: ["route"],
  colour:
    ({ route }) =>
    (at) =>
      STAGES[route[at] >> 2],
  marks: Marks.route,
};

/** @type {Record<string, Overlay>} */
export const ALL = {
  board: {
    legend: [
      [OPEN, "open"],
      [WALL, "wall"],
    ],
  },
  order,
  line: {
    legend: [[[Palette.ORDER[0], PURPLE, ORANGE], "start to finish"]],
    marks: Marks.sampledLine,
  },
  cuts: deduced("cuts", [
    [BLUE, "bridge"],
    [SINGLED_OUT, "articulation cell"],
  ]),
  rules: deduced("rules", [...DECIDED, [SINGLED_OUT, "certain end"]]),
  model: deduced("model", [...DECIDED, [SINGLED_OUT, "possible end"]]),

  occupancy: {
    legend: [[TEAL, "open cell"]],
    colour:
      ({ cells }) =>
      (at) =>
        cells[at] ? teal : 0,
  },
  tile_variance: {
    legend: [[Palette.DENSITY, "tile from 0% to 100% open"]],
    marks: Marks.densities,
  },
  mean_run: {
    legend: [
      [BLUE, "in a long horizontal run"],
      [ORANGE, "vertical"],
      [PURPLE, "both"],
    ],
    needs: ["across", "down"],
    colour({ across, down }) {
      const { run, runs } = State.now;
      const [wide, tall] = ["vertical", "horizontal"].map((only) =>
        runs === only ? Infinity : run,
      );
      return (at) => {
        if (across[at] >= wide) return down[at] >= tall ? purple : blue;
        return down[at] >= tall ? orange : 0;
      };
    },
  },
  isolated_wall_fraction: {
    legend: [[RED, "isolated wall"]],
    needs: ["sides"],
    colour:
      ({ cells, sides }) =>
      (at) =>
        !cells[at] && ((sides[at] | (sides[at] >> 4)) & 15) === 15 ? red : 0,
  },
  degree_two_fraction: picking(TEAL, "two open neighbours", (sides) => degree(sides) === 2),
  largest_open_square: witness("open"),
  largest_wall_square: witness("wall"),
  interface_per_open: {
    legend: Palette.SIDES.map((colour, sides) => [colour, Numbers.some(sides, "side")]),
    needs: ["sides"],
    colour:
      ({ cells, sides }) =>
      (at) =>
        cells[at] ? SIDES[4 - degree(sides[at])] : 0,
  },
  axis_bias: {
    legend: [
      [BLUE, "more horizontal neighbours"],
      [ORANGE, "more vertical"],
    ],
    needs: ["sides"],
    colour:
      ({ cells, sides }) =>
      (at) => {
        const lean = cells[at] * (degree(sides[at] & 10) - degree(sides[at] & 5));
        return lean > 0 ? blue : lean < 0 ? orange : 0;
      },
  },
  symmetry: {
    legend: [
      [ORANGE, "open, facing a wall in the mirror"],
      [BLUE, "wall, facing an open cell"],
    ],
    needs: ["mirror"],
    colour:
      ({ cells, mirror }) =>
      (at) =>
        cells[at] === mirror[at] ? 0 : cells[at] ? orange : blue,
  },
  edge_contrast: { legend: [[ORANGE, "the chosen layer"]], marks: Marks.edgeLayer },

  dead_ends: {
    ...picking(ORANGE, "dead end", (sides) => sides < 16 && degree(sides) === 1),
    marks: (stage) => Marks.dots(stage, "dead_ends", ORANGE),
  },
  junctions: {
    ...picking(BLUE, "junction", (sides) => degree(sides) >= 3),
    marks: (stage) => Marks.dots(stage, "junctions", BLUE),
  },
  route_steps: order,
};

/** Whether a board has what a view shows. @param {string} view @param {Board} board */
export function suits(view, { layers }) {
  if ((ALL[view] === order || view === "line") && !layers.route) return false;
  if (view in Measures.ALL) return Measures.tally(view, layers) !== null;
  return !DEDUCTIONS.includes(view) || Boolean(layers.deductions?.[view]);
}

/** The chosen view if it suits a board, or else the plain one. @param {Board} board */
export const viewOf = (board) => (suits(State.now.view, board) ? State.now.view : "board");
