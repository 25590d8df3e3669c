// Every part of the app in Chromium: served, and as one file with the network off.

import { deepEqual } from "node:assert/strict";
import { after, describe, test } from "node:test";
import { App, launch } from "./app.js";
import { loneFile, serve } from "./site.js";
import { agreement } from "./topics/agreement.js";
import { delivery } from "./topics/delivery.js";
import { lab } from "./topics/lab.js";
import { make } from "./topics/make.js";
import { play } from "./topics/play.js";
import { screens } from "./topics/screens.js";
import { solve } from "./topics/solve.js";

/**
 * Declares a test that has a fresh tab, and fails if anything reaches the console as an error.
 * @callback Scenario
 * @param {string} name
 * @param {(app: App) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @returns {void}
 */

const browser = await launch();
after(() => browser.close());

/** @param {string} url @returns {Scenario} */
const scenarioAt = (url) => (name, body, options) => {
  test(name, async () => {
    const app = await App.in(browser, url, options);
    try {
      await body(app);
    } finally {
      await app.page.close();
      deepEqual(app.faults, []);
    }
  });
};

const served = scenarioAt(await serve());
const offline = scenarioAt(loneFile());
const parts = [make, lab, solve, play];

describe("served", () =>
  [delivery, agreement, ...parts, screens].forEach((topic) => topic(served)));
describe("as a file", () => parts.forEach((topic) => topic(offline)));
