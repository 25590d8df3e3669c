import { equal, match } from "node:assert/strict";

/** @typedef {import("../app.js").App} App */

const isWon = (/** @type {App} */ app) => app.page.getByRole("alertdialog").isVisible();

/** Follows the solver's hints to the goal with the mouse. @param {App} app */
async function followHints(app) {
  for (let turn = 0; turn < 40 && !(await isWon(app)); turn++) {
    await app.press("h");
    const dots = await app.page.$$eval(".maze .hint", (all) =>
      all.map((dot) => dot.getBoundingClientRect().toJSON()),
    );
    for (const { x, y, width, height } of dots) {
      await app.page.mouse.click(x + width / 2, y + height / 2);
      // While a move is slow, a progress bar may lie over the next dot.
      await app.page.waitForFunction(() => !document.querySelector("[data-busy]"));
    }
    await app.settle();
  }
}

/** @param {import("../chromium.test.js").Scenario} scenario */
export function play(scenario) {
  scenario("a maze of every shape is won by following hints", async (app) => {
    for (const shape of ["square", "circle", "hex", "triangle", "square&weave=1"]) {
      await app.go(`play?game=maze&width=${shape === "circle" ? "" : 5}&height=4&shape=${shape}`);
      equal(await isWon(app), false);
      await followHints(app);
      match(await app.text(".win"), /You did it!/, shape);
    }
    await app.audit();
    await app.press("Enter");
    equal(await isWon(app), false);
  });

  scenario("keys move, undo takes back, and a reload loses nothing", async (app) => {
    await app.go("make?level=1");
    await app.click("Play");
    const steps = () => app.text(".score b");
    await app.press("ArrowUp");
    equal(await steps(), "0 steps");
    for (let turn = 0; turn < 3; turn++) {
      await app.press("h");
      const way = /go (\w)(\w+)/.exec(await app.text(".score")) ?? [];
      await app.press(`Arrow${way[1]?.toUpperCase()}${way[2]}`);
    }
    equal(await steps(), "3 steps");
    await app.click("Undo");
    await app.go("play");
    await app.reload();
    equal(await steps(), "2 steps");
    await app.audit();
    await app.click("Restart");
    equal(await steps(), "0 steps");
  });

  scenario("Coil is won by keyboard, and the level is remembered", async (app) => {
    await app.go("play");
    await app.choose("Coil");
    await app.press("h");
    await app.press("Enter");
    for (let turn = 0; turn < 20 && !(await isWon(app)); turn++) {
      await app.press("h");
      const way = /Slide (\w)(\w+?)You/.exec(await app.text(".score")) ?? [];
      await app.press(`Arrow${way[1]?.toUpperCase()}${way[2]}`);
    }
    await app.click("On to level 2");
    await app.go("play");
    await app.reload();
    match(await app.text(".score"), /^Level 2/);
    match(await app.text(".levels legend"), /1 of 36 won/);
    await app.audit();
  });
}
