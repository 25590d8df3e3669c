import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST } from "../site.js";

/** @param {import("../chromium.test.js").Scenario} scenario */
export function delivery(scenario) {
  scenario(
    "the first maze needs under 1 MB gzipped, and so do the lab and the games",
    async (app) => {
      await app.go("");
      equal(await app.page.locator(".sheet").count(), 1);
      const first = [...app.requests];
      const files = first.map((url) => url.slice(app.url.length).split("#")[0] || "index.html");
      const bytes = files.reduce(
        (sum, file) => sum + gzipSync(readFileSync(new URL(file, DIST))).length,
        0,
      );
      ok(bytes < 1_000_000, `${files} come to ${bytes} bytes`);
      for (const screen of ["lab", "play", "play?game=coil"]) await app.go(screen);
      deepEqual(app.requests, first);
    },
  );

  test("the notice has the licences of the scripts, the fonts and the crates", () => {
    const notice = readFileSync(new URL("licenses.md", DIST), "utf8");
    for (const part of [/preact/, /SIL Open Font/i, /^- serde v/m, /^### .*tiny-skia v/m]) {
      match(notice, part);
    }
    doesNotMatch(notice, /^- (clap|pyo3) v/m);
  });

  scenario("a module that fails to load is asked for again", async (app) => {
    await app.go("");
    await app.page.route("**/full*", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await app.click("Download PDF");
    match(await app.text(".problem"), /could not be loaded/);
    match(String(app.faults.pop()), /503/);
    match((await app.download("Download PDF")).toString("latin1"), /^%PDF/);
  });
}
