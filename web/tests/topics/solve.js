import { equal, match, notEqual, ok } from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { inFolder, shell } from "../program.js";

/** Pastes text, or drops a file. @param {import("../app.js").App} app @param {string | Buffer} content */
async function bring(app, content) {
  await app.page.evaluate(
    (content) => {
      const data = new DataTransfer();
      if (typeof content === "string") {
        data.setData("text/plain", content);
        document.body.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData: data, bubbles: true }),
        );
      } else {
        data.items.add(new File([Uint8Array.from(content)], "dropped.png"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }));
      }
    },
    typeof content === "string" ? content : [...content],
  );
  await app.settle();
}

/** @param {import("../chromium.test.js").Scenario} scenario */
export function solve(scenario) {
  scenario("a photograph is solved, its ends are moved, and its walls are shown", async (app) => {
    const line = () => app.page.locator(".route polyline").first().getAttribute("points");
    await app.go("solve");
    await app.audit();
    await app.click("Try an example");
    match(await app.text(".verdict"), /^Solved/);
    const whole = String(await line());
    await app.audit();

    const corners = whole.split(" ");
    const [x, y] = corners[corners.length >> 1].split(",").map(Number);
    await app.drag(
      await app.spot(".marker.to", [0.5, 0.5]),
      await app.spot(".picture image", [x / 1000, y / 900]),
    );
    ok(String(await line()).length < whole.length);
    match(await app.command(), /--to [\d.,]+px/);
    match((await app.download("Save the solution")).toString("latin1"), /^.PNG/);

    const photo = await app.page.getAttribute(".picture image", "href");
    await app.choose("Show what was taken for wall");
    notEqual(await app.page.getAttribute(".picture image", "href"), photo);
  });

  scenario("files are dropped or chosen, and one that is no puzzle is explained", async (app) => {
    shell("daedal maze -w 5 -H 5 -s 1 -o small.png; daedal maze --shape hex -s 2 -o hex.json.gz");
    await app.go("solve");
    await bring(app, readFileSync(inFolder("small.png")));
    match(await app.text(".verdict"), /^Solved/);
    await app.upload("puzzle", "hex.json.gz");
    const { steps } = JSON.parse(shell("daedal solve hex.json.gz -f json"));
    match(await app.text(".verdict"), new RegExp(` ${steps} steps`));
    writeFileSync(inFolder("<b>.png"), readFileSync(inFolder("small.png")).subarray(0, 90));
    await app.upload("puzzle", "<b>.png");
    match(await app.text(".problem"), /^<b>\.png: /);
    await app.back();
    match(await app.text(".verdict"), /^Solved/);
    await app.reload();
    match(await app.text(".notice"), /choose it again/);
  });

  scenario("pasted text without ends is solved once they are tapped", async (app) => {
    await app.go("solve");
    await bring(app, "#####\n#...#\n###.#\n#...#\n#####");
    match(await app.text(".verdict"), /Not solved yet/);
    await app.drag(await app.spot(".picture", [0.33, 0.33]));
    await app.drag(await app.spot(".picture", [0.33, 0.67]));
    match(await app.text(".verdict"), / 6 steps/);
    await app.reload();
    match(await app.command(), /--from 1,1 --to 1,3/);
  });

  scenario("a Coil board is drawn or pasted, and the program accepts its solution", async (app) => {
    await app.go("solve");
    await app.click("Draw a Coil board");
    await app.command();
    await app.download("Save board.coil");
    shell(`echo '${await app.text(".solution code")}' | daedal check board.coil -`);
    await app.audit();
    await app.go("solve?coil=...-...");
    await app.drag(await app.spot(".coil", [0.2, 0.7]));
    await app.page.focus(".coil");
    await app.press("ArrowDown", "ArrowRight", "ArrowRight", "Space");
    match(app.page.url(), /coil=\.\.\.-X\.X/);
    match(await app.text(".verdict"), /no solution/);
    await bring(app, "x=3&y=2&board=X.....");
    equal(await app.page.locator(".coil .body").count(), 5);
  });
}
