// The licences of the Rust crates that are compiled into the app's modules.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  repository: string | null;
  /** Null for daedal's own crates. */
  source: string | null;
  manifest_path: string;
}

const cargo = (line: string) =>
  execFileSync("cargo", [...line.split(" "), "--locked", "--quiet"], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });

const titleOf = ({ name, version }: Crate) => `${name} v${version}`;

/** The metadata has the crates of the whole workspace; the tree tells which the modules link. */
function linkedCrates(): Crate[] {
  const tree = cargo(
    `tree -p daedal-wasm --target ${TARGET} -e normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --format-version 1 --filter-platform ${TARGET}`);
  const crates: Crate[] = JSON.parse(metadata).packages;
  return crates.filter((crate) => crate.source && linked.has(titleOf(crate)));
}

function noticesOf(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => entry.name);
  // Where a crate leaves the choice, we take MIT, which is a tenth as long as Apache's licence.
  const offersMit = names.some((name) => /\bMIT\b/i.test(name)) && !crate.license?.includes("AND");
  return names
    .filter((name) => !(offersMit && /apache/i.test(name)))
    .map((name) => readFileSync(join(folder, name), "utf8").trim());
}

/** A list of the crates, and then each text that they come with, once. */
export function crateLicences(): string {
  const crates = linkedCrates();
  const notices = new Map<string, { text: string; titles: string[] }>();
  for (const crate of crates) {
    for (const text of noticesOf(crate)) {
      const words = text.split(/\s+/).join(" ");
      const notice = notices.get(words) ?? { text, titles: [] };
      notice.titles.push(titleOf(crate));
      notices.set(words, notice);
    }
  }
  const lines = crates.map((crate) => {
    const facts = [crate.license, crate.authors.join(", "), crate.repository].filter(Boolean);
    return `- ${titleOf(crate)}: ${facts.join("; ")}`;
  });
  return [
    "## Rust crates",
    "The modules hold parts of Rust's standard library (MIT OR Apache-2.0), and of these crates.",
    lines.join("\n"),
    ...[...notices.values()].map(({ text, titles }) => `### ${titles.join(", ")}\n\n${text}`),
  ].join("\n\n");
}
