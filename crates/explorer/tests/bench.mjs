// The explorer at full size: 5,000 boards and one of 10,000×10,000.
//
//     DAEDAL=target/release/daedal npm run bench -- [BOARDS] [SIDE]
//
// Each figure stands beside its aim. The run fails only if the page shows something wrong.

import { deepEqual, equal } from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Explorer, daedal, launch } from "./browser.mjs";

const [BOARDS = 5000, SIDE = 10_000] = process.argv.slice(2).map(Number);
const PICKERS = ["rnd99", "first", "last", "len23", "sz2-3"];
const REPEATS = 5;

const folder = mkdtempSync(join(tmpdir(), "daedal-explorer-"));
const site = join(folder, "site");
const report = (what, figure) => console.log(`${what.padEnd(46)} ${figure}`);

function timed(what, args) {
  const began = performance.now();
  const output = daedal(folder, args);
  report(what, `${((performance.now() - began) / 1000).toFixed(1)} s`);
  return output;
}

function build(what) {
  const { built, kept, skipped } = JSON.parse(
    timed(what, "explore many/puzzles more -o site -f json"),
  );
  report("", `${built} built, ${kept} unchanged, ${skipped.length} skipped`);
  return { built, skipped: skipped.length };
}

/** Reports the median of several runs of `measure`, which gives milliseconds. */
async function against(aim, what, measure) {
  const times = [];
  for (let run = 0; run < REPEATS; run++) times.push(await measure(run));
  const median = times.sort((a, b) => a - b)[REPEATS >> 1];
  report(what, `${median.toFixed(0)} ms, ${(median / aim).toFixed(2)} of the aim of ${aim} ms`);
}

function makeBoards() {
  const runs = Math.ceil(BOARDS / PICKERS.length);
  const study = `version = 1\nruns = ${runs}\n[puzzle]\nkind = "coil"\nsize = 24\npicker = ${JSON.stringify(PICKERS)}`;
  writeFileSync(join(folder, "study.toml"), study);
  timed(`make ${BOARDS} boards of 24×24`, "study study.toml --puzzles -o many");
  timed(`make one of ${SIDE}×${SIDE}`, `coil -w ${SIDE} -H ${SIDE} -s 1 -o more/huge/`);
}

function buildSites() {
  build("build the site");
  daedal(folder, "coil -w 30 -H 30 -s 1 -o more/added.coil");
  writeFileSync(join(folder, "more/broken.coil"), "x=9&y=9&board=..");
  deepEqual(build("build again, with one more and one unreadable"), { built: 1, skipped: 1 });
}

async function timePage(explorer) {
  const { page } = explorer;
  const painted = () =>
    page.evaluate(
      () =>
        new Promise((done) =>
          requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
        ),
    );
  const opening = (state) => () => explorer.open(site, state).then(painted);
  /** From the event to the frame that shows the new list. */
  const change = (selector, values, event) => async (run) => {
    await explorer.settle();
    await painted();
    return page.$eval(
      selector,
      (control, [value, event]) => {
        const began = performance.now();
        control.value = value;
        control.dispatchEvent(new Event(event));
        return new Promise((done) =>
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - began))),
        );
      },
      [values[run % values.length], event],
    );
  };
  await against(1000, "open on the largest board", opening({ sort: "cells", descending: true }));
  await against(1000, "open on the first board", opening({}));
  await against(100, "filter", change("[name=size]", ["24×24", ""], "change"));
  await against(100, "sort", change("[name=sort]", ["mean_run", "name"], "change"));
  await against(100, "search", change("[type=search]", ["last", "len23", ""], "input"));
  await explorer.go({ tab: "compare" });
  await against(100, "filter, with the plot open", change("[name=size]", ["24×24", ""], "change"));
}

async function checkCloseUps(explorer) {
  const text = gunzipSync(readFileSync(join(folder, "more/huge/level.board.gz")));
  const cells = text.subarray(text.indexOf("board=") + "board=".length);
  const [last, seam] = [SIDE - 48, 512 * (SIDE >> 10) - 20];
  for (const [x, y] of [
    [0, 0],
    [last, 0],
    [0, last],
    [last, last],
    [seam, seam],
  ]) {
    await explorer.open(site, { search: "huge", x, y });
    const row = (_, down) => String(cells.subarray((y + down) * SIDE + x).subarray(0, 48));
    deepEqual(await explorer.closeUp(), Array.from({ length: 48 }, row));
    const touched = (at) => ((at + 47) >> 9) - (at >> 9) + 1;
    equal(explorer.tiles("cells").length, touched(x) * touched(y));
    report(
      `close-up at ${x},${y}`,
      `exact, from ${touched(x) * touched(y)} of ${Math.ceil(SIDE / 512) ** 2} tiles`,
    );
  }
}

const browser = await launch();
try {
  makeBoards();
  buildSites();
  const explorer = await Explorer.in(browser);
  await timePage(explorer);
  await checkCloseUps(explorer);
  deepEqual(explorer.faults, []);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
