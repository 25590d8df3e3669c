import { equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { explorer, page, run, show, stats } from "../collection.mjs";

const status = () => explorer.text("#game-status");

test("Coil is played by keyboard, with undo, to a solution that checks", async () => {
  await show("hook.coil");
  await explorer.play();
  await explorer.press("Enter", "ArrowDown", "ArrowRight", "ArrowUp");
  match(await status(), /^Stuck with 1 cell left/);
  await explorer.press("u", "u", "u", "d", "s", "a");
  equal(await status(), "Solved in 3 slides!");
  run("check plain/odd/hook.coil -", await explorer.text("#game-result code"));
  await explorer.press("r");
  match(await status(), /Choose where to start/);
  await explorer.press("Escape");
  ok(await page.isHidden("#game"));
  equal(await explorer.text("#title"), "hook.coil");
  await show("wide");
  ok(await page.isDisabled("#play"));
});

test("a field is played by mouse, and walls stop the player", async () => {
  await show("field.txt");
  await explorer.play();
  const at = (x, y) => [(x + 0.5) / 3, (y + 0.5) / 3];
  await explorer.drag("#game-board", at(0, 2), at(0, 2));
  equal(await status(), "0 steps.");
  await explorer.drag("#game-board", at(2, 0), at(2, 0));
  await explorer.drag("#game-board", at(2, 0), at(2, 2));
  await explorer.drag("#game-board", at(0, 2), at(0, 2));
  equal(await status(), "Solved in 6 steps! The shortest route takes 6.");
  await explorer.click("#game-close");
});

test("mazes of squares, hexagons and thin walls are played by keyboard", async () => {
  for (const title of ["square.json", "hex.json", "posts.txt"]) {
    const { route } = JSON.parse(run(`solve mazes/${title} -f json`));
    const shift = (y) => (title === "hex.json" ? (y % 2) / 2 : 0);
    const keys = route.slice(1).map(([x, y], at) => {
      const [fromX, fromY] = route[at];
      return ["qwe", "a d", "zsc"][y - fromY + 1][
        Math.sign(x + shift(y) - fromX - shift(fromY)) + 1
      ];
    });
    await show(title);
    await explorer.play();
    await explorer.press(...keys);
    match(await status(), new RegExp(`^Solved in ${stats(title).solution} steps`));
    await explorer.press("Escape");
  }
});

test("a win is plain to see, and the keys work after Copy", async () => {
  const size = () =>
    page.$eval("#game-status", (line) => parseFloat(getComputedStyle(line).fontSize));
  await show("hook.coil");
  await explorer.play();
  const usualSize = await size();
  await explorer.press("Enter", "d", "s", "a");
  ok((await size()) > 1.3 * usualSize);
  await explorer.click("[aria-label='Copy your solution']");
  await explorer.press("u");
  equal(await status(), "2 cells left.");
  equal(await size(), usualSize);
  await explorer.press("ArrowLeft");
  equal(await status(), "Solved in 3 slides!");
  equal(await explorer.text("#title"), "hook.coil");
  await explorer.click("#game-close");
});

test("Undo takes back a restart", async () => {
  for (const [title, keys, position] of [
    ["hook.coil", ["Enter", "d"], "3 cells left."],
    ["field.txt", ["d", "d"], "2 steps."],
  ]) {
    await show(title);
    await explorer.play();
    await explorer.press(...keys, "r", "r");
    match(await status(), /^(Choose|0 steps).*Undo takes back the restart/);
    await explorer.press("u");
    equal(await status(), position);
    await explorer.press("Escape");
  }
});

test("a puzzle that has no solution is not offered", async () => {
  await show("blocked.txt", { play: true });
  ok(await page.isHidden("#game"));
  ok(await page.isDisabled("#play"));
  match(await page.getAttribute("#play", "title"), /has no solution/);
});
