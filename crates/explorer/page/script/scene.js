// Painting an area of a board under an overlay.

import * as Dom from "page/dom.js";
import * as Facts from "page/facts.js";
import * as Marks from "page/marks.js";
import * as Palette from "page/palette.js";
/** @import { Board } from "page/board.js" */
/** @import { Area, Overlay, Stage } from "page/types.js" */

const SHADES = Palette.ramp([Palette.WALL, Palette.OPEN], 256).map(Palette.pixel);

/** The side of the blocks that stand for an area's cells; 1 if it is read whole.
 * @param {Board} board
 * @param {Area} area
 */
export const blockSide = ({ record, layers }, { width, height }) =>
  Math.max(width, height) > record.exact_side ? (layers.step ?? 1) : 1;

/**
 * A blank canvas for an area. Where cells are a pixel or more, each gets a whole number.
 * @param {Board} board
 * @param {Area} area
 * @param {number} room The length of the longer side on the screen.
 * @returns {Stage}
 */
export function stage(board, area, room) {
  const side = Math.max(area.width, area.height);
  const wanted = (Math.max(room, 1) * devicePixelRatio) / side;
  const scale = wanted >= 1 ? Math.ceil(wanted) : wanted;
  const [width, height] = [area.width, area.height].map((cells) => Math.ceil(cells * scale));
  const pen = Dom.pen(Dom.el("canvas", { width, height }));
  pen.fillStyle = Palette.OPEN;
  pen.fillRect(0, 0, width, height);
  pen.scale(width / area.width, height / area.height);
  pen.translate(-area.x, -area.y);
  Object.assign(pen, { imageSmoothingEnabled: wanted < 1, imageSmoothingQuality: "high" });
  return { pen, board, area, pixel: side / Math.max(room, 1) };
}

/** @param {Stage} stage @param {Overlay} overlay */
async function paintCells(stage, { needs = [], colour }) {
  const { board, area, pen } = stage;
  const block = blockSide(board, area);
  const names = block > 1 ? ["shade", ...(colour ? ["cells", ...needs] : [])] : ["cells", ...needs];
  /** @param {string} name */
  const read = (name) => (block > 1 ? Facts.sampled(board, name) : Facts.exact(board, area, name));
  const planes = await Promise.all(names.map(read));
  const facts = Object.fromEntries(names.map((name, index) => [name, planes[index]]));

  const { x, y, width, height } = block > 1 ? board.whole : area;
  const [shades, full] = block > 1 ? [facts.shade, 1] : [facts.cells, 255];
  const tint = colour?.(facts, stage);
  const [columns, rows] = [Math.ceil(width / block), Math.ceil(height / block)];
  const cells = Dom.image(columns, rows, (at) => tint?.(at) || SHADES[shades[at] * full]);
  pen.drawImage(cells, x, y, columns * block, rows * block);
}

/** @param {Stage} stage @param {Overlay} overlay */
export async function paint(stage, overlay) {
  await (stage.board.layers.geometry ? paintCells(stage, overlay) : Marks.walls(stage));
  await overlay.marks?.(stage);
  Marks.mazeEnds(stage);
}

/** Copies a finished stage to the screen. @param {Stage} stage @param {HTMLCanvasElement} canvas */
export function present({ pen }, canvas) {
  Object.assign(canvas, { width: pen.canvas.width, height: pen.canvas.height });
  Dom.pen(canvas).drawImage(pen.canvas, 0, 0);
}

/** Gives an element an area's shape, as large as its square parent allows.
 * @param {HTMLElement} element
 * @param {Area} area
 */
export function fit(element, { width, height }) {
  const side = Math.max(width, height);
  element.style.width = `${(100 * width) / side}%`;
  element.style.height = `${(100 * height) / side}%`;
}
