import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  ARCHIVED,
  HOOK,
  MEDIUM,
  build,
  entry,
  explorer,
  index,
  page,
  parse,
  run,
  show,
  site,
  stats,
  value,
  withPage,
  write,
} from "../collection.mjs";

const ARCHIVE = "archived </script><b>bold</b>";
const terms = () =>
  page.$$eval("#tab dt", (all) =>
    Object.fromEntries(all.map((term) => [term.textContent, term.nextSibling.textContent])),
  );
const rows = () =>
  page.$$eval("#tab tbody tr", (all) =>
    all.map((row) => [...row.children].map((cell) => cell.textContent)),
  );
const surveyed = index.entries.filter(({ source }) => source === "survey");
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const spread = (values) => Math.max(...values) - Math.min(...values);

test("Creation gives every setting, and marks what was not recorded", async () => {
  await show("medium");
  const told = await terms();
  for (const [key, setting] of Object.entries(stats("medium").recipe).filter(
    ([key]) => key !== "kind",
  )) {
    ok(told[key.replaceAll("_", " ")].startsWith(String(setting)), key);
  }
  equal(told.source, "made");
  match(told.method, /tweak — dig a walk/);
  match(told.validation, /was replayed/);
  await show(ARCHIVE);
  const { source, seed, picker, ...rest } = await terms();
  deepEqual([source, seed, picker.split(" ")[0]], ["coil-levels", "not recorded", "rnd99"]);
  deepEqual(
    [rest["seconds to make"], rest["recorded validation"]],
    ["0.000008", "replayed elsewhere"],
  );
});

test("the command that is copied makes the board again", async () => {
  await show("medium");
  // The button says so only for a moment, so the page itself watches for it.
  const said = await page.locator("[aria-label='Copy the command']").evaluateHandle((button) => {
    const said = [];
    new MutationObserver(() => said.push(button.textContent)).observe(button, { childList: true });
    return said;
  });
  await explorer.click("[aria-label='Copy the command']");
  await page.waitForFunction((said) => said.includes("Copied"), said);
  const command = await page.evaluate(() => navigator.clipboard.readText());
  deepEqual(parse(run(command.replace("daedal ", ""))).rows(0, 0, 70), MEDIUM.rows(0, 0, 70));
});

test("Full stats omits no saved field", async () => {
  const leaves = (saved, path) =>
    saved && typeof saved === "object" && Object.keys(saved).length
      ? Object.entries(saved).flatMap(([key, each]) => leaves(each, [...path, key]))
      : [[path.join("."), saved === null ? "none" : JSON.stringify(saved)]];
  for (const [title, saved] of [
    ["medium", stats("medium").stats],
    ["solid.coil", stats("solid.coil")],
    ["hex.json", stats("hex.json")],
  ]) {
    await show(title, { tab: "stats" });
    await page.$$eval("#tab details", (all) => all.forEach((details) => (details.open = true)));
    await page.waitForFunction(() => !document.querySelector("#tab details:not(:has(table))"));
    const shown = new Set((await rows()).map(String));
    deepEqual(
      leaves(saved, []).filter((leaf) => !shown.has(String(leaf))),
      [],
    );
  }
});

test("its charts name their denominators, give exact counts, and lead to the board", async () => {
  const saved = stats("medium").stats;
  await show("medium", { tab: "stats", span: 10 });
  deepEqual(await explorer.texts("#tab figcaption b"), [
    "Horizontal runs",
    "Vertical runs",
    "Open squares",
    "Wall squares",
    "Degrees",
    "Edge profile",
  ]);
  await page.hover("#tab .chart", { position: { x: 5, y: 50 } });
  equal(
    (await explorer.text("#tab .reading")).split(" (")[0],
    `Length 1: ${saved.horizontal_runs.histogram[1]} of ${saved.horizontal_runs.count.toLocaleString("en")} runs`,
  );
  await explorer.click("text=Show the largest open square");
  const [[left, right, top, bottom], { x, y, side }] = [
    await explorer.range(),
    saved.largest_open_square,
  ];
  ok(left <= x && x + side - 1 <= right && top <= y && y + side - 1 <= bottom);
  equal(await page.getAttribute("[data-view=largest_open_square]", "aria-pressed"), "true");
  await page.fill("[aria-label='Layer to show']", "7");
  await explorer.click("text=Show this layer");
  match(
    await explorer.text("#explanation"),
    new RegExp(`7 is ${(100 * saved.edge_profile[7]).toFixed(1)}% open`),
  );
  await show("wide", { tab: "stats" });
  match(await explorer.text("#tab"), /Order model: not computed/);
});

