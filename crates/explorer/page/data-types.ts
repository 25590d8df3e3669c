// Made from the Rust types by `UPDATE_TYPES=1 cargo test -p daedal-explorer`. Do not edit.

/**
 * What the page loads when a board is chosen.
 */
export type BoardRecord = { layers: Layers, tile_side: number,
/**
 * The longest side that is painted cell by cell.
 */
exact_side: number, creation: Array<CreationDetail>,
/**
 * The command that makes the board again.
 */
command: string | null, notes: Array<string>, problems: Array<string>, files: Array<LinkedFile>,
/**
 * The text of `stats.json`.
 */
stats: string,
/**
 * The parts that are small enough to travel with the record.
 */
parts: { [key in string]: string }, };

/**
 * One thing about how a puzzle was made, such as a setting of its recipe.
 */
export type CreationDetail = { key: string,
/**
 * Absent if it was not recorded. Numbers are text too, since the page would round a long one.
 */
value: string | null, };

/**
 * A board's line in the index. The fields with defaults are absent from the first sites.
 */
export type Entry = {
/**
 * What links call the board, and the name of its folder.
 */
id: string,
/**
 * Other ids by which links may call it.
 */
former_ids: Array<string>,
/**
 * Changes whenever the board's files do. Their addresses carry it, to get past caches.
 */
version: string, cells: number,
/**
 * Whether the site holds a solution.
 */
solved: boolean,
/**
 * Whether it is proved that there is no solution.
 */
unsolvable: boolean,
/**
 * One for each of the index's `measures`.
 */
values: Array<number | null>, title: string, kind: string, size: string, source: string, collection: string, method: string | null,
/**
 * The recipe, without its size and seed.
 */
configuration: string | null, family: string | null, seed: string | null, };

/**
 * The names that `daedal coil` takes, each with its summary, for the command builder and the guide.
 */
export type Generators = { style: Array<[string, string]>, method: Array<[string, string]>, picker: Array<[string, string]>, segpicker: Array<[string, string]>, defaults: Record<string, unknown>, };

/**
 * All that the page knows before a board is chosen.
 */
export type Index = {
/**
 * The keys of the measures that boards are sorted and plotted by.
 */
measures: Array<string>, generators: Generators,
/**
 * What could not be read, as sentences.
 */
skipped: Array<string>, entries: Array<Entry>, };

/**
 * What the page needs to draw a board, beside its parts.
 */
export type Layers = { width: number, height: number,
/**
 * The side of the blocks of the overview, if there is one.
 */
step: number | null,
/**
 * Absent for a maze that is not made of squares.
 */
geometry: Geometry | null, maze: MazeStats | null,
/**
 * For a maze that is not made of squares: its cells with no way out, with one, and so on.
 */
cells_by_ways_out: Array<number>, start: [number, number] | null, goals: Array<[number, number]>, route: RouteSummary | null,
/**
 * The figures of each plane of deductions that was computed, under the plane's name.
 */
deductions: Record<string, Record<string, unknown> | null> | null,
/**
 * Whether it is small enough to play, and has somewhere to start.
 */
playable: boolean, };

/**
 * A file in the board's folder that the reader can download.
 */
export type LinkedFile = { label: string, name: string,
/**
 * Where its copy begins and ends in the part `downloads`. A page opened from a file can save
 * only bytes that it has loaded. Browsers download a `.gz` file anyway, and `stats.json` is
 * in the record, so those have no copy.
 */
copy: [number, number] | null, };

/**
 * The part `passages`: the graph on which a maze is played. Its places are numbered in the order
 * of the part `places`.
 */
export type Passages = { start: number, goals: Array<number>,
/**
 * The places one step from each place.
 */
links: Array<Array<number>>, };

/**
 * What the page needs to know of a solution before it loads any of it.
 */
export type RouteSummary = {
/**
 * The cells visited.
 */
length: number,
/**
 * The part `samples` holds every cell at a multiple of this, and then the finish.
 */
stride: number,
/**
 * Whether it has diagonal steps, for which a cell's byte has no room.
 */
diagonal: boolean, start: [number, number], finish: [number, number], };

const GeometrySamples = [
  {"width":2,"height":2,"cells":4,"open":3,"occupancy":0.75,"tile_variance":0.0,"tile_min":0.75,"tile_max":0.75,"horizontal_runs":{"count":2,"mean":1.5,"max":2,"histogram":{"1":1,"2":1}},"vertical_runs":{"count":2,"mean":1.5,"max":2,"histogram":{"1":1,"2":1}},"mean_run":1.5,"max_run":2,"axis_bias":0.0,"largest_open_square":{"side":1,"x":1,"y":0},"largest_wall_square":{"side":1,"x":0,"y":0},"open_square_counts":[3],"wall_square_counts":[1],"open_square_spectrum":[0.75],"wall_square_spectrum":[0.25],"isolated_walls":1,"isolated_wall_fraction":1.0,"degree_counts":[0,2,1,0,0],"degree_two_fraction":0.3333333333333333,"interface_per_open":2.6666666666666665,"edge_profile":[0.75],"edge_contrast":0.0,"symmetry":{"left_right":-0.33333333333333326,"top_bottom":-0.33333333333333326,"half_turn":-0.33333333333333326},"symmetry_raw":{"left_right":0.5,"top_bottom":0.5,"half_turn":0.5}},
  {"width":1,"height":1,"cells":1,"open":0,"occupancy":0.0,"tile_variance":0.0,"tile_min":0.0,"tile_max":0.0,"horizontal_runs":{"count":0,"mean":null,"max":0,"histogram":{}},"vertical_runs":{"count":0,"mean":null,"max":0,"histogram":{}},"mean_run":null,"max_run":0,"axis_bias":null,"largest_open_square":{"side":0,"x":null,"y":null},"largest_wall_square":{"side":1,"x":0,"y":0},"open_square_counts":[],"wall_square_counts":[1],"open_square_spectrum":[],"wall_square_spectrum":[1.0],"isolated_walls":1,"isolated_wall_fraction":1.0,"degree_counts":[0,0,0,0,0],"degree_two_fraction":null,"interface_per_open":null,"edge_profile":[0.0],"edge_contrast":0.0,"symmetry":{"left_right":null,"top_bottom":null,"half_turn":null},"symmetry_raw":{"left_right":1.0,"top_bottom":1.0,"half_turn":1.0}},
];
export type Geometry = (typeof GeometrySamples)[number];

const MazeStatsSamples = [
  {"cells":6,"open":6,"dead_ends":0,"dead_ends_opened":null,"junctions":2,"longest_corridor":3,"solution":2,"solution_share":0.5,"difficulty":50},
  {"cells":6,"open":4,"dead_ends":0,"dead_ends_opened":null,"junctions":0,"longest_corridor":2,"solution":null,"solution_share":null,"difficulty":null},
];
export type MazeStats = (typeof MazeStatsSamples)[number];
