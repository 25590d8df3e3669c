// The app and the program give the same puzzle. Each command is the one that the screen offers.

import { deepEqual, equal, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inFolder, shell } from "../program.js";

const MAZES = [
  "",
  "shape=circle&level=2&seed=7&corridors=thick",
  "shape=hex&level=1&seed=it's+a+seed&algorithm=wilson&corridors=plain&marks=true",
  "shape=triangle&width=21&height=12&seed=3&braid=0.5&start_picture=-&goal_picture=-",
  "width=40&height=40&seed=123456789012&algorithm=kruskal&answer=true&corridors=solid",
  "weave=0.6&level=2&seed=4&floor_colour=%23fef3c7&bold_outline=true",
  "outline=heart&shape=hex&width=24&seed=5&black_ink=true",
  "mask_text=EMMA&seed=6",
];

/** @param {import("../chromium.test.js").Scenario} scenario */
export function agreement(scenario) {
  scenario("a maze is the program's, byte for byte", async (app) => {
    for (const settings of MAZES) {
      await app.go(`make?${settings}`);
      const own = await app.download("Download SVG");
      shell(await app.command());
      ok(own.equals(readFileSync(inFolder("maze.svg"))), settings);
      const paths = (/** @type {Buffer} */ svg) =>
        [...svg.toString().matchAll(/ d="([^"]*)"/g)].map((found) => found[1]);
      const shown = await app.page.$$eval(".sheet path", (all) =>
        all.map((path) => path.getAttribute("d")),
      );
      deepEqual(shown, paths(own), settings);
    }
  });

  scenario("a field is the program's", async (app) => {
    await app.page.addInitScript(() => (Math.random = () => 0));
    await app.go("lab");
    await app.click("Terrain");
    await app.command();
    await app.download("Save board.json");
    const flags = "-w 25 -H 25 -s 1 --density 22 --mud 18 --water 8 --min-distance 30";
    shell(`daedal field ${flags} -o expected.json`);
    equal(
      shell("daedal draw board.json -o a.svg; cat a.svg"),
      shell("daedal draw expected.json -o b.svg; cat b.svg"),
    );
  });

  scenario("a Coil board is the program's", async (app) => {
    for (const level of [1, 6, 17]) {
      await app.go(`play?game=coil&level=${level}`);
      const text = shell((await app.command()).split(" -o ")[0]);
      const [, width, board] = /x=(\d+)&y=\d+&board=(\S+)/.exec(text) ?? [];
      const open = [...board.matchAll(/\./g)].map(({ index }) => [
        index % +width,
        Math.floor(index / +width),
      ]);
      const shown = await app.page.$$eval(".coil .cell", (cells) =>
        cells.map((cell) =>
          ["x", "y"].map((axis) => Math.abs(Math.round(Number(cell.getAttribute(axis))))),
        ),
      );
      deepEqual(shown, open);
    }
  });

  scenario("a book is the program's, byte for byte", async (app) => {
    await app.go("make?as=book&shape=square,circle,coil&count=6&level=1-2&per_page=2");
    const own = await app.download("Download PDF");
    await app.download("Save plan");
    shell(`rm book.pdf; ${await app.command()}`);
    ok(own.equals(readFileSync(inFolder("book.pdf"))));
  });
}