test("the exact record is the file, untouched", async () => {
  await show(ARCHIVE, { tab: "record" });
  equal(await explorer.text("#tab pre"), ARCHIVED);
});

test("Notes has the keys, what was skipped, and links that lead to the files", async () => {
  await show("hook.coil", { tab: "notes" });
  match(await explorer.text("#tab"), /White is open.*Shift \+ arrow.*broken\.coil/);
  const links = Object.fromEntries(
    await page.$$eval("#tab a", (all) => all.map((link) => [link.text, link.href])),
  );
  const file = (label) => readFileSync(fileURLToPath(links[label]));
  deepEqual([String(file("Board")), String(file("Solution")).trim()], [HOOK, "x=1&y=0&path=RDL"]);
  equal(JSON.parse(file("Stats")).open, 5);
  const png = `data:image/png;base64,${file("Full-size PNG").toString("base64")}`;
  const pixels = await page.evaluate(async (src) => {
    const [image, pen] = [
      Object.assign(new Image(), { src }),
      new OffscreenCanvas(3, 2).getContext("2d"),
    ];
    await image.decode();
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(0, 0, 3, 2).data].filter((_, at) => at % 4 === 0);
  }, png);
  deepEqual(pixels, [0, 255, 255, 255, 255, 255]);
});

test("Compare plots exactly the listed boards, and a point selects its board", async () => {
  const points = () =>
    page.$$eval(".points", (all) =>
      all.map((path) => path.getAttribute("d").split("M").length - 1),
    );
  await show(null, { tab: "compare", collection: "odd" });
  deepEqual(await points(), [4]);
  match(await explorer.text("#tab"), /Mean run \(up\) against occupancy.*1 left out/);
  await show(null, { tab: "compare", method: "tweak" });
  deepEqual((await points()).sort(), [15, 3]);
  equal(
    new Set(await page.$$eval(".points", (all) => all.map((path) => path.getAttribute("stroke"))))
      .size,
    2,
  );

  const highest = surveyed.reduce((a, b) =>
    value(b, "interface_per_open") > value(a, "interface_per_open") ? b : a,
  );
  await show(null, { tab: "compare", source: "survey" });
  await explorer.choose("up", "interface_per_open");
  const places = [...(await page.getAttribute(".points", "d")).matchAll(/M(\S+) (\S+?)h/g)].map(
    ([, x, y]) => ({ x: +x, y: +y }),
  );
  const position = places.sort((a, b) => a.y - b.y)[0];
  await page.click("[name=plot]", { position });
  await explorer.settle();
  equal(await explorer.text("#title"), highest.title);
  ok(Math.abs((await page.getAttribute(".selected", "cy")) - position.y) < 0.1);
  await explorer.press("ArrowDown");
  ok((await page.getAttribute(":focus .selected", "cy")) > position.y + 0.1);
  await page.locator(":focus").blur();
});

test("its table gives each configuration's range, and a row filters to it", async () => {
  await show(null, { tab: "compare", source: "survey" });
  const values = surveyed
    .filter(({ configuration }) => configuration === "tweak-last")
    .map((each) => value(each, "mean_run"));
  const figures = [Math.min(...values), mean(values), Math.max(...values)].map((figure) =>
    figure.toFixed(2),
  );
  deepEqual(
    (await rows()).find(([name]) => name === "tweak-last"),
    ["tweak-last", "3", ...figures],
  );
  match(await explorer.text("#tab"), /not confidence intervals/);
  await explorer.click("#tab button:text-is('tweak-last')");
  match(await explorer.text("#count"), /^3 of/);
});

