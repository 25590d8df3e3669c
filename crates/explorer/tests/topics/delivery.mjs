import { deepEqual, equal, match, ok } from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { Explorer } from "../browser.mjs";
import {
  HOSTILE,
  browser,
  build,
  entry,
  explorer,
  folder,
  index,
  page,
  show,
  site,
} from "../collection.mjs";

const records = () => explorer.requests.filter((url) => url.includes("record.js"));

test("only the index and the selected record are loaded, and records are not kept", async () => {
  await explorer.open(site, { board: entry("hook.coil").id });
  equal(records().length, 1);
  ok(JSON.stringify(index.entries).length < 600 * index.entries.length);
  await show("medium");
  await show("hook.coil");
  equal(records().length, 3);
  equal(await page.locator("script[src]").count(), 1);
});

test("it works from a sub-path of a static host, where a late record loses to a newer one", async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace("/deep/down/", "");
    if (path === `explorer/boards/${entry("medium").id}/record.js`) await released;
    const type = { html: "text/html", css: "text/css", js: "text/javascript" }[
      path.split(".").pop()
    ];
    response
      .writeHead(200, { "content-type": type ?? "image/png" })
      .end(readFileSync(join(site, path)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const home = `http://127.0.0.1:${server.address().port}/deep/down/`;
  const hosted = await Explorer.in(browser);
  try {
    await hosted.page.goto(`${home}index.html#source=made&board=${entry("wide").id}`);
    await hosted.settle();
    await hosted.page.click(".card[title=medium]");
    await hosted.click(".card[title=small]");
    release();
    await hosted.page.waitForFunction(() => document.querySelectorAll("script[src]").length === 1);
    await hosted.settle();
    equal(await hosted.text("#title"), "small");
    equal(await hosted.text("#subtitle"), "coil · 12×12 · made");
    deepEqual(await hosted.range(), [0, 11, 0, 11]);
    deepEqual(
      hosted.faults.filter((fault) => !fault.startsWith(`network: ${home}`)),
      [],
    );
  } finally {
    await hosted.page.close();
    server.close();
  }
});

test("the URL keeps the view", async () => {
  await show("medium");
  await page.fill("[type=search]", "med");
  await explorer.choose("sort", "occupancy");
  await explorer.click("[data-view=mean_run]");
  await page.fill("[aria-label='Shortest run shown']", "7");
  await explorer.enter("Close-up size", 20);
  await explorer.enter("Close-up x", 11);
  await explorer.click("#tab-compare");
  await page.waitForURL(/tab=compare/);
  const seen = async () => [await page.innerText("body"), await explorer.colours(".close-up", 20)];
  const before = await seen();
  await page.reload();
  await explorer.settle();
  deepEqual(await seen(), before);
  equal(await page.inputValue("[aria-label='Close-up x']"), "11");
  equal(await page.inputValue("[type=search]"), "med");
  equal(await page.inputValue("[name=sort]"), "occupancy");
});

test("bad values in the URL are clamped or ignored", async () => {
  const nonsense = ["source", "sort", "tab", "up", "runs", "beside", "theme", "measure", "y"];
  const state = Object.fromEntries(nonsense.map((key) => [key, "__proto__"]));
  await show("medium", { ...state, x: 1e99, span: 10.2, run: -5, view: "mean_run" });
  deepEqual(await explorer.range(), [80, 89, 30, 39]);
  match(await explorer.text("#explanation"), /2 cells/);
  equal(await explorer.text("[role=tab][aria-selected=true]"), "Creation");
  await show(null, { board: "../..", view: "constructor", span: 0 });
  match(await explorer.text("#position"), /^1 of/);
  equal(await explorer.text("#views [aria-pressed=true]"), "Board");
});

test("names and records are shown as text", async () => {
  for (const title of [`${HOSTILE}.coil`, "archived </script><b>bold</b>"]) {
    for (const tab of ["record", "compare"]) {
      await show(title, { tab });
      equal(await explorer.text("#title"), title);
      equal(await explorer.text(".card[aria-current] b"), title);
      equal(await page.locator("img[onerror], b:text-is('bold')").count(), 0);
    }
  }
});

test("a solution that fails its replay is reported", async () => {
  await show("twin.coil");
  match(await explorer.text("#problems"), /twin.*does not replay/);
  await show("hook.coil");
  equal(await explorer.text("#problems"), "");
});

test("a record that is missing or damaged is reported, and browsing goes on", async () => {
  const damaged = build("damaged", ["made/medium", "made/small", "plain/odd/hook.coil"]);
  const record = (title) => join(folder, "damaged/explorer/boards", entry(title).id, "record.js");
  rmSync(record("medium"));
  writeFileSync(
    record("small"),
    readFileSync(record("small"), "utf8").replace(/("cells-0-0":"....)..../, "$1AAAA"),
  );
  await explorer.open(damaged, { board: entry("medium").id });
  match(await explorer.text("#problems"), /record\.js could not be loaded/);
  ok(await page.isHidden("#viewer"));
  match(explorer.faults.pop(), /ERR_FILE_NOT_FOUND/);
  await explorer.click("#next");
  match(await explorer.text("#problems"), /small is damaged/);
  await explorer.click(".card[title='hook.coil']");
  equal(await explorer.text("#problems"), "");
  ok(await page.isVisible("#viewer"));
});

test("it follows the system's theme unless told otherwise", async () => {
  const isDark = () =>
    page.$eval("body", (body) => getComputedStyle(body).backgroundColor !== "rgb(255, 255, 255)");
  await show("hook.coil");
  equal(await isDark(), false);
  await page.emulateMedia({ colorScheme: "dark" });
  equal(await isDark(), true);
  await explorer.click("#theme");
  equal(await isDark(), false);
  await page.emulateMedia({ colorScheme: "light" });
});

test("the demonstration collection has every kind, and a survey", async () => {
  await explorer.open(build("demonstration", []), { tab: "sensitivity" });
  deepEqual(
    (await explorer.texts("[name=kind] option")).map((text) => text.split(" ")[0]),
    ["All", "coil", "field", "maze"],
  );
  match(await explorer.text("#tab"), /12 recipes at 100×100/);
});

test(
  "the real levels can be browsed",
  { skip: !process.env.DAEDAL_DATA && "DAEDAL_DATA is unset" },
  async () => {
    const levels = join(process.env.DAEDAL_DATA, "coil");
    await explorer.open(build("real", [levels]), { sort: "cells", descending: true, x: 0, y: 0 });
    equal(await explorer.text("#count"), "82 of 82 boards");
    const largest = readFileSync(join(levels, "generated/2000x2000.txt"), "utf8").split(
      "board=",
    )[1];
    deepEqual(
      await explorer.closeUp(),
      Array.from({ length: 48 }, (_, y) => largest.substr(2000 * y, 48)),
    );
    await explorer.go({ collection: "levels" });
    await explorer.press("ArrowRight", "ArrowRight");
    equal(await explorer.text("#title"), "0005.txt");
  },
);
