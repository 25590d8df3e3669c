// A short pass in the system's Firefox, over what browsers are most likely to do differently.

import { deepEqual, equal, match } from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./program.js";
import { PATIENCE, loneFile, serve, settled } from "./site.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findProgram("firefox-esr", "firefox"),
  timeout: PATIENCE,
  defaultViewport: { width: 1280, height: 800 },
});
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE);
/** @type {string[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(String(error)));
page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

afterEach(async () => deepEqual([...faults.splice(0), await text(".problem")], [""]));
after(() => browser.close());

const settle = () => page.evaluate(settled, PATIENCE);
const text = (/** @type {string} */ selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent).join(" "));
const count = async (/** @type {string} */ selector) => (await page.$$(selector)).length;

/** @param {string} hash */
async function go(hash) {
  await page.evaluate((hash) => void (location.hash = hash), hash);
  await settle();
}

/** @param {string} words */
async function click(words) {
  await page.click(`button::-p-text(${words})`);
  await settle();
}

test("Firefox opens the served site on a maze", async () => {
  await page.goto(await serve());
  await settle();
  equal(await count(".sheet"), 1);
});

test("Firefox makes a book from the one file", async () => {
  await page.goto(loneFile());
  await go("make?as=book&count=2&level=1");
  match(await text(".reader"), /Page 1 of \d/);
  equal(
    await page.$eval(".reader img", (image) => image.decode().then(() => image.naturalWidth > 0)),
    true,
  );
});

test("Firefox draws in the lab, and runs Harris's experiment", async () => {
  await go("lab?with=astar&width=3&board=9o&from=0,1&to=2,1");
  await page.click("canvas");
  await settle();
  match(await text(".counts"), /Steps4/);
  await go("lab?experiment=harris");
  match(await text(".finding"), /1,000 of 1,000/);
});

test("Firefox solves a photograph", async () => {
  await go("solve");
  await click("Try an example");
  match(await text(".verdict"), /^Solved/);
  equal(await count(".route"), 1);
});

test("Firefox plays by keys", async () => {
  await go("play?game=maze&level=1");
  await page.keyboard.press("ArrowDown");
  await settle();
  equal(await text(".score b"), "1 step");
});