test("Sensitivity sets the recipes against the seeds, for all or one family", async () => {
  await show("medium", { tab: "sensitivity" });
  await explorer.click("[data-view=mean_run]");
  for (const [family, count] of [
    ["", 5],
    ["seg", 2],
  ]) {
    await explorer.choose("family", family);
    const names = [...new Set(surveyed.map(({ configuration }) => configuration))].filter((name) =>
      name.startsWith(family),
    );
    const recipes = names.map((name) =>
      surveyed
        .filter(({ configuration }) => configuration === name)
        .map((each) => value(each, "mean_run")),
    );
    const ranges = recipes.map(spread).sort((a, b) => a - b);
    const expected = [
      spread(recipes.map(mean)),
      count === 5 ? ranges[2] : mean(ranges),
      ranges.at(-1),
    ];
    deepEqual(
      await explorer.texts(".finding b"),
      expected.map((figure) => figure.toFixed(2)),
    );
    equal(
      await explorer.text(".finding:last-child .muted"),
      names[recipes.map(spread).indexOf(ranges.at(-1))],
    );
    match(
      await explorer.text("#tab"),
      new RegExp(`${count} recipes at 30×30, each with the same 3 seeds. This extends neither`),
    );
  }
});

test("the command builder explains every picker, and writes a command that runs", async () => {
  await show("hook.coil", { tab: "builder" });
  deepEqual(
    [
      (await explorer.texts("[name=picker] option")).length,
      (await explorer.texts("[name=segpicker] option")).length,
    ],
    [54, 7],
  );
  await explorer.choose("picker", "len23");
  await explorer.choose("segpicker", "Longest");
  await page.fill("[name=wander_max]", "5");
  await page.check("[name=wander_full]");
  ok((await explorer.texts(".setting .muted")).every((text) => text.length > 3));
  match(await explorer.text("#tab"), /the largest detour/);
  const command = await explorer.text("#tab code");
  equal(
    command,
    "daedal coil -w 20 -H 20 -s 0 --picker len23 --segpicker Longest --wander-max 5 --wander-full",
  );
  equal(parse(run(command.replace("daedal ", ""))).width, 20);

  await explorer.choose("style", "game-late");
  const styled = await explorer.text("#tab code");
  equal(styled, "daedal coil -w 20 -H 20 -s 0 --style game-late");
  equal(parse(run(styled.replace("daedal ", ""))).width, 20);
  ok(await page.isDisabled("[name=picker]"));
  await explorer.choose("style", "");
  equal(await explorer.text("#tab code"), command);
  await page.evaluate(() => document.activeElement?.blur());
});

test("the builder writes what was typed, or says what is wrong and offers no line", async () => {
  await explorer.open(site, { tab: "builder" });
  await page.fill("[name=width]", "50 ");
  for (const seed of ["hello", "it's $HOME; *", "-5"]) {
    await page.fill("[name=seed]", seed);
    // A shell says which arguments the line has.
    const line = (await explorer.text("#tab code")).replace("daedal", "printf '%s\\n'");
    const args = execFileSync("sh", ["-c", line], { encoding: "utf8" }).trimEnd().split("\n");
    equal(run(args), run(["coil", "-w", "50", "-H", "20", `--seed=${seed}`]));
  }
  for (const [name, typed, complaint] of [
    ["lim", "; nonsense", /Candidates must be a whole number/],
    ["height", "", /Height is empty/],
  ]) {
    await page.fill(`[name=${name}]`, typed);
    match(await explorer.text("#tab .problem"), complaint);
    equal(await page.locator("#tab code").count(), 0);
    await page.fill(`[name=${name}]`, "20");
  }
  await page.locator(":focus").blur();
});

