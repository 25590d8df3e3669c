// What is drawn over the cells: lines, outlines and ends.

import * as Dom from "page/dom.js";
import * as Facts from "page/facts.js";
import * as Palette from "page/palette.js";
/** @import { Board } from "page/board.js" */
/** @import { Spot, Square, Stage } from "page/types.js" */

/** @type {Spot[]} North, east, south and west. */
export const HEADINGS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const THREAD = "#1e293baa";
const DENSITY_TILE = 32;
const DENSITY = Palette.ramp(Palette.DENSITY, 256);
const ORDER = Palette.ramp(Palette.ORDER, 48);
const LINE = Palette.ramp([Palette.ORDER[0], Palette.PURPLE, Palette.ORANGE], 48);

/** Whether the cells are large enough to draw inside. @param {Stage} stage */
export const isRoomy = (stage) => stage.pixel <= 1 / 4;

/** @param {Stage} stage @param {Path2D} path @param {string} colour @param {number} width */
export function stroke({ pen }, path, colour, width) {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.stroke(path);
}

/** @param {Path2D} path @param {number} x @param {number} y @param {Spot} step */
function segment(path, x, y, [across, down]) {
  path.moveTo(x, y);
  path.lineTo(x + across, y + down);
}

/** Calls `visit` with the middle of each marked cell in view or beside it.
 * @param {Stage} stage
 * @param {string} plane
 * @param {(byte: number, x: number, y: number) => void} visit
 */
async function eachMarked({ board, area }, plane, visit) {
  const { x, y, width } = Facts.grown(area, 1);
  (await board.read(plane, Facts.grown(area, 1))).forEach((byte, at) => {
    if (byte) visit(byte, x + (at % width) + 0.5, y + Math.floor(at / width) + 0.5);
  });
}

/** Lines between cells, or between blocks of so many. @param {Stage} stage @param {number} pitch */
export function lattice(stage, pitch, colour = "#7d8590aa") {
  if (pitch / stage.pixel < 4) return;
  const { x, y, width, height } = stage.area;
  const path = new Path2D();
  const first = (/** @type {number} */ at) => Math.ceil(at / pitch) * pitch;
  for (let at = first(x); at <= x + width; at += pitch) segment(path, at, y, [0, height]);
  for (let at = first(y); at <= y + height; at += pitch) segment(path, x, at, [width, 0]);
  stroke(stage, path, colour, stage.pixel);
}

/** @param {Stage} stage */
export async function densities(stage) {
  const { pen, board } = stage;
  const columns = Math.ceil(board.whole.width / DENSITY_TILE);
  const shares = await board.part("densities");
  const colours = DENSITY.map(Palette.pixel);
  const tiles = Dom.image(columns, shares.length / columns, (at) => colours[shares[at]]);
  pen.save();
  Object.assign(pen, { globalAlpha: 0.8, imageSmoothingEnabled: false });
  pen.drawImage(tiles, 0, 0, tiles.width * DENSITY_TILE, tiles.height * DENSITY_TILE);
  pen.restore();
  lattice(stage, DENSITY_TILE, `${Palette.OPEN}cc`);
}

/** @param {Stage} stage @param {Square | undefined} square */
export function witness(stage, square) {
  if (!square || square.x === null || square.y === null) return;
  const { x, y, side } = square;
  const { pen, pixel } = stage;
  const path = new Path2D();
  pen.fillStyle = `${Palette.ORANGE}99`;
  pen.fillRect(x, y, side, side);
  // A ring shows where a square is that would be too small to see.
  if (side < 14 * pixel) path.arc(x + side / 2, y + side / 2, 14 * pixel, 0, 2 * Math.PI);
  else path.rect(x, y, side, side);
  stroke(stage, path, Palette.OPEN, 6 * pixel);
  stroke(stage, path, Palette.ORANGE, 3 * pixel);
}

/** The cells at one distance from the border. @param {Stage} stage */
export function edgeLayer({ pen, board, pixel }) {
  const { layer, whole } = board;
  const thickness = Math.max(1, 2 * pixel);
  const [width, height] = [whole.width - 2 * layer, whole.height - 2 * layer];
  const path = new Path2D();
  path.rect(layer, layer, width, height);
  if (Math.min(width, height) > 2 * thickness) {
    path.rect(layer + thickness, layer + thickness, width - 2 * thickness, height - 2 * thickness);
  }
  pen.fillStyle = `${Palette.ORANGE}${thickness > 1 ? "" : "aa"}`;
  pen.fill(path, "evenodd");
}

/** @param {Stage} stage @param {Spot} spot @param {string} colour @param {string} [letter] */
export function disc({ pen, pixel }, [x, y], colour, letter = "") {
  const radius = Math.max(0.36, (letter ? 8 : 4) * pixel);
  pen.save();
  pen.translate(x, y);
  // Browsers round the size of very small type, so the letter is set large and scaled down.
  pen.scale(radius / 10, radius / 10);
  pen.beginPath();
  pen.arc(0, 0, 10, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour, strokeStyle: Palette.OPEN, lineWidth: 2 });
  pen.fill();
  pen.stroke();
  Object.assign(pen, {
    fillStyle: Palette.OPEN,
    font: "bold 12px sans-serif",
    textAlign: "center",
  });
  pen.fillText(letter, 0, 4.3);
  pen.restore();
}

/** A maze's start and goals. @param {Stage} stage */
export function mazeEnds(stage) {
  const { start, goals } = stage.board.layers;
  if (start) disc(stage, start, Palette.GREEN, "S");
  for (const goal of goals) disc(stage, goal, Palette.RED, "G");
}

