import type { Point } from "../engine/api";

/** The step that each arrow key stands for. */
export const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** A cursor after a step, kept on a board of this size. */
export const moved = ([x, y]: Point, [dx, dy]: Point, width: number, height: number): Point => [
  clamp(x + dx, 0, width - 1),
  clamp(y + dy, 0, height - 1),
];

export const isSame = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];

/** Whether a key is the browser's to handle. */
export const hasModifier = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;
