// How quickly the served app follows its user, with the processor slowed four times.
// Chromium slows only the page's own thread, so the worker's time is multiplied here.
// The threads that paint are not slowed; on most devices a graphics card does their work.

import { App, launch } from "./app.js";
import { serve } from "./site.js";

const SLOWDOWN = 4;

const browser = await launch();
const app = await App.in(browser, await serve());
await app.page.addInitScript(() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
    const note = (/** @type {MessageEvent} */ { data }) =>
      performance.mark("answered", { detail: data.took });
    this.addEventListener("message", note, { once: true });
    Reflect.apply(post, this, [message]);
  };
});
await app.go("make");
// The worker times itself, since the page would also count its own, slowed, wait to take the reply.
await app.page.workers()[0].evaluate(() => {
  const { onmessage: answer, postMessage: post } = self;
  self.onmessage = (event) => {
    const began = performance.now();
    self.postMessage = (reply) => post({ ...reply, took: performance.now() - began });
    answer?.call(self, event);
  };
});
const session = await app.page.context().newCDPSession(app.page);

/** @param {string} what @param {number[]} times */
function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) =>
    sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`);
}

await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
for (const look of ["plain", "rounded"]) {
  await app.go(`make?width=40&height=40&corridors=${look}`);
  const previews = await app.page.evaluate(async (slowdown) => {
    /** When the frame that is being prepared reaches the screen. @returns {Promise<number>} */
    const whenShown = () =>
      new Promise((resolve) => {
        // The browser tells that only of text, so a letter joins the frame.
        const letter = Object.assign(document.createElement("p"), { textContent: "x" });
        letter.style.cssText = "position: fixed; top: 0; contain: content";
        letter.setAttribute("elementtiming", "");
        document.body.append(letter);
        new PerformanceObserver((entries, observer) => {
          observer.disconnect();
          letter.remove();
          resolve(entries.getEntries()[0].startTime);
        }).observe({ type: "element" });
      });
    const pause = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    const times = [];
    for (let turn = 0; turn < 21; turn++) {
      await pause(500);
      const drawn = /** @type {Element} */ (document.querySelector(".sheet .drawn"));
      const changed = new Promise((resolve) =>
        new MutationObserver(resolve).observe(drawn, { childList: true }),
      );
      const began = performance.now();
      /** @type {HTMLElement} */ (document.querySelector(".stage .primary")).click();
      await changed;
      const shown = whenShown();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const { detail: inWorker } = /** @type {PerformanceMark} */ (
        performance.getEntriesByName("answered").at(-1)
      );
      const since = (/** @type {number} */ time) => time - began + (slowdown - 1) * inWorker;
      times.push({ frame: since(performance.now()), screen: since(await shown), inWorker });
    }
    return times;
  }, SLOWDOWN);
  const what = `from a click to a new ${look} 40×40 maze`;
  report(
    `${what}, in the page's frame`,
    previews.map(({ frame }) => frame),
  );
  report(
    `${what}, on the screen`,
    previews.map(({ screen }) => screen),
  );
  report(
    "  of which in the worker",
    previews.map(({ inWorker }) => SLOWDOWN * inWorker),
  );
}

await app.go("lab?width=100&board=10000o&from=5,5&to=94,94");
await app.page.getByRole("button", { name: "Play", exact: true }).click();
const frames = await app.page.evaluate(async () => {
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  while (document.querySelector("[aria-label=Pause]")) {
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
});
report("between frames of two searches on 100×100", frames);
await browser.close();
