import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import {
  LEVELS,
  build,
  explorer,
  index,
  page,
  run,
  show,
  site,
  value,
  write,
} from "../collection.mjs";

const total = index.entries.length;
const titles = () => explorer.texts(".card b");
const count = async () => parseInt(await explorer.text("#count"));

test("each filter narrows the list, and one button clears them", async () => {
  await show(null);
  await page.click("summary:text('Filters')");
  ok((await explorer.texts("[name=source] option")).includes("survey (15)"));
  const cases = [
    ["kind", "field", 2],
    ["source", "made", 3],
    ["size", "30×30", 15],
    ["method", "tweak", 18],
    ["configuration", "tweak-last", 3],
    ["collection", "levels", LEVELS],
    ["solution", "saved", 24],
  ];
  for (const [name, choice, expected] of cases) {
    await explorer.choose(name, choice);
    equal(await explorer.text("#count"), `${expected} of ${total} boards`, name);
    await explorer.choose(name, "");
  }
  await explorer.choose("source", "made");
  await page.fill("[type=search]", "MEDIUM 90x70");
  deepEqual(await titles(), ["medium"]);
  await page.fill("[type=search]", "no such board");
  await explorer.settle();
  ok(await page.isVisible("text=No board matches"));
  await explorer.click("text=Clear filters");
  equal(await count(), total);
  await page.click("summary:text('Filters')");
});

test("each filter counts the boards that the other filters and the search leave", async () => {
  const offered = (name) => explorer.texts(`[name=${name}] option`);
  await show(null, { source: "survey" });
  equal((await offered("configuration")).length, 1 + 5);
  deepEqual(await offered("kind"), ["All", "coil (15)"]);
  ok((await offered("source")).includes("made (3)"));
  await show(null, { source: "survey", search: "seg-last" });
  deepEqual(await offered("size"), ["All", "30×30 (6)"]);
  await show(null, { method: "backtracker", configuration: "tweak-last" });
  ok((await offered("configuration")).includes("tweak-last (0)"));
  deepEqual(await offered("method"), ["All", "backtracker (0)", "tweak (3)"]);
});

test("a search for a seed finds that seed, and not a size or a longer number", async () => {
  write(
    "seeds.toml",
    "version = 1\nseeds = [1, 12, 120]\n[puzzle]\nkind = 'maze'\nsize = 12\nshape = 'hex'",
  );
  run("study seeds.toml -o seeds");
  await explorer.open(build("seeds site", ["seeds"]));
  for (const [search, seeds] of [
    ["seed 12", ["12"]],
    ["12x12 SEED=1", ["1"]],
    ["12x12 seed", ["1", "12", "120"]],
    ["seed (", []],
  ]) {
    await page.fill("[type=search]", search);
    deepEqual(
      (await titles()).map((title) => title.split(" ").at(-1)),
      seeds,
      search,
    );
  }
});

test("a sort says what it ranks by, and why a board has no value", async () => {
  const shown = (title) => explorer.text(`.card[title='${title}'] .value`);
  await show(null, { source: "made", sort: "largest_open_square" });
  equal(await explorer.text("[name=sort] :checked"), "Largest open square (% of shorter side)");
  match(await shown("small"), /^[\d.]+% of shorter side$/);
  await show(null, { source: "made", sort: "dead_ends" });
  equal(await shown("small"), "does not apply");
  await show("blocked.txt", { source: "mazes", sort: "route_steps", tab: "stats" });
  equal(await shown("blocked.txt"), "no route");
  equal(await explorer.text("[data-view=route_steps] b"), "no route");
  doesNotMatch(await page.innerHTML("body"), /undefined/);
});

test("Left and Right on a view button change the view, and not the board", async () => {
  await show("small");
  await page.focus("[data-view=board]");
  await explorer.press("ArrowRight");
  equal(await explorer.text("#views [aria-pressed=true]:focus"), "Solution");
  await explorer.press("ArrowLeft", "ArrowLeft");
  equal(await explorer.text("#views [aria-pressed=true]:focus"), "Order model");
  await page.focus("[data-view=mean_run]");
  await explorer.press("ArrowRight");
  equal(await explorer.text("#title"), "small");
  await page.locator(":focus").blur();
});

