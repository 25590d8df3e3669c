// A short pass in the system's Firefox, over what browsers are most likely to do differently.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { PATIENCE, daedal, findProgram, settled } from "./browser.mjs";

const HOOK = "x=3&y=2&board=X.....";
const folder = mkdtempSync(join(tmpdir(), "daedal-explorer-"));
const downloads = join(folder, "downloads");
mkdirSync(downloads);
writeFileSync(join(folder, "a.coil"), HOOK);
daedal(folder, "coil -w 200 -H 150 -s 1 -o b.coil");
daedal(folder, "maze -w 6 -H 6 -s 1 --shape hex -o c.json");
daedal(folder, "explore a.coil b.coil c.json -o site");

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findProgram("firefox-esr", "firefox"),
  timeout: PATIENCE,
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
});
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE);
const faults = [];
page.on("pageerror", (error) => faults.push(String(error)));

afterEach(async () => deepEqual([...faults.splice(0), await text("#problems")], [""]));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

const settle = () => page.evaluate(settled, PATIENCE);
const text = (selector) => page.$eval(selector, (element) => element.textContent);

async function open(state) {
  const address = pathToFileURL(join(folder, "site/index.html"));
  await page.goto(`${address}?${Math.random()}#${new URLSearchParams(state)}`);
  await settle();
}

async function click(selector) {
  await page.click(selector);
  await settle();
}

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settle();
}

async function enter(label, value) {
  await page.$eval(`[aria-label='${label}']`, (input) => (input.focus(), input.select()));
  await press(...String(value), "Enter");
}

async function back() {
  await page.evaluate(
    () => new Promise((resolve) => (addEventListener("popstate", () => resolve()), history.back())),
  );
  await settle();
}

test("Firefox shows a typed cell, exactly and marked", async () => {
  await open({ search: "b.coil" });
  await enter("Close-up x", 123);
  await enter("Close-up y", 45);
  await enter("Close-up size", 9);
  equal(await text(".close-up .range"), "x 119–127 · y 41–49");
  equal(await text(".close-up .coordinates"), "x 123, y 45");
  const middleRow = await page.$eval(".close-up canvas", (canvas) => {
    const side = canvas.width / 9;
    const red = (x) =>
      canvas.getContext("2d").getImageData((x + 0.5) * side, 4.5 * side, 1, 1).data[0];
    return Array.from({ length: 9 }, (_, x) => (red(x) > 128 ? "." : "X")).join("");
  });
  const cells = readFileSync(join(folder, "b.coil"), "utf8").split("board=")[1];
  equal(middleRow, cells.substr(45 * 200 + 119, 9));
});

test("Firefox builds every tab, and goes back through boards and Play", async () => {
  await open({});
  await click(".card[title='c.json']");
  for (const tab of ["stats", "record", "notes", "compare", "sensitivity", "builder", "guide"]) {
    await click(`#tab-${tab}`);
    ok((await text("#tab")).length > 50, tab);
  }
  await click("#play");
  await back();
  equal(await page.$eval("#game", (dialog) => dialog.open), false);
  await back();
  equal(await text("#title"), "a.coil");
  await open({ board: "0123456789ab" });
  match(await text("#notices"), /not in this site/);
});

test("Firefox saves a file, and stays on the page", async () => {
  await open({ tab: "notes" });
  await click("#tab a");
  const file = join(downloads, "board.coil");
  const saved = () => (existsSync(file) ? readFileSync(file, "utf8") : "");
  for (const deadline = Date.now() + PATIENCE; !saved() && Date.now() < deadline;) await pause(50);
  equal(saved(), HOOK);
  equal(await text("#title"), "a.coil");
});

test("Firefox plays Coil on a low screen, with keys that outlast Copy", async () => {
  await page.setViewport({ width: 844, height: 390 });
  await open({});
  await click("#play");
  await page.waitForFunction(() => document.querySelector("#game-status").textContent);
  await press("Enter", "d", "s", "a");
  equal(await text("#game-status"), "Solved in 3 slides!");
  ok(await page.$eval("#game", (dialog) => dialog.scrollHeight <= dialog.clientHeight));
  await click("#game-result button");
  await press("u");
  equal(await text("#game-status"), "2 cells left.");
  await press("Escape");
  equal(await page.$eval("#game", (dialog) => dialog.open), false);
});
