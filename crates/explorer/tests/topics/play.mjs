import { deepEqual, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { Explorer } from "../browser.mjs";
import { browser, entry, explorer, page, run, show, site, stats } from "../collection.mjs";

const status = (player = explorer) => player.text("#game-status");

async function play(player = explorer) {
  await player.page.click("#play");
  await player.page.waitForSelector("#game-board:focus");
  await player.settle();
}

test("Coil is played by keyboard, with undo, to a solution that checks", async () => {
  await show("hook.coil");
  await play();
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
  await play();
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
    await play();
    await explorer.press(...keys);
    match(await status(), new RegExp(`^Solved in ${stats(title).solution} steps`));
    await explorer.press("Escape");
  }
});

test("on a phone nothing overflows, and Coil is played by touch", async () => {
  const phone = await Explorer.in(browser, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  await phone.open(site);
  for (const tab of [
    "creation",
    "stats",
    "record",
    "notes",
    "compare",
    "sensitivity",
    "builder",
    "guide",
  ]) {
    await phone.go({ board: entry("medium").id, view: "mean_run", tab });
    equal(await phone.page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
  }
  await phone.go({ board: entry("hook.coil").id });
  await play(phone);
  const at = (x, y) => phone.spot("#game-board", (x + 0.5) / 3, (y + 0.5) / 2);
  await phone.page.touchscreen.tap(...(await at(1, 0)));
  await phone.page.touchscreen.tap(...(await at(2, 0)));
  const input = await phone.page.context().newCDPSession(phone.page);
  for (const swipe of [
    [await at(0, 0), await at(0, 1)],
    [await at(2, 0), await at(0, 0)],
  ]) {
    for (const [index, [x, y]] of swipe.entries()) {
      await input.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await phone.page.waitForSelector("#game-result code");
  equal(await status(phone), "Solved in 3 slides!");
  deepEqual(phone.faults, []);
  await phone.page.close();
});