test("file links save the files, and the page stays", async () => {
  for (const title of ["hook.coil", "hex.json", "wide"]) {
    // Chromium drops a page's eleventh download in one second, so each board has its own page.
    await withPage({}, async (reader) => {
      await reader.open(site, { board: entry(title).id, tab: "notes" });
      const links = await reader.page.locator("#tab a").all();
      equal(links.length, 4);
      for (const link of links) {
        const href = await link.evaluate(({ href }) => href);
        const [download] = await Promise.all([reader.page.waitForEvent("download"), link.click()]);
        equal(download.suggestedFilename(), new URL(href).pathname.split("/").at(-1));
        ok(readFileSync(await download.path()).equals(readFileSync(fileURLToPath(href))), href);
        equal(await reader.text("#title"), title);
      }
    });
  }
});

test("the labels on each axis of Compare differ, however close the values", async () => {
  const measures = index.measures.slice(0, 11);
  for (const [at, across] of measures.entries()) {
    const up = measures[(at + 1) % measures.length];
    await show(null, { tab: "compare", configuration: "tweak-last", across, up });
    for (const anchor of ["end", "middle"]) {
      const labels = await explorer.texts(`.chart text[text-anchor=${anchor}]`);
      ok(labels.length > 0 && new Set(labels).size === labels.length, `${across}: ${labels}`);
    }
  }
  // One wall more moves the mean run by less than the 0.01 that it is shown to.
  const rows = "...X".repeat(2500);
  write("close/a.coil", `x=100&y=100&board=${rows}`);
  write("close/b.coil", `x=100&y=100&board=X${rows.slice(1)}`);
  await explorer.open(build("close site", ["close"]), { tab: "compare" });
  const labels = await explorer.texts(".chart text");
  ok(labels.length > 5 && new Set(labels).size === labels.length, String(labels));
});

test("mazes that are not made of squares open on measures that they have", async () => {
  write(
    "shapes.toml",
    "version = 1\nseeds = [1, 2]\n[puzzle]\nkind = 'maze'\nsize = 8\nshape = ['hex', 'triangle']",
  );
  run("study shapes.toml -o shapes");
  const shapes = build("shapes site", ["shapes", "mazes/circle.json", "survey"]);
  await explorer.open(shapes, { source: "shapes", tab: "sensitivity" });
  equal(await page.inputValue("[name=measure]"), "dead_ends");
  equal((await explorer.texts(".finding")).length, 3);
  await explorer.go({ search: "circle.json", tab: "stats" });
  const saved = stats("circle.json");
  const told = await terms();
  ok(told["Dead ends"].startsWith(`${saved.dead_ends} (`));
  equal(told["Shortest route"], `${saved.solution} steps`);
  deepEqual(await explorer.texts("#tab figcaption b"), ["Ways out"]);
  await explorer.go({ board: entry("circle.json").id, tab: "compare" });
  match(await explorer.text("#tab"), /Shortest route \(up\) against dead ends.*5 boards plotted/);
  doesNotMatch(await explorer.text("#tab"), /undefined/);
});

test("the guide has every formula, its illustrations and its cautions", async () => {
  await show("medium", { tab: "guide" });
  equal((await explorer.texts("#tab code")).length, index.measures.length);
  const text = await explorer.text("#tab");
  equal(text.match(/An illustration, not a puzzle/g).length, 2);
  for (const words of ["backward", "representatives", "Geometry proves nothing about solving"])
    ok(text.includes(words));
  for (const picture of [1, 2]) {
    const cells = (await explorer.colours(`.illustration:nth-child(${picture})`, 16)).flat();
    equal(cells.filter((colour) => colour === "#ffffff").length, 128);
  }
});

test("without a survey, Sensitivity says so", async () => {
  await explorer.open(build("lone", ["plain/odd/hook.coil"]), {
    board: entry("hook.coil").id,
    tab: "sensitivity",
  });
  match(await explorer.text("#tab"), /holds no survey/);
});
