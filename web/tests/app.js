// The app in Chromium, driven by the labels that a user sees.

import { deepEqual, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { findProgram, inFolder } from "./program.js";
import { PATIENCE, seedRandom, settled } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {[number, number]} Pair */

export const launch = () =>
  chromium.launch({ executablePath: findProgram("chromium", "chromium-browser", "google-chrome") });

/** @param {number} width @param {number} height */
export const phoneScreen = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** One tab, which notes all that it loads and everything that goes wrong. */
export class App {
  /** @type {string[]} */ requests = [];
  /** @type {string[]} */ faults = [];

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string} url
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  static async in(browser, url, options = {}) {
    const viewport = { width: 1280, height: 800 };
    const offline = url.startsWith("file:");
    const page = await browser.newPage({
      viewport,
      offline,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    await page.addInitScript(seedRandom);
    return new App(page, url);
  }

  /** @param {Page} page @param {string} url */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => {
      if (/^(data|blob):/.test(request.url())) return;
      this.requests.push(request.url());
      const isOwn = request.url().startsWith(url) && request.method() === "GET";
      if (!isOwn) this.faults.push(`network: ${request.url()}`);
    });
  }

  settle() {
    return this.page.evaluate(settled, PATIENCE);
  }

  /** Follows a link into the app. @param {string} hash */
  async go(hash) {
    await this.page.goto(`${this.url}#${hash}`);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async back() {
    await this.page.goBack();
    await this.settle();
  }

  /** Presses a button. @param {string} name */
  async click(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  /** [click], with a finger. The browser makes a click of it only afterwards. @param {string} name */
  async tap(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    const tapped = await button.evaluateHandle((button) => {
      const tapped = { isClick: false };
      button.addEventListener("click", () => (tapped.isClick = true));
      return tapped;
    });
    await button.tap();
    await this.page.waitForFunction((tapped) => tapped.isClick, tapped);
    await this.settle();
  }

  /** Chooses an option, or flips a switch. @param {string} label */
  async choose(label) {
    await this.page.getByLabel(label, { exact: true }).and(this.page.locator("input")).click();
    await this.settle();
  }

  /** @param {string} label @param {string} text */
  async fill(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.settle();
  }

  /** @param {string} title */
  async unfold(title) {
    const closed = this.page.locator("details:not([open]) > summary", { hasText: title });
    if (await closed.count()) await closed.click();
    await this.settle();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Gives a file of the test's folder to the input of this name. @param {string} input @param {string} file */
  async upload(input, file) {
    await this.page.setInputFiles(`input[name=${input}]`, inFolder(file));
    await this.settle();
  }

  /** Presses a button, and saves what it downloads in the test's folder. @param {string} button */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    const path = inFolder(download.suggestedFilename());
    await download.saveAs(path);
    return readFileSync(path);
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.page.locator(selector).allTextContents()).join("\n");
  }

  /** The command that the screen offers. */
  async command() {
    await this.unfold("The same as a command");
    return this.text(".fold .copyable code");
  }

  /** The place on the screen that lies these shares across an element and down it. @param {string} selector @param {Pair} shares @returns {Promise<Pair>} */
  async spot(selector, [across, down]) {
    const box = await this.page.locator(selector).first().boundingBox();
    ok(box, selector);
    return [box.x + across * box.width, box.y + down * box.height];
  }

  /** @param {Pair} from @param {Pair} to */
  async drag(from, to = from) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 3 });
    await this.page.mouse.up();
    await this.settle();
  }

  /** [drag], with a finger, and as quick a flick on every machine. @param {Pair} from @param {Pair} to */
  async swipe(from, to) {
    const input = await this.page.context().newCDPSession(this.page);
    const began = Date.now() / 1000;
    const timeOf = (/** @type {number} */ step) => began + step * 0.01;
    for (let step = 0; step <= 4; step++) {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / 4);
      await input.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
        timestamp: timeOf(step),
      });
    }
    await input.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timeOf(5),
    });
    await this.settle();
  }

  /** Fails on any serious finding of axe, and on a page that is wider than the screen. */
  async audit() {
    if (await this.page.evaluate("typeof axe === 'undefined'"))
      await this.page.evaluate(axe.source);
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await this.page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    ok(width <= (this.page.viewportSize()?.width ?? 0), `the page is ${width} px wide`);
  }
}
