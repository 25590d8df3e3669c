// What an overlay may ask about the cells of an area, at a byte a cell:
//
// - `cells`: 1 if open; `mirror`: the same for the cell's mirror image;
// - `sides`: a bit for each open neighbour (N, E, S, W), then one for each side on the exterior;
// - `across`, `down`: the length of the run through it, true up to 100;
// - any plane that the program wrote.

/** @import { Board } from "page/board.js" */
/** @import { Area } from "page/types.js" */

/** @typedef {(board: Board, area: Area) => Promise<Uint8Array>} Reader */

const LONGEST_RUN = 100;

/** @param {Area} area @param {number} across @param {number} down @returns {Area} */
export const grown = ({ x, y, width, height }, across, down = across) => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});

/** @type {Reader} */
async function sides(board, area) {
  const { width, height } = area;
  const cells = await board.read("cells", grown(area, 1));
  const facts = new Uint8Array(width * height);
  const pitch = width + 2;
  const [right, bottom] = [board.whole.width - 1 - area.x, board.whole.height - 1 - area.y];
  for (let y = 0; y < height; y++) {
    const outerRow = (y === -area.y ? 1 : 0) | (y === bottom ? 4 : 0);
    for (let x = 0, at = (y + 1) * pitch + 1; x < width; x++, at++) {
      const outer = outerRow | (x === right ? 2 : 0) | (x === -area.x ? 8 : 0);
      const open =
        cells[at - pitch] + 2 * cells[at + 1] + 4 * cells[at + pitch] + 8 * cells[at - 1];
      facts[y * width + x] = open | (outer << 4);
    }
  }
  return facts;
}

/** @type {Reader} */
async function mirror(board, area) {
  const cells = await board.read("cells", {
    ...area,
    x: board.whole.width - area.x - area.width,
  });
  for (let at = 0; at < cells.length; at += area.width)
    cells.subarray(at, at + area.width).reverse();
  return cells;
}

/** @param {boolean} isAcross @returns {Reader} */
const runs = (isAcross) => async (board, area) => {
  const wide = isAcross ? grown(area, LONGEST_RUN, 0) : grown(area, 0, LONGEST_RUN);
  const cells = await board.read("cells", wide);
  const facts = new Uint8Array(area.width * area.height);
  const [lines, length] = isAcross ? [area.height, area.width] : [area.width, area.height];
  const step = isAcross ? 1 : area.width;
  for (let line = 0; line < lines; line++) {
    const [from, to] = isAcross ? [line * wide.width, line * area.width] : [line, line];
    for (let at = -LONGEST_RUN, first = at; at <= length + LONGEST_RUN; at++) {
      if (at < length + LONGEST_RUN && cells[from + (at + LONGEST_RUN) * step]) continue;
      const run = Math.min(at - first, LONGEST_RUN);
      for (let cell = Math.max(first, 0); cell < Math.min(at, length); cell++) {
        facts[to + cell * step] = run;
      }
      first = at + 1;
    }
  }
  return facts;
};

/** @type {Record<string, Reader | undefined>} */
const DERIVED = { sides, mirror, across: runs(true), down: runs(false) };

/** @param {Board} board @param {Area} area @param {string} name */
export const exact = (board, area, name) => DERIVED[name]?.(board, area) ?? board.read(name, area);

/** The facts of one cell from each block of a large board. @param {Board} board @param {string} name */
export const sampled = (board, name) => board.part(`whole-${name}`);
