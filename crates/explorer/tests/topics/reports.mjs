// The `report.html` that a study writes.

import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { phoneScreen } from "../browser.mjs";
import { explorer, folder, page, run, withPage } from "../collection.mjs";

/** The built-in studies, of which two are shortened. */
const STUDIES = ["harris --runs 50", "search --runs 50", "carvers"];
const addresses = new Map();

/** Opens a study's report, and runs the study first unless that has been done. */
async function openReport(study, reader = explorer) {
  if (!addresses.has(study)) {
    const name = `report-${addresses.size}`;
    run(`study ${study} -o ${name}`);
    addresses.set(study, pathToFileURL(join(folder, name, "report.html")).href);
  }
  await reader.page.goto(addresses.get(study));
}

const numbersIn = (text) => text.match(/\d+(?:[.,]\d+)*/g) ?? [];

test("printed on A4, a report keeps every digit of every table", async () => {
  for (const study of STUDIES) {
    await openReport(study);
    const shown = numbersIn((await page.locator("td").allInnerTexts()).join(" "));
    ok(shown.length > 10);
    const input = await page.pdf({ format: "A4" });
    const printed = numbersIn(
      execFileSync("pdftotext", ["-layout", "-", "-"], { input }).toString(),
    );
    const lost = shown.filter((number) => {
      const at = printed.indexOf(number);
      if (at >= 0) printed.splice(at, 1);
      return at < 0;
    });
    deepEqual(lost, [], study);
  }
});

test("on a screen of any size, scrolling the page reaches a table's last row", async () => {
  for (const screen of [{}, phoneScreen(360, 740)]) {
    await withPage(screen, async (reader) => {
      await openReport("carvers", reader);
      const { isCut, pageWidth } = await reader.page.$eval(
        "table",
        ({ parentElement: holder }) => ({
          isCut: holder.scrollHeight > holder.clientHeight + 1,
          pageWidth: document.documentElement.scrollWidth,
        }),
      );
      equal(isCut, false);
      ok(pageWidth <= reader.page.viewportSize().width);
    });
  }
});

test("a report's words fit the settings that it was run with", async () => {
  await openReport("search --runs 20 --set size=30 --set density=10");
  const words = (await explorer.texts("h1, p, .run dd")).join(" ");
  doesNotMatch(words, /10×10|30%/);
  match(words, /30×30/);
  match(words, /10%/);
});

test("a report explains its columns, and gives times in units that suit them", async () => {
  for (const study of STUDIES) {
    await openReport(study);
    const explained = await explorer.texts(".columns dt");
    // The first column names the rows by a setting or a solver.
    const headings = await explorer.texts("th:not(:first-child)");
    deepEqual(
      headings.filter((heading) => !explained.includes(`${heading}:`)),
      [],
      study,
    );
    ok((await explorer.texts(".columns dd")).every((meaning) => meaning.length > 10));
    doesNotMatch((await explorer.texts("td")).join(" "), /0\.0000/);
  }
});
