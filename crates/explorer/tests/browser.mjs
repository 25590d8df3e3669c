// Running the program, and opening what it built in the system's Chromium.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PROGRAM = resolve(ROOT, process.env.DAEDAL ?? "target/debug/daedal");

/** Runs the program in a folder, and gives its standard output. */
export const daedal = (folder, args, input) =>
  execFileSync(PROGRAM, typeof args === "string" ? args.split(" ") : args, {
    cwd: folder,
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });

/** How long to wait for anything, in milliseconds. It is generous, for a machine under load. */
export const PATIENCE = 120_000;

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`these tests need ${names[0]} on the PATH`);
  return found;
}

export const launch = () =>
  chromium.launch({ executablePath: findProgram("chromium", "chromium-browser", "google-chrome") });

/** Run in the page, this waits until nothing is being loaded or drawn. */
export async function settled(patience) {
  const isBusy = () =>
    !document.querySelector("#count") ||
    document.querySelector("[aria-busy=true]") ||
    // Closing Play goes back in the history, which takes a moment.
    location.hash.includes("play=true") !== document.querySelector("#game").open;
  const widths = () => [...document.querySelectorAll(".stage")].map((it) => it.clientWidth).join();
  const deadline = Date.now() + patience;
  do {
    if (Date.now() > deadline) throw new Error("the page never settled");
    // A picture whose room has changed is drawn again in the second frame from now.
    const frames = globalThis.settledWidths === widths() ? 0 : 2;
    globalThis.settledWidths = widths();
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 2));
  } while (isBusy() || globalThis.settledWidths !== widths());
}

/** The settings of a phone with a screen of this size. */
export const phoneScreen = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** A page of the explorer, which notes all that it loads and everything that goes wrong. */
export class Explorer {
  static async in(browser, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    return new Explorer(page);
  }

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    this.requests = [];
    this.faults = [];
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => {
      this.requests.push(request.url());
      if (!/^(file|data|blob):/.test(request.url())) this.faults.push(`network: ${request.url()}`);
    });
  }

  /** Loads a site afresh, with these keys in its URL. */
  async open(site, state = {}) {
    // A query of its own keeps the browser from treating this as a jump within the page.
    const url = `${pathToFileURL(join(site, "index.html"))}?${Math.random()}#${new URLSearchParams(state)}`;
    this.requests = [];
    await this.page.goto(url);
    await this.settle();
  }

  /** Changes the URL of the page that is open, as its reader might. */
  async go(state) {
    const hash = `#${new URLSearchParams({ ...state, visit: Math.random() })}`;
    await this.page.evaluate((hash) => {
      const changed = new Promise((resolve) =>
        addEventListener("hashchange", resolve, { once: true }),
      );
      location.hash = hash;
      return changed.then(() => scrollTo(0, 0));
    }, hash);
    await this.settle();
  }

  /** Waits until nothing is being loaded or drawn. */
  settle() {
    return this.page.evaluate(settled, PATIENCE);
  }

  /** Presses Back or Forward, and waits until the page has followed. */
  async travel(steps) {
    await this.page.evaluate(async (steps) => {
      // Timers fire in order, so the page's delayed rewriting of its URL comes before this one.
      await new Promise((resolve) => setTimeout(resolve, 100));
      const arrived = new Promise((resolve) => addEventListener("popstate", () => resolve()));
      history.go(steps);
      return arrived;
    }, steps);
    await this.settle();
  }

  /** Whether an element is on the screen, with nothing over its middle. */
  isInSight(selector) {
    return this.page.$eval(selector, (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isOnScreen =
        left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
      return isOnScreen && element.contains(uppermost);
    });
  }

  /** Flicks fingers together, each from one place on the screen to another, as fast on any machine. */
  async touch(...strokes) {
    this.input ??= await this.page.context().newCDPSession(this.page);
    const steps = 6;
    const began = Date.now() / 1000;
    const send = (type, touchPoints, step) =>
      this.input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: began + step * 0.01,
      });
    for (let step = 0; step <= steps; step++) {
      const touchPoints = strokes.map(([from, to], id) => {
        const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
        return { id, x, y };
      });
      await send(step === 0 ? "touchStart" : "touchMove", touchPoints, step);
    }
    await send("touchEnd", [], steps + 1);
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    await this.settle();
  }

  async play() {
    await this.page.click("#play");
    await this.page.waitForSelector("#game-board:focus");
    await this.settle();
  }

  /** The tiles of a plane that have been loaded, as `column-row`. */
  tiles(plane) {
    const pattern = new RegExp(`/${plane}-(\\d+-\\d+)\\.js\\?`);
    return this.requests.flatMap((url) => pattern.exec(url)?.[1] ?? []).sort();
  }

  /** The close-up's first and last column and row, as printed on it. */
  async range() {
    return (await this.text(".close-up .range")).match(/\d+/g).map(Number);
  }

  /** The colour in each cell of a picture, as rows of `#rrggbb`; `at` is the place within a cell. */
  colours(picture, columns, rows = columns, at = 0.5) {
    return this.page.$eval(
      `${picture} canvas`,
      (canvas, [columns, rows, at]) => {
        const { width, height } = canvas;
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, width, height);
        const colour = (x, y) => {
          const first =
            4 *
            (Math.floor(((y + at) * height) / rows) * width +
              Math.floor(((x + at) * width) / columns));
          return `#${[0, 1, 2].map((index) => data[first + index].toString(16).padStart(2, "0")).join("")}`;
        };
        return Array.from({ length: rows }, (_, y) =>
          Array.from({ length: columns }, (_, x) => colour(x, y)),
        );
      },
      [columns, rows, at],
    );
  }

  /** The cells that the close-up shows, as rows of `.` and `X`. */
  async closeUp() {
    const [left, right, top, bottom] = await this.range();
    const symbol = (colour) => ({ "#ffffff": ".", "#111318": "X" })[colour] ?? "?";
    return (await this.colours(".close-up", right - left + 1, bottom - top + 1)).map((row) =>
      row.map(symbol).join(""),
    );
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  texts(selector) {
    return this.page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async choose(name, value) {
    await this.page.selectOption(`select[name=${name}]`, value);
    await this.settle();
  }

  async enter(label, value) {
    await this.page.fill(`input[aria-label="${label}"]`, String(value));
    await this.press("Enter");
  }

  /** The place on the screen that lies these shares across an element and down it. */
  async spot(selector, across, down) {
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    return [x + across * width, y + down * height];
  }

  async drag(selector, from, to) {
    const [start, end] = [await this.spot(selector, ...from), await this.spot(selector, ...to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 2 });
    await this.page.mouse.up();
    await this.settle();
  }
}
