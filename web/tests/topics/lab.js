import { deepEqual, equal, match, notDeepEqual, ok } from "node:assert/strict";
import { shell } from "../program.js";

/** For each search: expanded, waiting, steps and cost. @param {import("../app.js").App} app */
const counts = (app) =>
  app.page.$$eval(".counts", (all) =>
    all.map((list) => [...list.querySelectorAll("dd")].map((count) => count.textContent)),
  );

/** @param {import("../chromium.test.js").Scenario} scenario */
export function lab(scenario) {
  scenario("a drawn board is searched as the program searches it", async (app) => {
    await app.go("lab");
    const square = (/** @type {number} */ x, /** @type {number} */ y) =>
      app.spot("canvas", [(x + 0.5) / 14, (y + 0.5) / 12]);
    const first = await counts(app);
    await app.drag(await square(7, 0), await square(7, 3));
    notDeepEqual(await counts(app), first);
    await app.back();
    deepEqual(await counts(app), first);

    await app.choose("Water");
    await app.drag(await square(3, 10), await square(3, 11));
    await app.drag(await square(12, 6), await square(13, 9));
    await app.page.focus("canvas");
    await app.press("ArrowLeft", "ArrowUp", "s", "ArrowUp", "Space");
    await app.choose("Greedy");
    await app.unfold("Rules of the search");
    await app.choose("Diagonal moves");
    match(app.page.url(), /from=1,5&to=13,9/);
    const command = await app.command();
    await app.download("Save board.json");
    const rows = shell(`${command} -f json`)
      .trim()
      .split("\n")
      .flatMap((line) => JSON.parse(line));
    deepEqual(
      (await counts(app)).map(([expanded, , steps, cost]) => [expanded, steps, cost].map(Number)),
      rows.map((row) => [row.expanded, row.steps, Number(row.cost.toFixed(1))]),
    );
    await app.audit();
  });

  scenario(
    "a search is played, paused and wound both ways, with its queue in view",
    async (app) => {
      await app.go("lab?with=astar&width=3&board=oxo6o&from=0,0&to=2,0");
      const queue = () => app.page.locator(".queue li").allTextContents();
      await app.click("Go to the beginning");
      deepEqual(await queue(), ["0,00+2=2"]);
      await app.click("Step forward");
      await app.click("Step forward");
      deepEqual(await queue(), ["1,12+2=4", "0,22+4=6"]);
      deepEqual(await counts(app), [["2", "2", "–", "–"]]);
      await app.click("Step back");
      deepEqual(await queue(), ["0,11+3=4"]);
      await app.fill("Step", "3");
      equal(await app.text(".position"), "3 of 5");
      await app.click("Play");
      await app.page.getByText("5 of 5").waitFor();
      deepEqual((await counts(app))[0].slice(2), ["4", "4"]);
    },
  );

  scenario("Pause holds, even if the next frame was to show another step", async (app) => {
    await app.go("lab");
    await app.page.evaluate(async () => {
      // With this clock every frame is a step or a few, however fast the machine is.
      let now = performance.now();
      performance.now = () => (now += 60);
      for (const label of ["Play", "Pause"]) {
        /** @type {HTMLElement} */ (document.querySelector(`[aria-label=${label}]`)).click();
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      }
      Reflect.deleteProperty(performance, "now");
    });
    equal(await app.page.getByRole("button", { name: "Pause" }).count(), 0);
    await app.settle();
    equal(await app.text(".position"), `${/step=(\d+)/.exec(app.page.url())?.[1]} of 138`);
  });

  scenario("the lab starts from a maze or a file, and says what it cannot do", async (app) => {
    await app.go("lab?with=bfs,jps");
    match(await app.text(".search .problem"), /cost the same/);
    await app.click("Maze");
    equal(await app.text(".problem"), "");
    shell("printf 'SX.\\n.XG\\n' > cut.txt; daedal maze --shape hex -s 1 -o hex.json");
    await app.upload("board", "cut.txt");
    match(await app.text(".failure"), /No way through/);
    await app.upload("board", "hex.json");
    match(await app.text(".problem"), /only mazes of squares/);
    await app.go("lab?width=7&board=99999o");
    match(await app.text(".problem"), /damaged/);
  });

  scenario("the experiments give the program's figures, and can be cancelled", async (app) => {
    const figures = async () =>
      (await app.page.locator(".chart").first().locator(".column b").allTextContents()).map(
        (text) => Number(text.replace(",", "")),
      );
    await app.go("lab");
    await app.choose("Experiments");
    deepEqual(await figures(), [1000, 1000, 594, 1000, 304, 1000, 62, 1000]);
    await app.audit();
    await app.choose("Compare searches");
    /** @type {{ summary: { mean_steps: number }[] }} */
    const { summary } = JSON.parse(shell(`${await app.command()} -f json`));
    deepEqual(
      await figures(),
      summary.map((row) => Number(row.mean_steps.toFixed(1))),
    );

    await app.page.goto(`${app.url}#lab?experiment=search&runs=100000&side=60`);
    await app.page.locator("progress[value]").waitFor();
    await app.click("Cancel");
    ok(await app.page.getByRole("button", { name: "Try again" }).isVisible());
    await app.choose("100");
    match(await app.text(".finding"), /^Of 100 boards/);
  });
}
