// Small sums, and numbers as words.

const grouped = new Intl.NumberFormat("en");

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {number[]} values */
export const least = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);

/** @param {number[]} values */
export const most = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);

/** @param {number[]} values */
export const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

/** @param {number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/**
 * The first of the items with the greatest score.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 * @returns {T | undefined}
 */
export function best(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(most(scores))];
}

/** @param {number} value */
export const count = (value) => grouped.format(value);

/** @param {number} value @param {string} noun */
export const some = (value, noun) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** @param {number} value @param {number} places */
export const fixed = (value, places) =>
  value
    .toFixed(places)
    .replace(/^-(?=.*[1-9])/, "−")
    .replace("-", "");

/** @param {number} share */
export const percent = (share) => `${fixed(100 * share, share > 0 && share < 0.01 ? 2 : 1)}%`;

/** A saved value, with all its digits. @param {unknown} value */
export function exact(value) {
  if (value === null) return "none";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
