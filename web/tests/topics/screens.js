// Small screens, touch and the dark.

import { equal, match, notEqual, ok } from "node:assert/strict";
import { phoneScreen } from "../app.js";

const SCREENS = {
  make: ".sheet",
  "make?as=book&count=2&level=1": ".reader .fit img",
  lab: "canvas",
  "lab?experiment=harris&runs=100": ".experiment h2",
  solve: ".drop h2",
  "solve?coil=...-X..": ".coil",
  "play?game=maze&level=1": ".maze",
  "play?game=coil": ".coil",
};

/** @param {import("../chromium.test.js").Scenario} scenario */
export function screens(scenario) {
  /** @type {[string, import("playwright-core").BrowserContextOptions][]} */
  const phones = [
    ["upright, in the dark", { ...phoneScreen(360, 640), colorScheme: "dark" }],
    ["on its side", phoneScreen(640, 360)],
  ];
  for (const [way, options] of phones) {
    scenario(
      `every screen fits a 360 px phone ${way}`,
      async (app) => {
        for (const [hash, subject] of Object.entries(SCREENS)) {
          await app.go(hash);
          await app.audit();
          const [, middle] = await app.spot(subject, [0.5, 0.5]);
          ok(middle > 0 && middle < (options.viewport?.height ?? 0), `${hash} hides ${subject}`);
        }
      },
      options,
    );
  }

  scenario(
    "a finger draws in the lab, and plays both games",
    async (app) => {
      await app.go("lab?width=5&board=25o&from=0,0&to=4,4");
      await app.swipe(await app.spot("canvas", [0.1, 0.5]), await app.spot("canvas", [0.9, 0.5]));
      match(await app.text(".failure"), /No way through/);
      await app.go("play?game=maze&level=1");
      // The flick must not have begun a fling, which would swallow this tap.
      await app.tap("Down");
      equal(await app.text(".score b"), "1 step");
      await app.go("play?game=coil");
      await app.click("Hint");
      await app.page.locator(".coil .hint").tap();
      await app.settle();
      await app.click("Hint");
      await app.swipe(
        await app.spot(".face", [0.5, 0.5]),
        await app.spot(".coil .hint", [0.5, 0.5]),
      );
      ok((await app.page.locator(".coil .body").count()) > 1);
      await app.tap("Undo");
      equal(await app.page.locator(".coil .body").count(), 1);
    },
    phoneScreen(360, 640),
  );

  scenario("the choice of colours outlasts a reload", async (app) => {
    const background = () =>
      app.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await app.go("");
    const light = await background();
    await app.click("Use dark colours");
    await app.reload();
    notEqual(await background(), light);
  });
}