/** The ends of a Coil solution. @param {Stage} stage */
function routeEnds(stage) {
  const { route, maze } = stage.board.layers;
  if (!route || maze) return;
  disc(stage, route.start, Palette.ORDER[0], "S");
  disc(stage, route.finish, Palette.ORANGE, "F");
}

/** @param {ArrayLike<number>} spots @param {number} first @param {number} last */
export function through(spots, first = 0, last = spots.length / 2 - 1) {
  const path = new Path2D();
  for (let at = first; at <= last; at++) path.lineTo(spots[2 * at], spots[2 * at + 1]);
  return path;
}

/** A line that changes colour as it goes.
 * @param {Stage} stage
 * @param {ArrayLike<number>} spots
 * @param {number} width
 */
function gradedLine(stage, spots, width, colours = ORDER) {
  const steps = spots.length / 2 - 1;
  colours.forEach((colour, index) => {
    const [first, last] = [index, index + 1].map((at) => Math.round((at * steps) / colours.length));
    if (last > first) stroke(stage, through(spots, first, last), colour, width);
  });
}

/** The solution, cell by cell. @param {Stage} stage */
export async function route(stage) {
  const { layers } = stage.board;
  if (!layers.geometry) {
    const spots = await stage.board.spots("route");
    // The middle of the order is too pale to see on white without a casing.
    if (isRoomy(stage)) stroke(stage, through(spots), THREAD, 0.44);
    gradedLine(stage, spots, Math.max(0.34, 1.5 * stage.pixel));
  } else if (layers.route?.diagonal) {
    const isWhole = layers.route.stride === 1 && isRoomy(stage);
    if (isWhole) stroke(stage, through(await stage.board.spots("samples")), THREAD, 0.13);
  } else if (isRoomy(stage)) {
    const path = new Path2D();
    const [startX, startY] = layers.route?.start ?? [];
    await eachMarked(stage, "route", (byte, x, y) => {
      if (x !== startX || y !== startY) segment(path, x, y, HEADINGS[(byte + 2) & 3]);
    });
    stroke(stage, path, THREAD, 0.13);
  }
  routeEnds(stage);
}

/** The points of the sampled line: every nth cell, and both ends. @param {Board} board */
async function samples(board) {
  const all = await board.spots("samples");
  const step = board.sampleStep / (board.layers.route?.stride ?? 1);
  const spots = [];
  for (let at = 0; at < all.length - 2; at += 2 * step) spots.push(all[at], all[at + 1]);
  return [...spots, ...all.slice(-2)];
}

/** @param {Stage} stage */
export async function sampledLine(stage) {
  const { pen, area, pixel } = stage;
  const spots = await samples(stage.board);
  pen.fillStyle = `${Palette.OPEN}b8`;
  pen.fillRect(area.x, area.y, area.width, area.height);
  gradedLine(stage, spots, (spots.length > 5000 ? 1 : 2) * pixel, LINE);

  const arrows = new Path2D();
  const spacing = Math.max(70 * pixel, (spots.length * pixel) / 20);
  for (let at = 2, run = spacing / 2; at < spots.length; at += 2) {
    const [across, down] = [spots[at] - spots[at - 2], spots[at + 1] - spots[at - 1]];
    run += Math.hypot(across, down);
    if (run < spacing) continue;
    run = 0;
    for (const barb of [-2.6, 2.6].map((turn) => Math.atan2(down, across) + turn)) {
      const [x, y] = [spots[at] - across / 2, spots[at + 1] - down / 2];
      segment(arrows, x, y, [6 * pixel * Math.cos(barb), 6 * pixel * Math.sin(barb)]);
    }
  }
  stroke(stage, arrows, Palette.WALL, 1.5 * pixel);
  routeEnds(stage);
}

/** The edges that a plane of deductions decides. @param {Stage} stage @param {string} plane */
export async function edges(stage, plane) {
  if (!isRoomy(stage)) return;
  const [used, unused] = [new Path2D(), new Path2D()];
  await eachMarked(stage, plane, (byte, x, y) => {
    if (byte & 1) segment(used, x, y, [1, 0]);
    if (byte & 2) segment(unused, x + 0.5, y - 0.32, [0, 0.64]);
    if (byte & 4) segment(used, x, y, [0, 1]);
    if (byte & 8) segment(unused, x - 0.32, y + 0.5, [0.64, 0]);
  });
  stroke(stage, unused, Palette.ORANGE, 0.16);
  stroke(stage, used, Palette.BLUE, 0.3);
}

/** The walls of a maze that is not made of squares. @param {Stage} stage */
export async function walls(stage) {
  const ends = await stage.board.spots("walls");
  const path = new Path2D();
  const { x, y, width, height } = Facts.grown(stage.area, 2);
  for (let at = 0; at < ends.length; at += 4) {
    const [left, top] = [ends[at], ends[at + 1]];
    if (left < x || left > x + width || top < y || top > y + height) continue;
    segment(path, left, top, [ends[at + 2] - left, ends[at + 3] - top]);
  }
  stroke(stage, path, Palette.WALL, 0.12);
}

/** Dots on the listed cells of such a maze. @param {Stage} stage @param {string} part @param {string} colour */
export async function dots(stage, part, colour) {
  if (stage.board.layers.geometry) return;
  const spots = await stage.board.spots(part);
  const path = new Path2D();
  for (let at = 0; at < spots.length; at += 2) segment(path, spots[at], spots[at + 1], [0.01, 0]);
  stroke(stage, path, colour, 0.42);
}
