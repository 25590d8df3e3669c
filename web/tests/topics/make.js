import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { inFolder, shell } from "../program.js";

/** @param {import("../app.js").App} app */
const drawing = (app) =>
  app.page.$eval(".sheet", (sheet) => new XMLSerializer().serializeToString(sheet));

/** The text of each page of a PDF. @param {string} file */
const pagesOf = (file) =>
  shell("pdftotext " + file + " -")
    .split("\f")
    .slice(0, -1);

/** @param {import("../chromium.test.js").Scenario} scenario */
export function make(scenario) {
  scenario("each setting changes the maze, and Back and a link restore it", async (app) => {
    await app.go("");
    const seen = [await drawing(app)];
    await app.unfold("Outline or word");
    const changes = [
      () => app.choose("Hexagons"),
      () => app.choose("2"),
      () => app.choose("Thick"),
      () => app.choose("Star"),
      () => app.fill("Word", "JO"),
      () => app.click("Answer"),
      () => app.click("New maze"),
    ];
    for (const change of changes) {
      await change();
      ok(!seen.includes(await drawing(app)), String(change));
      seen.push(await drawing(app));
    }
    await app.unfold("More settings");
    await app.audit();
    await app.reload();
    for (const expected of seen.reverse()) {
      equal(await drawing(app), expected);
      if (expected !== seen.at(-1)) await app.back();
    }
  });

  scenario("a maze is saved and printed, with the user's own picture", async (app) => {
    writeFileSync(
      inFolder("my pet.svg"),
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>',
    );
    await app.go("make?level=1&paper=letter");
    const before = await drawing(app);
    await app.unfold("Pictures at the ends");
    await app.upload("picture", "my pet.svg");
    notEqual(await drawing(app), before);
    await app.download("Download PDF");
    match(shell("pdfinfo maze-1.pdf"), /612 x 792/);
    await app.download("Download PNG");
    match(shell("daedal solve maze-1.png -f json"), /"solved"/);
    await app.page.pdf({ path: inFolder("printed.pdf") });
    deepEqual(
      pagesOf("printed.pdf").map((page) => page.trim()),
      [""],
    );
  });

  scenario("a refused setting is explained, and the maze stays", async (app) => {
    await app.go("make");
    const before = await drawing(app);
    await app.go("make?braid=7");
    match(await app.text(".problem"), /Loops/);
    equal(await drawing(app), before);
    await app.go("make?shape=<img src=x onerror=alert(1)>");
    match(await app.text(".problem"), /<img src=x/);
  });

  scenario("a class set has a sheet for each name, and the link has none", async (app) => {
    const names = ["Zoë <b>&amp;", "Данил", "Kofi"];
    await app.go("make?level=1");
    await app.choose("Class set");
    await app.fill("Names, one on each line", names.join("\n"));
    await app.download("Download PDF");
    const pages = pagesOf("class-set.pdf");
    names.forEach((name, index) => ok(pages[index].includes(name), name));
    ok(!app.page.url().includes("Kofi"));
    await app.unfold("Pages and wording");
    await app.audit();

    await app.page.evaluate(() => (window.print = () => {}));
    await app.click("Print");
    await app.page.pdf({ path: inFolder("printed.pdf"), preferCSSPageSize: true });
    equal(pagesOf("printed.pdf").length, pages.length);
    await app.reload();
    match(await app.text(".controls"), /3 pupils/);
  });

  scenario("one puzzle of a book is replaced, and the plan opens as the same book", async (app) => {
    const contents = async () => {
      await app.download("Save plan");
      /** @type {{ puzzles: { command: string }[] }} */
      const book = JSON.parse(shell("daedal book book.toml -o contents.pdf -f json"));
      return book.puzzles.map(({ command }) => command);
    };
    await app.go("make?as=book&count=3&level=1-2&no_cover=true");
    const before = await contents();
    await app.click("Next page");
    await app.click("Replace puzzle 2");
    const after = await contents();
    deepEqual(
      before.map((command, index) => command === after[index]),
      [true, false, true],
    );

    const book = await app.download("Download PDF");
    await app.go("make?as=book&shape=hex");
    await app.upload("plan", "book.toml");
    ok(book.equals(await app.download("Download PDF")));
    writeFileSync(inFolder("bad.toml"), "version = 1\ncuont = 3\n");
    await app.upload("plan", "bad.toml");
    match(await app.text(".problem"), /cuont/);
    ok(book.equals(await app.download("Download PDF")));
  });
}
