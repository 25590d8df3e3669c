// The lab's board: changing it, and keeping it in the address.

import { type Change, type Params, wholeIn } from "../address";
import type { LabBoard, Point } from "../engine/api";
import { isSame } from "../ui/keys";

export type Ground = "o" | "x" | "m" | "w";

export const LONGEST_SIDE = 256;

export const GROUND_NAMES: Record<string, string> = { o: "open", x: "wall", m: "mud", w: "water" };

/** A pond between the ends, on which the searches differ. */
export const LESSON: LabBoard = {
  width: 14,
  squares: [
    "oooooooooooooo",
    "oooooooooooooo",
    "ooooooommooooo",
    "oooooommmmoooo",
    "ooooommwwmmooo",
    "oooommwwwwmooo",
    "oooomwwwwwmooo",
    "oooommwwwmmooo",
    "ooooommmmmxooo",
    "ooooxxxxxxxooo",
    "oooooooooooooo",
    "oooooooooooooo",
  ].join(""),
  start: [2, 6],
  goal: [12, 6],
};

export const heightOf = (board: LabBoard) => board.squares.length / board.width;

export const groundAt = (board: LabBoard, [x, y]: Point) => board.squares[y * board.width + x];

export function emptyBoard(width: number, height: number): LabBoard {
  const inset = Math.floor(width / 6);
  const middle = Math.floor(height / 2);
  const squares = "o".repeat(width * height);
  return { width, squares, start: [inset, middle], goal: [width - 1 - inset, middle] };
}

/** The board with a line of ground drawn on it. An end is never walled in its own square. */
export function painted(board: LabBoard, from: Point, to: Point, ground: Ground): LabBoard {
  const squares = [...board.squares];
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  for (let step = 0; step <= length; step++) {
    const along = (axis: number) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
    const at: Point = [along(0), along(1)];
    const isEnd = isSame(at, board.start) || isSame(at, board.goal);
    if (ground !== "x" || !isEnd) squares[at[1] * board.width + at[0]] = ground;
  }
  return { ...board, squares: squares.join("") };
}

export const withEnd = (board: LabBoard, end: "start" | "goal", at: Point): LabBoard =>
  groundAt(board, at) === "x" ? board : { ...board, [end]: at };

/** In the address, a run of three or more squares is its length and its letter. */
export function boardChange({ width, squares, start, goal }: LabBoard): Change {
  const board = squares.replace(/(.)\1{2,}/g, (run, letter: string) => run.length + letter);
  return { width, board, from: start.join(), to: goal.join(), step: undefined };
}

/** The board that an address holds; `undefined` if it is damaged. */
export function boardIn(params: Params): LabBoard | undefined {
  if (!params.board) return LESSON;
  const width = wholeIn(params.width, 1, LONGEST_SIDE, 1);
  if (!/^(\d{0,5}[oxmw])+$/.test(params.board)) return undefined;
  let squares = "";
  for (const [, length, letter] of params.board.matchAll(/(\d*)(\D)/g)) {
    squares += letter.repeat(Number(length || 1));
    if (squares.length > width * LONGEST_SIDE) return undefined;
  }
  const height = squares.length / width;
  if (!Number.isInteger(height) || height === 0) return undefined;
  const point = (text = ""): Point => {
    const [x, y] = text.split(",");
    return [wholeIn(x, 0, width - 1, 0), wholeIn(y, 0, height - 1, 0)];
  };
  return { width, squares, start: point(params.from), goal: point(params.to) };
}
