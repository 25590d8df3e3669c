"use strict";

/** Everything that the reader has chosen. It is kept in the URL, after the `#`. */
const State = (() => {
  const USUAL = {
    search: "",
    kind: "",
    source: "",
    size: "",
    method: "",
    configuration: "",
    collection: "",
    solution: "",
    sort: "name",
    descending: false,
    board: "",
    beside: "",
    view: "board",
    measure: "occupancy",
    run: 10,
    runs: "both",
    layer: 0,
    /** The sampled line's step; 0 leaves it to the page. */
    every: 0,
    /** The close-up's top left cell; −1 puts it in the middle. */
    x: -1,
    y: -1,
    span: 48,
    grid: false,
    tab: "creation",
    across: "occupancy",
    up: "mean_run",
    survey: "",
    family: "",
    theme: "auto",
  };

  /** @typedef {keyof typeof USUAL} Key */

  const LONGEST_SIDE = 2 ** 20;
  /** @type {Partial<Record<Key, [number, number]>>} */
  const BOUNDS = {
    run: [2, 100],
    layer: [0, LONGEST_SIDE],
    every: [0, 2 ** 32],
    x: [-1, LONGEST_SIDE],
    y: [-1, LONGEST_SIDE],
    span: [1, LONGEST_SIDE],
  };
  /** Browsers refuse to rewrite the URL at the pace of a drag. */
  const URL_DELAY = 100;

  const now = { ...USUAL };
  const KEYS = /** @type {Key[]} */ (Object.keys(USUAL));
  /** @type {Map<Key, Set<string>>} */
  const allowed = new Map();
  /** @type {[Key[], () => void][]} */
  const watchers = [];
  let urlTimer = 0;

  /** The nearest value that makes sense, or else the usual one. @param {Key} key @param {unknown} value */
  function mended(key, value) {
    const [usual, bounds] = [USUAL[key], BOUNDS[key]];
    if (value === null || value === "") return usual;
    if (typeof usual === "boolean") return value === true || value === "true";
    if (!bounds) return allowed.get(key)?.has(String(value)) === false ? usual : String(value);
    return Number.isNaN(Number(value))
      ? usual
      : Numbers.clamp(Math.round(Number(value)), ...bounds);
  }

  /** @param {Partial<Record<Key, unknown>>} changes @returns {Key[]} Those that changed. */
  function absorb(changes) {
    const before = { ...now };
    for (const key of KEYS) {
      if (key in changes) Object.assign(now, { [key]: mended(key, changes[key]) });
    }
    return KEYS.filter((key) => now[key] !== before[key]);
  }

  /** @param {Key[]} changed */
  function announce(changed) {
    for (const [keys, react] of watchers) if (keys.some((key) => changed.includes(key))) react();
    clearTimeout(urlTimer);
    urlTimer = setTimeout(writeUrl, URL_DELAY);
  }

  function writeUrl() {
    const chosen = KEYS.filter((key) => now[key] !== USUAL[key]);
    const query = new URLSearchParams(chosen.map((key) => [key, String(now[key])]));
    history.replaceState(null, "", `#${query}`);
  }

  /** @param {string} url */
  function readUrl(url) {
    const query = new URLSearchParams(new URL(url).hash.slice(1));
    return Object.fromEntries(KEYS.map((key) => [key, query.get(key)]));
  }

  /** @param {Partial<Record<Key, unknown>>} changes */
  const set = (changes) => announce(absorb(changes));

  /** Calls `react` at the start, and whenever one of the keys changes. @param {Key[]} keys @param {() => void} react */
  const watch = (keys, react) => void watchers.push([keys, react]);

  /** Ignores any other value of a key. @param {Key} key @param {Iterable<string>} values */
  const allow = (key, values) => void allowed.set(key, new Set(values));

  /** Reads the URL, and tells every watcher. */
  function start() {
    absorb(readUrl(location.href));
    announce(KEYS);
    // By the time of the event, a delayed write may have put the old view back in `location`.
    addEventListener("hashchange", (event) => set(readUrl(event.newURL)));
  }

  return { now: /** @type {Readonly<typeof USUAL>} */ (now), set, watch, allow, start };
})();

/** @typedef {keyof typeof State.now} StateKey */
