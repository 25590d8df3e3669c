// Where the close-up lies on a board, and the ways to move it.
//
// The state holds the middle and the side that the reader asked for, unrounded and whether or not
// they fit. Only what is shown is rounded and kept on the board, so a zoom can always be undone.

import * as Numbers from "page/numbers.js";
import * as State from "page/state.js";
/** @import { Board } from "page/board.js" */
/** @import { Changes, StateKey } from "page/state.js" */
/** @import { Area, Spot } from "page/types.js" */

/** How much one press of a key or a button zooms. */
const ZOOM_STEP = 1.25;

/** @type {StateKey[]} */
export const KEYS = ["cx", "cy", "x", "y", "span", "cell"];

/** The changes that put the close-up in the middle of a board, with no cell marked. */
export const CENTRED = { cx: null, cy: null, x: null, y: null, cell: null };

/** The side, unrounded, as far as the board has room for it. @param {Board} board */
const exactSpan = (board) => Math.min(State.now.span, board.longerSide);

/** The side in whole cells. Across a narrow board, fewer are shown. @param {Board} board */
export const span = (board) => Math.round(exactSpan(board));

/** The middle that the reader asked for. @param {Board} board @returns {Spot} */
function wantedMiddle(board) {
  const { cx, cy, x, y } = State.now;
  /** @type {(middle: number, corner: number, side: number) => number} */
  const along = (middle, corner, side) => {
    if (middle >= 0) return Math.min(middle, side - 0.5);
    return corner >= 0 ? Math.min(corner + span(board) / 2, side - 0.5) : side / 2;
  };
  return [along(cx, x, board.whole.width), along(cy, y, board.whole.height)];
}

/** The area that is shown, before it is rounded to whole cells. @param {Board} board @returns {Area} */
function exactArea(board, side = exactSpan(board)) {
  const [middleX, middleY] = wantedMiddle(board);
  const width = Math.min(side, board.whole.width);
  const height = Math.min(side, board.whole.height);
  const x = Numbers.clamp(middleX - width / 2, 0, board.whole.width - width);
  const y = Numbers.clamp(middleY - height / 2, 0, board.whole.height - height);
  return { x, y, width, height };
}

/** The cells that are shown. @param {Board} board @returns {Area} */
export function area(board) {
  const { x, y, width, height } = exactArea(board, span(board));
  // Halves go down, even if the arithmetic of a zoom has left them a little over.
  const rounded = (/** @type {number} */ at) => Math.floor(at + 0.499);
  return { x: rounded(x), y: rounded(y), width, height };
}

/** The cell that the close-up is centred on, as nearly as the border allows. @param {Board} board @returns {Spot} */
export function middleCell(board) {
  const [x, y] = wantedMiddle(board);
  return [Math.floor(x), Math.floor(y)];
}

/** The marked cell, if there is one and the close-up shows it. @param {Board} board @returns {Spot | null} */
export function visibleMark(board) {
  const digits = /^(\d+),(\d+)$/.exec(State.now.cell);
  if (!digits) return null;
  const [markX, markY] = digits.slice(1).map(Number);
  const { x, y, width, height } = area(board);
  const isInside = markX >= x && markX < x + width && markY >= y && markY < y + height;
  return isInside ? [markX, markY] : null;
}

/** @param {Spot} middle @param {Changes} [others] Other changes, to make at the same time. */
export function centre([cx, cy], others = {}) {
  State.set({ cx: Math.max(cx, 0), cy: Math.max(cy, 0), x: null, y: null, ...others });
}

/** Marks a cell, and centres the close-up on it. @param {Board} board @param {Spot} cell */
export function goToCell(board, cell) {
  const x = Numbers.clamp(Math.floor(cell[0]), 0, board.whole.width - 1);
  const y = Numbers.clamp(Math.floor(cell[1]), 0, board.whole.height - 1);
  centre([x + 0.5, y + 0.5], { cell: `${x},${y}` });
}

/** Moves by so many cells from what is shown. @param {Board} board @param {Spot} step */
export function move(board, [across, down]) {
  const { x, y, width, height } = area(board);
  const left = Numbers.clamp(x + across, 0, board.whole.width - width);
  const top = Numbers.clamp(y + down, 0, board.whole.height - height);
  const [middleX, middleY] = wantedMiddle(board);
  centre([left === x ? middleX : left + width / 2, top === y ? middleY : top + height / 2]);
}

/** Changes the side, keeping the middle, and keeping a marked cell in sight. @param {Board} board @param {number} side */
export function resize(board, side) {
  const mark = visibleMark(board);
  centre(wantedMiddle(board), { span: Numbers.clamp(side, 1, board.longerSide) });
  if (mark && !visibleMark(board)) goToCell(board, mark);
}

/** Zooms by a step, or by as many as make a difference of a cell. @param {Board} board @param {"in" | "out"} way */
export function zoom(board, way) {
  if (span(board) === (way === "in" ? 1 : board.longerSide)) return;
  let side = exactSpan(board);
  while (Math.round(side) === span(board))
    side = way === "in" ? side / ZOOM_STEP : side * ZOOM_STEP;
  resize(board, side);
}

/**
 * Takes hold of the place that lies these shares across the close-up and down it.
 * @param {Board} board
 * @param {Spot} from
 * @returns {(to: Spot, magnification?: number) => void} Puts that place at other shares.
 */
export function grab(board, from) {
  const before = exactArea(board);
  const sideBefore = exactSpan(board);
  const heldX = before.x + from[0] * before.width;
  const heldY = before.y + from[1] * before.height;
  return (to, magnification = 1) => {
    const side = Numbers.clamp(sideBefore / magnification, 1, board.longerSide);
    const width = Math.min(side, board.whole.width);
    const height = Math.min(side, board.whole.height);
    const x = Numbers.clamp(heldX - to[0] * width, 0, board.whole.width - width);
    const y = Numbers.clamp(heldY - to[1] * height, 0, board.whole.height - height);
    centre([x + width / 2, y + height / 2], magnification === 1 ? {} : { span: side });
  };
}
