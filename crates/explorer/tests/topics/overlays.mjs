import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import {
  MEDIUM,
  SMALL,
  WIDE,
  entry,
  explorer,
  index,
  page,
  run,
  show,
  stats,
  value,
} from "../collection.mjs";

const [BLUE, ORANGE, PURPLE, TEAL, RED] = ["#3b82f6", "#f97316", "#b45fd6", "#5fd0bd", "#e11d48"];
const [OPEN, WALL] = ["#ffffff", "#111318"];
const MEASURES = index.measures.slice(0, 11);
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

const degree = (board, x, y, sides = AROUND) =>
  sides.filter(([dx, dy]) => board.isOpen(x + dx, y + dy)).length;

function runLength(board, x, y, dx, dy) {
  const reach = (sign) => {
    let cells = 0;
    while (board.isOpen(x + sign * cells * dx, y + sign * cells * dy)) cells++;
    return cells;
  };
  return Math.max(reach(1) + reach(-1) - 1, 0);
}

/** The colour that each overlay should give a cell, if any. */
const EXPECTED = {
  occupancy: (board, x, y) => board.isOpen(x, y) && TEAL,
  mean_run(board, x, y) {
    const [across, down] = [runLength(board, x, y, 1, 0) >= 5, runLength(board, x, y, 0, 1) >= 5];
    return across ? (down ? PURPLE : BLUE) : down && ORANGE;
  },
  isolated_wall_fraction: (board, x, y) =>
    !board.isOpen(x, y) &&
    AROUND.every(([dx, dy]) => !board.has(x + dx, y + dy) || board.isOpen(x + dx, y + dy)) &&
    RED,
  degree_two_fraction: (board, x, y) => board.isOpen(x, y) && degree(board, x, y) === 2 && TEAL,
  interface_per_open: (board, x, y) =>
    board.isOpen(x, y) &&
    [OPEN, "#fde9a9", "#f9b05c", "#e4602f", "#b0104f"][4 - degree(board, x, y)],
  axis_bias(board, x, y) {
    const lean = degree(board, x, y, AROUND.slice(0, 2)) - degree(board, x, y, AROUND.slice(2));
    return board.isOpen(x, y) && lean !== 0 && (lean > 0 ? BLUE : ORANGE);
  },
  symmetry: (board, x, y) =>
    board.isOpen(x, y) !== board.isOpen(board.width - 1 - x, y) &&
    (board.isOpen(x, y) ? ORANGE : BLUE),
};

const painted = (view, board, [left, top], columns, rows = columns) =>
  Array.from({ length: rows }, (_, y) =>
    Array.from(
      { length: columns },
      (_, x) =>
        EXPECTED[view](board, left + x, top + y) || (board.isOpen(left + x, top + y) ? OPEN : WALL),
    ),
  );

/** The cells of the whole board that are neither plain open nor plain wall. */
async function tinted({ width, height }) {
  const rows = await explorer.colours(".whole", width, height);
  return rows.flatMap((row, y) =>
    row.flatMap((colour, x) => (colour === OPEN || colour === WALL ? [] : [[x, y]])),
  );
}

test("eleven measures are always shown, each with its legend, what it counts and what it misses", async () => {
  await show("medium");
  const shown = () => explorer.texts("#headlines button:not([hidden]) b");
  const before = await shown();
  equal(before.length, 11);
  for (const measure of MEASURES) {
    await explorer.click(`[data-view=${measure}]`);
    match(await explorer.text("#explanation"), /counts .{15,}It misses .{15,}/);
    ok((await explorer.texts("#explanation .legend li")).length > 0);
    deepEqual(await shown(), before);
  }
  doesNotMatch(await page.innerText("#viewer"), /difficulty|score/i);
});

test("values are those of `daedal stats`, exact on hover, and a null is undefined", async () => {
  const measured = JSON.parse(run("stats made/medium/level.board.gz -f json"));
  await show("medium");
  for (const measure of MEASURES) {
    const saved = measured[measure];
    const expected = saved.side ? saved.side / 70 : (saved.left_right ?? saved);
    equal(value(entry("medium"), measure), expected);
    ok((await page.getAttribute(`[data-view=${measure}]`, "title")).startsWith(`${expected}: `));
  }
  equal(
    await explorer.text("[data-view=occupancy] b"),
    `${(100 * measured.occupancy).toFixed(1)}%`,
  );
  match(
    await page.getAttribute("[data-view=occupancy]", "title"),
    new RegExp(`${measured.open.toLocaleString("en")} open of 6,300`),
  );
  equal(
    await explorer.text("[data-view=edge_contrast] b"),
    `${(100 * measured.edge_contrast).toFixed(1).replace("-", "−")} pp`,
  );
  await show("solid.coil");
  equal(await explorer.text("[data-view=mean_run] b"), "undefined");
});

