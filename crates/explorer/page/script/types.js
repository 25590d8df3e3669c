// The shapes of the data that the program writes. This file is for the type checker alone.

/**
 * @typedef {object} Entry A board's line in the index.
 * @property {string} id
 * @property {string} title
 * @property {string} kind
 * @property {string} size
 * @property {string} source
 * @property {string} collection
 * @property {string | null} method
 * @property {string | null} configuration
 * @property {string | null} family
 * @property {string | null} seed
 * @property {number} cells
 * @property {boolean} solved
 * @property {(number | null)[]} values In the order of the index's `measures`.
 */

/**
 * @typedef {object} Index
 * @property {string[]} measures
 * @property {Generators} generators
 * @property {string[]} skipped
 * @property {Entry[]} entries
 */

/**
 * @typedef {object} Generators The names that `daedal coil` takes, each with its summary.
 * @property {Choice[]} method
 * @property {Choice[]} picker
 * @property {Choice[]} segpicker
 * @property {Record<string, unknown>} defaults
 */

/**
 * @typedef {object} BoardRecord
 * @property {Layers} layers
 * @property {number} tileSide
 * @property {number} exactSide The longest side that is painted cell by cell.
 * @property {Record<string, unknown>} creation
 * @property {string | null} command
 * @property {string[]} notes
 * @property {string[]} problems
 * @property {[label: string, name: string][]} files
 * @property {string} stats The text of `stats.json`.
 * @property {Record<string, string>} parts The parts small enough to travel with the record.
 */

/**
 * @typedef {object} Layers
 * @property {number} width
 * @property {number} height
 * @property {number | null} step The side of the blocks of the overview, if there is one.
 * @property {Geometry | null} geometry Null for a maze that is not made of squares.
 * @property {MazeStats | null} maze
 * @property {Spot | null} start
 * @property {Spot[]} goals
 * @property {{length: number, stride: number, diagonal: boolean, start: Spot, finish: Spot} | null} route
 * @property {Record<string, Record<string, unknown> | undefined> | null} deductions
 * @property {boolean} playable
 */

/**
 * @typedef {object} Geometry
 * @property {number} width
 * @property {number} height
 * @property {number} cells
 * @property {number} open
 * @property {number} occupancy
 * @property {number} tile_variance
 * @property {number} tile_min
 * @property {number} tile_max
 * @property {Runs} horizontal_runs
 * @property {Runs} vertical_runs
 * @property {Square} largest_open_square
 * @property {Square} largest_wall_square
 * @property {number[]} open_square_counts
 * @property {number[]} wall_square_counts
 * @property {number[]} open_square_spectrum
 * @property {number[]} wall_square_spectrum
 * @property {number} isolated_walls
 * @property {number[]} degree_counts
 * @property {number[]} edge_profile
 * @property {Record<string, number | null>} symmetry
 * @property {Record<string, number>} symmetry_raw
 */

/** @typedef {{count: number, mean: number | null, histogram: Record<string, number>}} Runs */
/** @typedef {{side: number, x: number | null, y: number | null}} Square */
/** @typedef {{open: number, dead_ends: number, junctions: number, solution: number | null}} MazeStats */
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
 * @property {() => string} status
 * @property {() => string | null} [solution] What `daedal check` accepts, once the game is won.
 * @property {(stage: Stage) => void} draw
 */
