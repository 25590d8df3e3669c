// Types that many modules share. Those of the data are in `../data-types.ts`.

/** @import { Board } from "page/board.js" */
/** @import { Geometry } from "page/data-types.js" */
/** @import { StateKey } from "page/state.js" */

/** @typedef {Omit<Geometry["horizontal_runs"], "histogram"> & {histogram: object}} Runs */
/** @typedef {Geometry["largest_open_square"]} Square */
/** @typedef {[value: string, label: string]} Choice */
/** @typedef {[x: number, y: number]} Spot A place on a board, in cells from its top left corner. */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @typedef {object} Stage A canvas whose coordinates are those of a board.
 * @property {CanvasRenderingContext2D} pen
 * @property {Board} board
 * @property {Area} area What the canvas shows.
 * @property {number} pixel The size of a pixel of the screen, in cells.
 */

/**
 * @typedef {object} Game A puzzle being played.
 * @property {string} help
 * @property {(heading: Spot) => void} push A key or a swipe.
 * @property {(spot: Spot) => void} tap
 * @property {(spot: Spot) => void} [drag] Where there is none, a drag is a swipe.
 * @property {() => void} [confirm]
 * @property {() => void} undo
 * @property {() => boolean} hasBegun Whether there is a move to undo.
 * @property {() => boolean} isWon
 * @property {() => string} status
 * @property {() => string | null} [solution] What `daedal check` accepts, once the game is won.
 * @property {(stage: Stage) => void} draw
 */

/**
 * @typedef {object} Tab
 * @property {string} label
 * @property {(board: Board) => Child[]} render
 * @property {StateKey[]} [watches] What it shows, besides the board.
 */

/**
 * @typedef {object} Overlay A way to show a board. Those of the measures share their keys.
 * @property {[colour: string | string[], meaning: string][]} legend
 * @property {string[]} [needs] The facts that `colour` reads, besides `cells`.
 * @property {(facts: Record<string, Uint8Array>, stage: Stage) => (at: number) => number} [colour]
 *   A pixel for each cell, or 0 to leave it as it is.
 * @property {(stage: Stage) => void | Promise<void>} [marks]
 */

export {};
