// Painting a board and a search on a canvas.

import type { LabBoard, Point } from "../engine/api";
import { number } from "../words";
import { heightOf } from "./board";
import { CHANGE, EXPANDED, FILLED, type Moment, WAITING, isLast } from "./recording";
import type { SearchKind } from "./searches";

export const LIGHT = {
  o: "#ffffff",
  x: "#252d3d",
  m: "#d2ab7c",
  w: "#4db4e6",
  expandedFirst: "#e3e0ff",
  expandedLast: "#b1a5fa",
  waiting: "#fdd663",
  filled: "#b4b9c2",
  grid: "#1b202917",
  ink: "#1b2029",
  texture: "#1b202938",
  route: "#f43f5e",
};

export const DARK: typeof LIGHT = {
  o: "#1b1f27",
  x: "#aab3c5",
  m: "#5f432a",
  w: "#146b99",
  expandedFirst: "#2e2b57",
  expandedLast: "#584bb5",
  waiting: "#b07f00",
  filled: "#4a5160",
  grid: "#ffffff14",
  ink: "#f3f5f9",
  texture: "#ffffff40",
  route: "#fb7185",
};

const START = "#15803d";
const GOAL = "#dc2626";
const SHADES = 24;
/** The least side of a square, in CSS pixels, that has room for each of these. */
const ROOM = { grid: 7, texture: 14, oneNumber: 19, threeNumbers: 33 };

export interface Scene {
  board: LabBoard;
  colours: typeof LIGHT;
  moment?: Moment;
  /** The number that is written large. */
  key?: SearchKind["key"];
  hasEstimate?: boolean;
  route?: Point[] | null;
  cursor?: Point;
}

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const mix = (from: number[], to: number[], share: number) =>
  from.map((value, index) => value + (to[index] - value) * share);
const pixel = (colour: number[]) => new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0];

/** For each ground, its pixel when unmarked, waiting, filled, and in each shade of expanded. */
function pixelsOf(colours: typeof LIGHT) {
  const shades = Array.from({ length: SHADES }, (_, index) =>
    mix(channels(colours.expandedFirst), channels(colours.expandedLast), index / (SHADES - 1)),
  );
  const of = (ground: string, share: number) => {
    const over = (colour: number[], extra = 0) =>
      pixel(mix(channels(ground), colour, Math.min(share + extra, 1)));
    return {
      plain: pixel(channels(ground)),
      waiting: over(channels(colours.waiting), 0.3),
      filled: over(channels(colours.filled)),
      expanded: shades.map((shade) => over(shade)),
    };
  };
  return {
    o: of(colours.o, 1),
    x: of(colours.x, 0),
    m: of(colours.m, 0.45),
    w: of(colours.w, 0.45),
  };
}

const PIXELS = new Map([LIGHT, DARK].map((colours) => [colours, pixelsOf(colours)]));
const scratch = document.createElement("canvas");

/** The board with one pixel for each square. Enlarging it is far quicker than filling each. */
function miniature({ board, colours, moment }: Scene): HTMLCanvasElement {
  const image = new ImageData(board.width, heightOf(board));
  const pixels = new Uint32Array(image.data.buffer);
  const grounds = PIXELS.get(colours) ?? pixelsOf(colours);
  const byCode = new Array<typeof grounds.o>(128).fill(grounds.o);
  for (const [letter, ground] of Object.entries(grounds)) byCode[letter.charCodeAt(0)] = ground;
  for (let square = 0; square < pixels.length; square++) {
    const ground = byCode[board.squares.charCodeAt(square)];
    pixels[square] = ground.plain;
    const at = moment?.latest[square] ?? -1;
    if (!moment || at < 0) continue;
    const mark = moment.changes[at + CHANGE.mark];
    const age = moment.changes[at + CHANGE.step] / (moment.step + 1);
    if (mark === WAITING) pixels[square] = ground.waiting;
    if (mark === FILLED) pixels[square] = ground.filled;
    if (mark === EXPANDED) pixels[square] = ground.expanded[Math.floor(age * SHADES)];
  }
  if (scratch.width !== image.width || scratch.height !== image.height) {
    Object.assign(scratch, { width: image.width, height: image.height });
  }
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return scratch;
}

