// The boards that the tests look at, and the site that shows them.

import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, afterEach } from "node:test";
import { deepEqual } from "node:assert/strict";
import { gunzipSync, gzipSync } from "node:zlib";
import { Explorer, daedal, launch } from "./browser.mjs";

export const folder = mkdtempSync(join(tmpdir(), "daedal-explorer-"));
export const run = (args, input) => daedal(folder, args, input);
export const read = (name) => readFileSync(join(folder, name), "utf8");
const unpack = (name) => gunzipSync(readFileSync(join(folder, name))).toString();

export function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

/** A board as the tests know it, with none of the page's code. */
export function parse(line) {
  const [, width, height, cells] = /x=(\d+)&y=(\d+)&board=([.X]*)/.exec(line);
  const board = { width: Number(width), height: Number(height) };
  board.has = (x, y) => x >= 0 && y >= 0 && x < board.width && y < board.height;
  board.isOpen = (x, y) => board.has(x, y) && cells[y * board.width + x] === ".";
  board.rows = (x, y, span) =>
    Array.from({ length: span }, (_, row) => cells.substr((y + row) * board.width + x, span));
  return board;
}

/** Each cell's place in the order of a solution, from 0; −1 for a wall. */
export function visitOrder(board, line) {
  const [, startX, startY, path] = /x=(\d+)&y=(\d+)&path=(\w*)/.exec(line);
  const places = new Int32Array(board.width * board.height).fill(-1);
  let [x, y, length] = [Number(startX), Number(startY), 1];
  places[y * board.width + x] = 0;
  for (const letter of path) {
    const [dx, dy] = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] }[letter];
    while (board.isOpen(x + dx, y + dy) && places[(y + dy) * board.width + x + dx] < 0) {
      [x, y] = [x + dx, y + dy];
      places[y * board.width + x] = length++;
    }
  }
  const start = [Number(startX), Number(startY)];
  return { length, start, finish: [x, y], at: (x, y) => places[y * board.width + x] };
}

function specimen(name, flags) {
  run(`coil ${flags} -o made/${name}/`);
  const board = parse(unpack(`made/${name}/level.board.gz`));
  return { ...board, order: visitOrder(board, unpack(`made/${name}/level.solution.gz`)) };
}

export const HOOK = "x=3&y=2&board=X.....";
export const HOSTILE = "<img src=x onerror=alert(1)>";
export const LEVELS = 100;

for (let level = 1; level <= LEVELS; level++) {
  const walls = level % 9;
  write(
    `plain/levels/level${level}.coil`,
    `x=5&y=${2 + (level % 3)}&board=${"X".repeat(walls).padEnd(5 * (2 + (level % 3)), ".")}`,
  );
}
write("plain/odd/hook.coil", HOOK);
write("plain/odd/hook.solution", "x=1&y=0&path=RDL");
write("plain/odd/twin.coil", HOOK);
write("plain/odd/twin.solution", "x=1&y=0&path=DR");
write("plain/odd/solid.coil", "x=2&y=2&board=XXXX");
write("plain/odd/rooms.coil", "x=5&y=2&board=..X.......");
write(`plain/odd/${HOSTILE}.coil`, HOOK);
write("plain/strip.coil", `x=3000&y=3&board=${"..X....".repeat(1286).slice(0, 9000)}`);
write("plain/odd/broken.coil", "x=9&y=9&board=..");

/** A record as coil-levels writes one. */
export const ARCHIVED = `{"schemaVersion":1,"title":"archived </script><b>bold</b>","source":"coil-levels",
"boardSha256":"${createHash("sha256").update(HOOK).digest("hex")}","validation":"replayed elsewhere",
"options":{"picker":"rnd99"},"generationSeconds":8.0E-06,"stats":{"openCells":5}}`;
write("plain/archive/one/stats.json", ARCHIVED);
write("plain/archive/one/level.board.gz", gzipSync(HOOK));

/** Wider than the page paints whole, and two tiles high. */
export const WIDE = specimen("wide", "-w 2100 -H 520 -s 1 --loops 1");
export const MEDIUM = specimen("medium", "-w 90 -H 70 -s 3 --picker len23");
export const SMALL = specimen("small", "-w 12 -H 12 -s 5");

mkdirSync(join(folder, "mazes"));
run("maze -w 5 -H 4 -s 1 -o mazes/square.json");
run("maze -w 5 -H 4 -s 1 --shape hex -o mazes/hex.json");
run("maze -H 4 -s 1 --shape circle -o mazes/circle.json");
write("mazes/posts.txt", "+--+--+\n      |\n+--+  +\n|      \n+--+--+\n");
write("mazes/field.txt", "S..\nXX.\nG..\n");
write("mazes/blocked.txt", "S..\nXXX\nG..\n");

write(
  "study.toml",
  `version = 1
seeds = [1, 2, 3]
[puzzle]
kind = "coil"
size = 30
[[variant]]
name = "tweak-{picker}"
picker = ["first", "last", "len23"]
[[variant]]
name = "seg-last-{segpicker}"
picker = "last"
segpicker = ["First", "Longest"]
`,
);
run("study study.toml -o survey");

/** Builds a site, and gives its folder. */
export function build(name, paths) {
  run(["explore", ...paths, "-o", name]);
  return join(folder, name);
}

export const site = build("some folder/site", ["plain", "made", "mazes", "survey"]);
export const indexOf = (name) =>
  JSON.parse(read(`${name}/explorer/index.js`).slice("daedal(".length, -");\n".length));
export const index = indexOf("some folder/site");
export const entry = (title) => index.entries.find((each) => each.title === title);
export const value = (each, measure) => each.values[index.measures.indexOf(measure)];
export const stats = (title) =>
  JSON.parse(read(`some folder/site/explorer/boards/${entry(title).id}/stats.json`));

export const browser = await launch();
export const explorer = await Explorer.in(browser, {
  permissions: ["clipboard-read", "clipboard-write"],
});
export const { page } = explorer;

/** Shows a board in the page that is open, or else opens the page. */
export function show(title, state = {}) {
  const all = { ...(title && { board: entry(title).id }), ...state };
  return page.url().includes("some%20folder") ? explorer.go(all) : explorer.open(site, all);
}

/** Runs `use` on a page of its own, with these settings. */
export async function withPage(options, use) {
  const other = await Explorer.in(browser, options);
  try {
    await use(other);
    deepEqual(other.faults, []);
  } finally {
    await other.page.close();
  }
}

afterEach(() => deepEqual(explorer.faults.splice(0), []));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
