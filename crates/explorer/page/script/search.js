// Searching the boards by their names.

/** @import { Entry } from "page/data-types.js" */

/** "seed 12" or "trial=3": a word that asks for one value, and that value. */
const LABELLED = /\b(seed|trial)(?:[\s=:]+(\S+)|(\d+))/g;

/** @type {WeakMap<Entry, string>} */
const texts = new WeakMap();

/** @param {string} text */
const plain = (text) => text.toLowerCase().replaceAll("×", "x");

/** All that a search looks at, with a line for each name. @param {Entry} entry */
function textOf(entry) {
  let text = texts.get(entry);
  if (text === undefined) {
    const { title, kind, size, source, collection, method, configuration, seed } = entry;
    const names = [title, kind, size, source, collection, method, configuration];
    text = plain([...names, seed && `seed ${seed}`].join("\n"));
    texts.set(entry, text);
  }
  return text;
}

/** Matches a label with its value, but not with a longer number. @param {string} label @param {string} value */
function labelledPattern(label, value) {
  const escaped = value.replace(/[^\w]/g, "\\$&");
  return new RegExp(`${label}[ _=:]*-??${escaped}(?!\\d)`);
}

/**
 * A test of whether a board has every word of a search, in any case and any order. "seed 12" asks
 * for that seed, and not for the two words apart.
 * @param {string} search
 * @returns {(entry: Entry) => boolean}
 */
export function matcher(search) {
  const patterns = [...plain(search).matchAll(LABELLED)].map(([, label, apart, joined]) =>
    labelledPattern(label, apart ?? joined),
  );
  const words = plain(search).replace(LABELLED, " ").split(/\s+/).filter(Boolean);
  return (entry) =>
    words.every((word) => textOf(entry).includes(word)) &&
    patterns.every((pattern) => pattern.test(textOf(entry)));
}
