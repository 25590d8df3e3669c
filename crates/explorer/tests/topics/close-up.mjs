import { deepEqual, equal, notDeepEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { MEDIUM, explorer, page, parse, read, show } from "../collection.mjs";

const span = async () => Number(await page.inputValue("[aria-label='Close-up size']"));
const coordinates = (picture = ".close-up") => explorer.text(`${picture} .coordinates`);

/** The cell that lies under the middle of the mark. */
async function markedCell() {
  const [left, right, top, bottom] = await explorer.range();
  const picture = await page.locator(".close-up canvas").first().boundingBox();
  const [x, y] = await explorer.spot(".mark", 0.5, 0.5);
  return [
    left + Math.floor(((x - picture.x) / picture.width) * (right - left + 1)),
    top + Math.floor(((y - picture.y) / picture.height) * (bottom - top + 1)),
  ];
}

/** Turns the wheel, and waits until the size has changed. */
async function roll(pixels) {
  const before = String(await span());
  await page.mouse.wheel(0, pixels);
  await page.waitForFunction(
    (before) => document.querySelector("[aria-label='Close-up size']").value !== before,
    before,
  );
}

test("the size follows the slider, the number and the wheel", async () => {
  await show("wide");
  equal(await span(), 48);
  for (const [notch, expected] of [
    [200, 1],
    [100, Math.round(Math.sqrt(2100))],
    [0, 2100],
  ]) {
    await page.fill("#placing [type=range]", String(notch));
    equal(await span(), expected);
  }
  await explorer.enter("Close-up size", 9999);
  equal(await span(), 2100);
  await explorer.enter("Close-up size", 2);
  await page.focus("#placing [type=range]");
  await explorer.press("ArrowLeft");
  equal(await span(), 3);
  await page.mouse.move(...(await explorer.spot(".close-up canvas", 0.5, 0.5)));
  await roll(100);
  equal(await span(), 4);
  await page.mouse.move(0, 0);
});

test("a typed cell is marked, and stays in view at any size", async () => {
  for (const cell of [
    [1234, 345],
    [2099, 0],
  ]) {
    await show("wide");
    await explorer.enter("Close-up x", cell[0]);
    await explorer.enter("Close-up y", cell[1]);
    for (const size of [9, 1, 100, 2]) {
      await explorer.enter("Close-up size", size);
      deepEqual(await markedCell(), cell);
      equal(await coordinates(), `x ${cell[0]}, y ${cell[1]}`);
    }
  }
});

test("the close-up goes to an end, stops at the border, and can show a grid", async () => {
  await show("medium", { span: 5 });
  await explorer.enter("Close-up x", 5);
  await explorer.enter("Close-up y", 999);
  deepEqual(await explorer.range(), [3, 7, 65, 69]);
  for (const end of ["start", "finish"]) {
    await explorer.click(`[aria-label='Go to ${end}']`);
    deepEqual(await markedCell(), MEDIUM.order[end]);
  }
  await show("medium", { span: 10 });
  const edges = await explorer.colours(".close-up", 10, 10, 0);
  const cells = await explorer.closeUp();
  await explorer.click("[name=grid]");
  notDeepEqual(await explorer.colours(".close-up", 10, 10, 0), edges);
  deepEqual(await explorer.closeUp(), cells);
});

test("hovering gives a cell's coordinates, and a click marks it", async () => {
  await show("medium", { x: 20, y: 30, span: 10 });
  await page.mouse.move(...(await explorer.spot(".whole canvas", 7.5 / 90, 60.5 / 70)));
  equal(await coordinates(".whole"), "x 7, y 60");
  const spot = await explorer.spot(".close-up canvas", 0.15, 0.85);
  await page.mouse.move(...spot);
  deepEqual([await coordinates(".whole"), await coordinates()], ["", "x 21, y 38"]);
  await page.mouse.click(...spot);
  await page.mouse.move(0, 0);
  await explorer.enter("Close-up size", 3);
  deepEqual(await markedCell(), [21, 38]);
});

test("zooming there and back does not drift, even by way of the border", async () => {
  for (const start of [
    { x: 30, y: 7, span: 9 },
    { x: 1001, y: 200, span: 48 },
  ]) {
    await show("wide", start);
    const range = await explorer.range();
    await page.focus(".close-up canvas");
    await explorer.press(...Array(7).fill("+"), ...Array(7).fill("-"));
    deepEqual(await explorer.range(), range);
    await explorer.press(...Array(12).fill("-"), ...Array(12).fill("+"));
    deepEqual(await explorer.range(), range);
  }
  await page.mouse.move(...(await explorer.spot(".close-up canvas", 0.23, 0.81)));
  for (const pixels of [-120, -120, -120, 120, 120, 120]) await roll(pixels);
  deepEqual(await explorer.range(), [1001, 1048, 200, 247]);
  await page.mouse.move(0, 0);
});

test("a key and a button with the same sign zoom the same way", async () => {
  for (const [key, sign, expected] of [
    ["+", "+", 38],
    ["-", "−", 60],
  ]) {
    await show("medium");
    await page.focus(".close-up canvas");
    await explorer.press(key);
    equal(await span(), expected);
    await show("medium");
    await explorer.click(`#placing button:text-is('${sign}')`);
    equal(await span(), expected);
  }
  await page.locator(":focus").blur();
});

test("a long, thin board shows a long, thin close-up", async () => {
  await show("strip.coil", { x: 2000 });
  deepEqual(await explorer.range(), [2000, 2047, 0, 2]);
  deepEqual(
    await explorer.closeUp(),
    parse(read("plain/strip.coil")).rows(2000, 0, 48).slice(0, 3),
  );
  await explorer.drag(".whole .stage", [0.25, 0.2], [0.25, 0.2]);
  ok(Math.abs((await explorer.range())[0] + 24 - 750) < 10);
  await explorer.enter("Close-up size", 3000);
  deepEqual(await explorer.range(), [0, 2999, 0, 2]);
});
