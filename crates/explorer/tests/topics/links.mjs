import { deepEqual, equal, match, ok } from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { phoneScreen } from "../browser.mjs";
import {
  HOOK,
  build,
  entry,
  explorer,
  folder,
  indexOf,
  page,
  run,
  site,
  withPage,
  write,
} from "../collection.mjs";

const title = (reader = explorer) => reader.text("#title");
/** The keys in the URL, as a bookmark would keep them. */
const bookmark = () =>
  page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));

test("Back returns to the previous board, whatever else has changed", async () => {
  await explorer.open(site, { collection: "levels" });
  await page.click(".card[title='level2.coil']");
  await page.click(".card[title='level3.coil']");
  await explorer.click("#tab-guide");
  await explorer.travel(-1);
  equal(await title(), "level2.coil");
  await explorer.travel(-1);
  equal(await title(), "level1.coil");
  await explorer.travel(2);
  equal(await explorer.text(".card[aria-current] b"), "level3.coil");
});

test("Back closes Play, and closing Play leaves no step behind", async () => {
  await explorer.open(site, { board: entry("small").id });
  await explorer.click(".card[title='hook.coil']");
  await explorer.play();
  await explorer.travel(-1);
  ok(await page.isHidden("#game"));
  equal(await title(), "hook.coil");
  await explorer.travel(1);
  ok(await page.isVisible("#game"));
  await explorer.click("#game-close");
  await explorer.travel(-1);
  equal(await title(), "small");
  ok(await page.isHidden("#game"));
});

test("a bookmark of the default board opens it after a rebuild, or says that it is gone", async () => {
  write("growing/m.coil", HOOK);
  await explorer.open(build("growing site", ["growing"]));
  const link = await bookmark();
  write("growing/a.coil", HOOK);
  await explorer.open(build("growing site", ["growing"]), link);
  deepEqual([await title(), await explorer.text("#notices")], ["m.coil", ""]);
  rmSync(join(folder, "growing/m.coil"));
  await explorer.open(build("growing site", ["growing"]), link);
  match(await page.innerText("#notices"), /board in this link is not in this site/);
});

test("a filter that is unknown, or that would hide the linked board, is dropped with a word", async () => {
  await explorer.open(site, { collection: "nowhere" });
  match(await page.innerText("#notices"), /no collection “nowhere”/);
  await explorer.click("#next");
  equal(await explorer.text("#notices"), "");
  await explorer.go({ board: entry("small").id, kind: "maze", search: "hex" });
  equal(await title(), "small");
  match(await page.innerText("#notices"), /Kind “maze” would hide[^]*“hex” would hide/);
});

test("the puzzles of two studies are two collections, and a third moves no link", async () => {
  const study = (name, size) => {
    write(`${name}.toml`, `version = 1\nseeds = [1]\n[puzzle]\nkind = "coil"\nsize = ${size}`);
    run(`study ${name}.toml --puzzles -o studies/${name}`);
  };
  study("b", 5);
  study("c", 6);
  await explorer.open(build("studies site", ["studies"]), { size: "5×5" });
  const { board } = await bookmark();
  await explorer.go({});
  deepEqual(await explorer.texts("[name=collection] option"), [
    "All",
    "b/puzzles (1)",
    "c/puzzles (1)",
  ]);
  equal(new Set(await explorer.texts(".card b")).size, 2);
  study("a", 4);
  await explorer.open(build("another studies site", ["studies"]), { board });
  match(await explorer.text("#subtitle"), /5×5.*b\/puzzles/);
});

test("links of the first release open their boards and their close-ups", async () => {
  cpSync(new URL("../stored", import.meta.url), join(folder, "old"), { recursive: true });
  const [, second, third] = indexOf("old/site").entries.map(({ id }) => id);
  write("old/runs/b/puzzles/one.coil", "x=3&y=2&board=XXX...");
  const rebuilt = build("old/site", ["old/runs"]);
  await explorer.open(rebuilt, { board: second, collection: "puzzles" });
  deepEqual(await explorer.closeUp(), ["XX.", "..."]);
  await explorer.open(rebuilt, { board: third, beside: second, x: 2, y: 1, span: 2 });
  deepEqual(await explorer.texts(".whole figcaption"), ["two.coil", "one.coil (c/puzzles)"]);
  deepEqual(await explorer.range(), [2, 3, 1, 2]);
});

test("the folder of the built-in study harris opens, with a title for each maze", async () => {
  run("study harris --runs 3 -o harris");
  await explorer.open(build("harris site", ["harris"]), { tab: "sensitivity" });
  equal(new Set(await explorer.texts(".card b")).size, 12);
  match(await explorer.text("#tab"), /4 recipes/);
});

test("a reload shows a rebuilt site, though its host lets everything be cached", async () => {
  write("served/a.coil", HOOK);
  const served = build("served site", ["served"]);
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const type = { html: "text/html", css: "text/css", js: "text/javascript", png: "image/png" };
    response.writeHead(200, {
      "content-type": type[pathname.split(".").pop()],
      "cache-control": "max-age=3600",
    });
    response.end(readFileSync(join(served, pathname)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const home = `http://127.0.0.1:${server.address().port}/`;
  const thumbnailIsWide = (width) => document.querySelector(".card img").naturalWidth === width;
  await withPage({}, async (reader) => {
    await reader.page.goto(`${home}index.html`);
    await reader.settle();
    await reader.page.waitForFunction(thumbnailIsWide, 3);
    write("served/a.coil", "x=2&y=2&board=...X");
    write("served/b.coil", HOOK);
    build("served site", ["served"]);
    await reader.page.reload();
    await reader.settle();
    equal(await reader.text("#count"), "2 of 2 boards");
    deepEqual(await reader.closeUp(), ["..", ".X"]);
    await reader.page.waitForFunction(thumbnailIsWide, 2);
    reader.faults = reader.faults.filter((fault) => !fault.startsWith(`network: ${home}`));
  }).finally(() => server.close());
});

test("a link to a board far down the list shows and marks its card", async () => {
  for (const screen of [{}, phoneScreen(390, 844)]) {
    await withPage(screen, async (reader) => {
      await reader.open(site, { collection: "levels", board: entry("level71.coil").id });
      equal(await reader.text(".card[aria-current] b"), "level71.coil");
      ok(await reader.isInSight(".card[aria-current]"));
    });
  }
});
