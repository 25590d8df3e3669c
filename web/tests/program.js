// Running the daedal program, which the app must agree with, and finding the browsers.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = resolve(ROOT, process.env.DAEDAL ?? "target/debug/daedal");

/** Where commands run, and where downloads are saved. */
export const FOLDER = mkdtempSync(join(tmpdir(), "daedal-web-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true, maxRetries: 5 }));

export const inFolder = (/** @type {string} */ name) => join(FOLDER, name);

/** Runs a command line as a user's shell would, and gives its output. @param {string} line */
export const shell = (line) =>
  execFileSync("bash", ["-c", line], {
    cwd: FOLDER,
    env: { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH },
    encoding: "utf8",
    stdio: "pipe",
  });

/** The first of these programs that is on the PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`these tests need ${names[0]} on the PATH`);
  return found;
}
