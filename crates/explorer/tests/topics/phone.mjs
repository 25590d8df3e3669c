import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { phoneScreen } from "../browser.mjs";
import { entry, site, withPage } from "../collection.mjs";

const UPRIGHT = phoneScreen(360, 740);
const SIDEWAYS = phoneScreen(844, 390);
const TABS = ["creation", "stats", "record", "notes", "compare", "sensitivity", "builder", "guide"];

test("on a phone nothing overflows", () =>
  withPage(UPRIGHT, async (phone) => {
    await phone.open(site);
    for (const tab of TABS) {
      await phone.go({ board: entry("medium").id, view: "mean_run", tab });
      equal(await phone.page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
    }
  }));

test("over a picture, one finger scrolls the page or drags sideways, and two zoom", () =>
  withPage(UPRIGHT, async (phone) => {
    const { page } = phone;
    const scroll = () => page.evaluate(() => scrollY);
    /** Opens the page afresh, which ends any fling, and gives places on a picture. */
    async function begin(picture) {
      await phone.open(site, { board: entry("medium").id, x: 30, y: 20, span: 20 });
      await page.$eval(picture, (figure) => figure.scrollIntoView({ block: "center" }));
      return (across, down) => phone.spot(`${picture} canvas`, across, down);
    }

    for (const picture of [".whole", ".close-up"]) {
      const at = await begin(picture);
      const before = await scroll();
      await phone.touch([await at(0.5, 0.9), await at(0.5, 0.1)]);
      await page.waitForFunction((before) => scrollY > before + 50, before);
      deepEqual(await phone.range(), [30, 49, 20, 39]);
    }

    const at = await begin(".close-up");
    const before = await scroll();
    await phone.touch(
      [await at(0.4, 0.5), await at(0.3, 0.5)],
      [await at(0.6, 0.5), await at(0.7, 0.5)],
    );
    deepEqual(await phone.range(), [35, 44, 25, 34]);
    await phone.touch(
      [await at(0.3, 0.7), await at(0.3, 0.3)],
      [await at(0.7, 0.7), await at(0.7, 0.3)],
    );
    deepEqual(await phone.range(), [35, 44, 29, 38]);
    await phone.touch([await at(0.8, 0.5), await at(0.3, 0.5)]);
    deepEqual(await phone.range(), [40, 49, 29, 38]);
    deepEqual([await scroll(), await page.evaluate(() => visualViewport.scale)], [before, 1]);
  }));

test("held sideways, the list stays in sight with the filters open", () =>
  withPage(SIDEWAYS, async (phone) => {
    await phone.open(site);
    await phone.page.tap("summary:text('Filters')");
    await phone.page.waitForSelector("[name=solution]");
    ok(await phone.isInSight(".card img"));
    await phone.page.locator("[name=solution]").scrollIntoViewIfNeeded();
    ok(await phone.isInSight("[name=solution]"));
    ok(await phone.isInSight(".card img"));
  }));

test("Coil is played by touch, and the win and the buttons are in sight", async () => {
  for (const screen of [UPRIGHT, SIDEWAYS, phoneScreen(568, 320)]) {
    await withPage(screen, async (phone) => {
      await phone.open(site, { board: entry("hook.coil").id });
      await phone.play();
      const at = (x, y) => phone.spot("#game-board", (x + 0.5) / 3, (y + 0.5) / 2);
      await phone.page.touchscreen.tap(...(await at(1, 0)));
      await phone.page.touchscreen.tap(...(await at(2, 0)));
      await phone.touch([await at(0, 0), await at(0, 1)]);
      await phone.touch([await at(2, 0), await at(0, 0)]);
      await phone.page.waitForSelector("#game-result code");
      equal(await phone.text("#game-status"), "Solved in 3 slides!");
      for (const part of ["board", "status", "undo", "restart", "close", "result button"]) {
        ok(await phone.isInSight(`#game-${part}`), `${part} at ${screen.viewport.width}`);
      }
      // The last flick must not have begun a fling, which would swallow this tap.
      await phone.page.tap("#game-undo");
      await phone.page.waitForSelector("#game-status:text-is('2 cells left.')");
    });
  }
});