/** Paints a scene whose squares are `side` CSS pixels wide. */
export function paint(canvas: HTMLCanvasElement, scene: Scene, side: number) {
  const { board, colours, moment, route, cursor } = scene;
  const width = Math.round(board.width * side * devicePixelRatio);
  const height = Math.round(heightOf(board) * side * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return;
  pen.resetTransform();
  pen.imageSmoothingEnabled = false;
  pen.drawImage(miniature(scene), 0, 0, width, height);
  pen.scale(width / board.width / side, height / heightOf(board) / side);
  Object.assign(pen, {
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
    textBaseline: "middle",
  });

  const hasNumbers = side >= ROOM.oneNumber && scene.key !== undefined;
  if (side >= ROOM.grid) paintGrid(pen, scene, side);
  if (side >= ROOM.texture) paintTextures(pen, scene, side, hasNumbers);
  if (route) {
    pen.beginPath();
    for (const [x, y] of route) pen.lineTo((x + 0.5) * side, (y + 0.5) * side);
    pen.globalAlpha = hasNumbers ? 0.6 : 1;
    stroke(pen, colours.route, Math.max(side * (hasNumbers ? 0.42 : 0.34), 2));
    pen.globalAlpha = 1;
  }
  if (hasNumbers) paintNumbers(pen, scene, side);
  paintEnd(pen, board.start, "S", START, side);
  paintEnd(pen, board.goal, "G", GOAL, side);
  if (moment?.current !== undefined && !isLast(moment)) {
    const at: Point = [moment.current % board.width, Math.floor(moment.current / board.width)];
    paintRing(pen, at, colours.route, side);
  }
  if (cursor) paintRing(pen, cursor, colours.ink, side);
}

function stroke(pen: CanvasRenderingContext2D, colour: string, width: number) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function paintGrid(pen: CanvasRenderingContext2D, { board, colours }: Scene, side: number) {
  const height = heightOf(board);
  pen.fillStyle = colours.grid;
  for (let x = 1; x < board.width; x++) pen.fillRect(x * side, 0, 1, height * side);
  for (let y = 1; y < height; y++) pen.fillRect(0, y * side, board.width * side, 1);
}

/** Ripples on water and specks on mud, so that neither is known by its colour alone. */
function paintTextures(
  pen: CanvasRenderingContext2D,
  scene: Scene,
  side: number,
  hasNumbers: boolean,
) {
  const { board, moment } = scene;
  pen.beginPath();
  for (const { 0: ground, index } of board.squares.matchAll(/[mw]/g)) {
    const isWrittenOn = hasNumbers && (moment?.latest[index] ?? -1) >= 0;
    const x = (index % board.width) * side;
    const y = (Math.floor(index / board.width) + (isWrittenOn ? 0.89 : 0.5)) * side;
    if (ground === "w") {
      const swell = side * (isWrittenOn ? 0.1 : 0.22);
      pen.moveTo(x + side * 0.25, y);
      pen.bezierCurveTo(x + side * 0.45, y - swell, x + side * 0.55, y + swell, x + side * 0.75, y);
    } else {
      for (const across of [0.32, 0.5, 0.68]) {
        pen.moveTo(x + side * across, y);
        pen.lineTo(x + side * across + 0.5, y);
      }
    }
  }
  stroke(pen, scene.colours.texture, Math.max(side / 18, 1.5));
}

function paintNumbers(pen: CanvasRenderingContext2D, scene: Scene, side: number) {
  const { board, moment, key } = scene;
  if (!moment || !key) return;
  const hasCorners = scene.hasEstimate && key === "f" && side >= ROOM.threeNumbers;
  const write = (name: "g" | "h" | "f", size: number, across: number, down: number) => {
    pen.font = `${size > 0.3 ? 800 : 600} ${size * side}px Nunito, sans-serif`;
    moment.latest.forEach((at, square) => {
      if (at < 0) return;
      const x = ((square % board.width) + across) * side;
      const y = (Math.floor(square / board.width) + down) * side;
      pen.fillText(
        number(moment.changes[at + CHANGE[name]]),
        x,
        y,
        side * (size > 0.3 ? 0.9 : 0.44),
      );
    });
  };
  pen.fillStyle = scene.colours.ink;
  write(key, side >= ROOM.threeNumbers ? 0.38 : 0.48, 0.5, hasCorners ? 0.62 : 0.54);
  if (hasCorners) {
    write("g", 0.26, 0.24, 0.21);
    write("h", 0.26, 0.78, 0.21);
  }
}

function paintEnd(
  pen: CanvasRenderingContext2D,
  [x, y]: Point,
  letter: string,
  colour: string,
  side: number,
) {
  const radius = Math.max(side * 0.42, 7);
  pen.beginPath();
  pen.arc((x + 0.5) * side, (y + 0.5) * side, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
  stroke(pen, "#fff", Math.max(radius / 8, 1.5));
  pen.fillStyle = "#fff";
  pen.font = `800 ${radius * 1.25}px Nunito, sans-serif`;
  pen.fillText(letter, (x + 0.5) * side, (y + 0.5) * side + radius * 0.08);
}

function paintRing(pen: CanvasRenderingContext2D, [x, y]: Point, colour: string, side: number) {
  pen.beginPath();
  pen.roundRect(x * side + 0.5, y * side + 0.5, side, side, side / 6);
  stroke(pen, colour, Math.max(side / 11, 2));
}
