"use strict";

/** Small sums, and numbers as words. */
const Numbers = (() => {
  const grouped = new Intl.NumberFormat("en");

  /** @param {number} value @param {number} least @param {number} most */
  const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

  /** @param {number[]} values */
  const least = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);

  /** @param {number[]} values */
  const most = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);

  /** @param {number[]} values */
  const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

  /** @param {number[]} values */
  function median(values) {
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
  function best(items, score) {
    const scores = items.map(score);
    return items[scores.indexOf(most(scores))];
  }

  /** @param {number} value */
  const count = (value) => grouped.format(value);

  /** @param {number} value @param {string} noun */
  const some = (value, noun) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

  /** @param {number} value @param {number} places */
  const fixed = (value, places) =>
    value
      .toFixed(places)
      .replace(/^-(?=.*[1-9])/, "−")
      .replace("-", "");

  /** @param {number} share */
  const percent = (share) => `${fixed(100 * share, share > 0 && share < 0.01 ? 2 : 1)}%`;

  /** A saved value, with all its digits. @param {unknown} value */
  function exact(value) {
    if (value === null) return "undefined";
    return typeof value === "object" ? JSON.stringify(value) : String(value);
  }

  return { clamp, least, most, mean, median, best, count, some, fixed, percent, exact };
})();
