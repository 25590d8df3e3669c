import { deepEqual, doesNotMatch, equal, match, notDeepEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { MEDIUM, SMALL, WIDE, entry, explorer, page, show, site } from "../collection.mjs";

const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const corner = async () => (await explorer.range()).filter((_, index) => index % 2 === 0);

test("the close-up equals the board at its corners and tile seams, loading only what it shows", async () => {
  await explorer.open(site, { board: entry("wide").id, x: 0, y: 0 });
  deepEqual(explorer.tiles("cells"), ["0-0"]);
  deepEqual(explorer.tiles("route"), []);
  await show("wide", { x: 1000, y: 472 });
  deepEqual(explorer.tiles("cells"), ["0-0", "1-0", "1-1", "2-0", "2-1"]);
  const places = [
    [0, 0],
    [2052, 0],
    [0, 472],
    [2052, 472],
    [490, 470],
    [511, 465],
    [512, 464],
    [2030, 471],
  ];
  for (const [x, y] of places) {
    await show("wide", { x, y });
    deepEqual(await explorer.range(), [x, x + 47, y, y + 47]);
    deepEqual(await explorer.closeUp(), WIDE.rows(x, y, 48));
  }
  await show("wide", { x: 511, y: 512, span: 1 });
  deepEqual(await explorer.closeUp(), WIDE.rows(511, 512, 1));
});

test("the whole board keeps its shape, says when it is reduced, and frames the close-up", async () => {
  await show("wide", { x: 1050, y: 260, span: 210 });
  const [board, frame] = await Promise.all(
    [".whole canvas", ".frame"].map((name) => page.locator(name).first().boundingBox()),
  );
  const scale = board.width / WIDE.width;
  const found = [board.height, frame.x - board.x, frame.y - board.y, frame.width, frame.height];
  found.forEach((pixels, at) => ok(Math.abs(pixels - [520, 1050, 260, 210, 210][at] * scale) < 1));
  match(await explorer.text(".whole figcaption"), /reduced/);
  await show("small");
  doesNotMatch(await explorer.text(".whole figcaption"), /reduced/);
  const symbols = (await explorer.colours(".whole", 12)).map((row) =>
    row.map((colour) => (colour === "#ffffff" ? "." : "X")).join(""),
  );
  deepEqual(symbols, SMALL.rows(0, 0, 12));
});

test("either picture can be dragged, and the arrows move by one cell or ten", async () => {
  await show("medium", { span: 20 });
  await explorer.drag(".whole canvas", [0.5, 0.5], [30 / 90, 20 / 70]);
  deepEqual(await corner(), [20, 10]);
  await explorer.drag(".close-up canvas", [0.75, 0.5], [0.25, 0.25]);
  deepEqual(await corner(), [30, 15]);
  await explorer.press("ArrowRight", "Shift+ArrowDown");
  deepEqual(await corner(), [31, 25]);
  await page.focus(".whole canvas");
  await explorer.press("ArrowLeft", ...Array(3).fill("Shift+ArrowUp"));
  deepEqual(await corner(), [30, 0]);
  equal(await explorer.text("#title"), "medium");
  await explorer.drag(".whole canvas", [0.98, 0.98], [0.98, 0.98]);
  deepEqual(await corner(), [70, 50]);
  await page.locator(":focus").blur();
});

test("every cell of a solution is coloured from blue to orange, at any size", async () => {
  for (const [title, { order }, x, y] of [
    ["medium", MEDIUM, 0, 0],
    ["wide", WIDE, 1000, 472],
  ]) {
    await show(title, { view: "order", x, y });
    const stops = ["#2563eb", "#6db3f2", "#d5e3e8", "#fbc36b", "#f97316"].map(channels);
    const isByAnEnd = (across, down) =>
      [order.start, order.finish].some(([ex, ey]) => Math.hypot(ex - across, ey - down) < 3);
    (await explorer.colours(".close-up", 48, 48, 0.15)).forEach((row, down) =>
      row.forEach((colour, across) => {
        const place = (4 * order.at(x + across, y + down)) / order.length;
        if (isByAnEnd(x + across, y + down)) return;
        if (place < 0) return equal(colour, "#111318");
        const [from, to] = stops.slice(Math.floor(place));
        channels(colour).forEach((found, at) =>
          ok(Math.abs(found - from[at] - (to[at] - from[at]) * (place % 1)) < 10),
        );
      }),
    );
  }
  const whole = (await explorer.colours(".whole", 100, 25)).flat().map(channels);
  ok(
    whole.some(([red, , blue]) => blue > red + 150) &&
      whole.some(([red, , blue]) => red > blue + 150),
  );
});

test("the sampled line is adjustable, bounded, and labelled as a summary", async () => {
  const points = async () =>
    Number(/([\d,]+) points/.exec(await explorer.text("#explanation"))[1].replace(",", ""));
  await show("wide", { view: "line" });
  match(await explorer.text("#explanation"), /A summary.*may cross walls, and cannot be played/);
  ok(Math.abs((await points()) - 600) < 10);
  await explorer.enter("Cells between points", 1);
  ok((await points()) > 40_000 && (await points()) <= 50_000);

  // With only its ends, the line is straight, and its one arrow is half way.
  await show("medium", { view: "line", every: 1e6 });
  equal(await points(), 2);
  const [fine, { start, finish }] = [await explorer.colours(".whole", 450, 350), MEDIUM.order];
  const near = (share) => {
    const [x, y] = start.map((from, axis) =>
      Math.floor(5 * (from + 0.5 + share * (finish[axis] - from))),
    );
    return fine
      .slice(y - 3, y + 4)
      .flatMap((row) => row.slice(x - 3, x + 4))
      .map(channels);
  };
  ok(near(0.3).some((colour) => Math.max(...colour) - Math.min(...colour) > 80));
  ok(near(0.5).some((colour) => Math.max(...colour) < 90));
});

test("a board is called unsolvable if that is proved, and only then", async () => {
  await show("twin.coil", { view: "order" });
  for (const control of [
    "[data-view=order]",
    "[data-view=line]",
    "[aria-label='Go to start']",
    "[aria-label='Go to finish']",
  ]) {
    ok(await page.isDisabled(control));
  }
  match(await explorer.text("#explanation"), /No solution is saved/);
  doesNotMatch(await page.innerText("main"), /unsolvable|proved/i);
  // The solver refutes the first, and counting the second.
  for (const title of ["blocked.txt", "strip.coil"]) {
    await show(title, { solution: "none exists" });
    equal(await explorer.text("#notices"), "");
    match(await explorer.text("#explanation"), /proved that this board has no solution/);
    doesNotMatch(await page.innerHTML("#viewer"), /No solution is saved/);
  }
});

test("in print, the selected board fills the page without the controls", async () => {
  await show("small", { tab: "record" });
  await page.emulateMedia({ media: "print" });
  const isVisible = (selector) => page.isVisible(selector);
  const seen = await Promise.all(["#shelf", "#placing", ".whole canvas"].map(isVisible));
  const isCut = await page.$eval("#tab pre", (text) => text.scrollHeight > text.clientHeight);
  await page.emulateMedia({ media: null });
  deepEqual([...seen, isCut], [false, false, true, false]);
});

test("two boards are shown side by side, under one overlay", async () => {
  await show("medium", { source: "made", x: 0, y: 0, span: 12 });
  await explorer.click("#pin");
  deepEqual(await explorer.texts(".whole figcaption > :first-child"), ["small", "medium"]);
  equal((await explorer.texts("[data-view=occupancy] b")).length, 2);
  await explorer.click("[data-view=occupancy]");
  for (const [picture, board] of [
    [".close-up:nth-child(2)", SMALL],
    [".close-up:nth-child(4)", MEDIUM],
  ]) {
    const rows = (await explorer.colours(picture, 12)).map((row) =>
      row.map((colour) => (colour === "#5fd0bd" ? "." : "X")).join(""),
    );
    deepEqual(rows, board.rows(0, 0, 12));
  }
  await explorer.click("#pin");
  equal(await page.locator("#panes figure:visible").count(), 2);
});

test("mazes of every shape and fields are drawn, with their routes", async () => {
  for (const title of ["square.json", "hex.json", "circle.json", "posts.txt", "field.txt"]) {
    await show(title);
    const plain = await explorer.colours(".whole", 60);
    ok(plain.flat().includes("#111318"), title);
    for (const view of ["order", "junctions", "dead_ends"].slice(
      0,
      title.endsWith(".json") ? 3 : 1,
    )) {
      await show(title, { view });
      const count = view === "order" || (await explorer.text(`[data-view=${view}] b`)) !== "0";
      if (count) notDeepEqual(await explorer.colours(".whole", 60), plain, `${title} ${view}`);
    }
  }
});
