// The two ways in which the app is delivered.

import { copyFileSync, readFile } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { inFolder } from "./program.js";

export const DIST = new URL("../dist/", import.meta.url);

/** How long to wait for anything, in milliseconds. It is generous, for a machine under load. */
export const PATIENCE = 120_000;

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves the site from a folder below the root, as many hosts do. @returns {Promise<string>} */
export function serve() {
  const server = createServer((request, response) => {
    const path =
      new URL(request.url ?? "", "http://localhost").pathname.replace("/mazes/", "") ||
      "index.html";
    readFile(new URL(`./${path}`, DIST), (error, content) => {
      response.writeHead(error ? 404 : 200, {
        "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      });
      response.end(content);
    });
  });
  return new Promise((resolve) =>
    server.unref().listen(0, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve(`http://127.0.0.1:${port}/mazes/`);
    }),
  );
}

/** The address of a copy of `daedal.html` that has no other file of the site beside it. */
export function loneFile() {
  copyFileSync(new URL("daedal.html", DIST), inFolder("daedal.html"));
  return pathToFileURL(inFolder("daedal.html")).href;
}

/** Run in the page before the app, this gives "New maze" and its like the same seeds every time. */
export function seedRandom() {
  const modulus = 2 ** 31 - 1;
  let state = 20_240_229;
  Math.random = () => (state = (state * 48_271) % modulus) / modulus;
}

/** Run in the page, this waits until nothing has been busy for a few frames. @param {number} patience */
export async function settled(patience) {
  const deadline = Date.now() + patience;
  const isBusy = () =>
    !document.querySelector(".stage") ||
    document.querySelector("[data-busy]") ||
    document.fonts.status === "loading" ||
    [...document.images].some((image) => !image.complete);
  for (let calm = 0; calm < 3; calm++) {
    // Effects run in a task after the frame, and a busy browser may paint again before it runs any.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (isBusy()) calm = -1;
    if (Date.now() > deadline) throw new Error("the page never settled");
  }
}