test("names sort with their numbers in order, either way", async () => {
  await show(null, { collection: "levels" });
  deepEqual((await titles()).slice(8, 11), ["level9.coil", "level10.coil", "level11.coil"]);
  await explorer.click("[aria-label=Descending]");
  deepEqual((await titles()).slice(0, 2), ["level100.coil", "level99.coil"]);
});

test("measures sort with nulls last and ties by cells, then id; twins stay", async () => {
  const odd = index.entries.filter(({ collection }) => collection === "odd");
  for (const sort of ["cells", "mean_run"]) {
    for (const sign of [1, -1]) {
      const key = (each) => (sort === "cells" ? each.cells : value(each, sort));
      const rank = (each) => (key(each) === null ? 1e9 : sign * key(each));
      odd.sort((a, b) => rank(a) - rank(b) || a.cells - b.cells || (a.id < b.id ? -1 : 1));
      await show(null, { collection: "odd", sort, descending: sign < 0 });
      deepEqual(
        await titles(),
        odd.map(({ title }) => title),
      );
    }
  }
  equal((await titles()).at(-1), "solid.coil");
  equal((await titles()).length, 5);
});

test("thumbnails come in batches, and choosing one keeps the scroll and the focus", async () => {
  await explorer.open(site, { collection: "levels" });
  equal((await titles()).length, 48);
  equal(await explorer.text(".card small"), "5×3 · plain");
  await page.waitForFunction(() => document.querySelector(".card img").naturalWidth === 5);
  await page.locator(".card").last().scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelectorAll(".card").length === 96);
  const scroll = () => page.$eval("#cards", (cards) => cards.scrollTop);
  const before = await scroll();
  await explorer.click(".card[title='level47.coil']");
  equal(await scroll(), before);
  equal(await explorer.text(":focus b"), "level47.coil");
  await explorer.click("#next");
  equal(await explorer.text("#position"), `48 of ${LEVELS}`);
  await explorer.click("#previous");
  equal(await explorer.text("#title"), "level47.coil");
});

test("the arrows move through the grid, and past a batch", async () => {
  await show("level46.coil", { collection: "levels" });
  await page.focus(".card[aria-current]");
  for (const [key, level] of [
    ["Down", 48],
    ["Right", 49],
    ["Up", 47],
    ["Left", 46],
  ]) {
    await explorer.press(`Arrow${key}`);
    equal(await explorer.text("#title"), `level${level}.coil`);
    equal(await explorer.text(":focus b"), `level${level}.coil`);
  }
});

test("S shows the solution and goes back, but not while typing", async () => {
  const view = () => page.getAttribute("[data-view][aria-pressed=true]", "data-view");
  await show("small", { view: "axis_bias" });
  await explorer.press("s");
  equal(await view(), "order");
  await explorer.press("s");
  equal(await view(), "axis_bias");
  await page.focus("[type=search]");
  await explorer.press("s");
  equal(await view(), "axis_bias");
  await page.locator(":focus").blur();
});

test("every control has a name, and Tab reaches it", async () => {
  for (const tab of ["stats", "compare", "sensitivity", "builder"]) {
    await show("medium", { tab, view: "mean_run" });
    const nameless = await page.$$eval(
      ":is(button, input, select, a, canvas):not(dialog *)",
      (controls) =>
        controls
          .filter(
            (each) =>
              !(
                each.ariaLabel ||
                each.labels?.[0]?.textContent ||
                (each.matches("button, a") && each.textContent)
              ),
          )
          .map((each) => each.outerHTML),
    );
    deepEqual(nameless, []);
  }
  await show("medium", { view: "mean_run", source: "made" });
  await page.evaluate(() =>
    addEventListener("focusin", ({ target }) => (target.dataset.reached = "")),
  );
  await page.focus("#theme");
  await explorer.press(...Array(50).fill("Tab"));
  const missed = await page.$$eval(
    ":is(button, input, select, summary, canvas):not([data-reached], :disabled)",
    (controls) =>
      controls
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .map((each) => each.role ?? each.className),
  );
  // Within the thumbnails and the tabs, the arrows take over.
  deepEqual([...new Set(missed)], ["card", "tab"]);
  await page.focus("#tab-creation");
  await explorer.press("ArrowLeft");
  match(await explorer.text("[role=tab][aria-selected=true]:focus"), /Guide/);
  await page.locator(":focus").blur();
});