test("each overlay marks exactly its cells, in both pictures and across tiles", async () => {
  for (const view of Object.keys(EXPECTED)) {
    await show("medium", { view, run: 5, x: 42, y: 22 });
    deepEqual(
      await explorer.colours(".whole", 90, 70),
      painted(view, MEDIUM, [0, 0], 90, 70),
      view,
    );
    deepEqual(await explorer.colours(".close-up", 48), painted(view, MEDIUM, [42, 22], 48), view);
  }
  for (const view of Object.keys(EXPECTED)) {
    await show("wide", { view, run: 5, x: 490, y: 472 });
    deepEqual(await explorer.colours(".close-up", 48), painted(view, WIDE, [490, 472], 48), view);
  }
});

test("a reduced board shows each overlay in its true proportion", async () => {
  const mean = (rows, at) =>
    rows.flat().reduce((sum, colour) => sum + parseInt(colour.slice(at, at + 2), 16), 0) /
    rows.flat().length;
  for (const view of Object.keys(EXPECTED)) {
    await show("wide", { view, run: 5 });
    // Cells that the overlay leaves alone show their block's shade, which is grey.
    const redLessBlue = (rows) => mean(rows, 1) - mean(rows, 5);
    const expected = redLessBlue(
      painted(view, WIDE, [0, 200], 2100, 40).concat(painted(view, WIDE, [0, 400], 2100, 20)),
    );
    ok(Math.abs(redLessBlue(await explorer.colours(".whole", 400, 100)) - expected) < 6, view);
  }
});

test("runs can be limited to one direction", async () => {
  await show("medium", { view: "mean_run" });
  await explorer.choose("runs", "vertical");
  const long = painted("occupancy", MEDIUM, [0, 0], 90, 70).flatMap((row, y) =>
    row.flatMap((_, x) => (runLength(MEDIUM, x, y, 0, 1) >= 10 ? [[x, y]] : [])),
  );
  deepEqual(await tinted(MEDIUM), long);
});

test("the witness squares and the edge layer are where the stats say", async () => {
  for (const view of ["largest_open_square", "largest_wall_square"]) {
    await show("small", { view });
    const { x, y, side } = stats("small").stats[view];
    const square = Array.from({ length: side * side }, (_, at) => [
      x + (at % side),
      y + Math.floor(at / side),
    ]);
    deepEqual(await tinted(SMALL), square);
  }
  await show("small", { view: "edge_contrast" });
  await page.fill("[aria-label=Layer]", "2");
  await explorer.settle();
  const ring = await tinted(SMALL);
  equal(ring.length, 28);
  ok(ring.every(([x, y]) => Math.min(x, y, 11 - x, 11 - y) === 2));
});

test("tiles are coloured by density, on one scale for every board", async () => {
  const greens = [];
  for (const title of ["solid.coil", "level7.coil", "level9.coil"]) {
    await show(title, { view: "tile_variance" });
    greens.push(parseInt((await explorer.colours(".whole", 1, 1, 0.9))[0][0].slice(3, 5), 16));
  }
  ok(greens[0] < 20 && greens[1] > 120 && greens[1] < 190 && greens[2] > 225, String(greens));
});

test("the deductions drawn are those of `daedal analyze`", async () => {
  const edgesIn = async (colour, { width, height }) => {
    const halves = await explorer.colours(".whole", 2 * width, 2 * height, 0);
    const ends = (x, y) => [
      [(x - 1) >> 1, (y - 1) >> 1],
      [x >> 1, y >> 1],
    ];
    return halves
      .flatMap((row, y) =>
        row.flatMap((found, x) => (found === colour && (x + y) % 2 ? String(ends(x, y)) : [])),
      )
      .sort();
  };
  const listed = (edges) => edges.map(String).sort();
  const { assignments, model } = JSON.parse(
    run("analyze made/small/level.board.gz --locate -f json"),
  );
  const assigned = (value) =>
    listed(assignments.filter((each) => each.edge && each.value === value).map(({ edge }) => edge));
  await show("small", { view: "rules" });
  deepEqual(
    [await edgesIn(BLUE, SMALL), await edgesIn(ORANGE, SMALL)],
    [assigned(true), assigned(false)],
  );
  await show("small", { view: "model" });
  ok(model.forced.length > 0 && model.excluded.length > 0);
  deepEqual(
    [await edgesIn(BLUE, SMALL), await edgesIn(ORANGE, SMALL)],
    [listed(model.forced), listed(model.excluded)],
  );
  await show("rooms.coil", { view: "cuts" });
  deepEqual(await edgesIn(BLUE, { width: 5, height: 2 }), ["1,1,2,1", "2,1,3,1"]);
  await show("wide", { view: "model" });
  match(await explorer.text("#explanation"), /not computed/);
});
