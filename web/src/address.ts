// The state of the app, which lives in the address: `#SCREEN?KEY=VALUE&…`.

import { useLayoutEffect, useState } from "preact/hooks";

export const SCREENS = ["make", "lab", "solve", "play"] as const;
export type Screen = (typeof SCREENS)[number];
export type Params = Record<string, string | undefined>;
/** `undefined`, `false` and empty text remove a key. */
export type Change = Record<string, string | number | boolean | undefined>;

export interface Address {
  screen: Screen;
  params: Params;
}

/** Changes of the same keys that follow each other this closely are one step for Back. */
const BURST_MILLISECONDS = 700;
/**
 * Browsers refuse to change the address many times a second, and a change keeps them busy for longer
 * than making a maze does. So the screen changes first, and the address a little later.
 */
const WRITE_DELAY_MILLISECONDS = 200;

function read(): Address {
  const [name, ...query] = location.hash.slice(1).split("?");
  const screen = SCREENS.find((screen) => screen === name) ?? "make";
  return { screen, params: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

let current = read();
let burst = { keys: "", time: 0 };
let unwritten: ReturnType<typeof setTimeout> | undefined;
/** Whether the unwritten address is a new step for Back. */
let isNewStep = false;
const listeners = new Set<(address: Address) => void>();
/** Where each screen was left. */
const left: Partial<Record<Screen, Params>> = {};

function show(address: Address) {
  left[current.screen] = current.params;
  current = address;
  listeners.forEach((listener) => listener(address));
}

/** The page counts as busy until its address is complete. */
function writeSoon() {
  unwritten ??= setTimeout(write, WRITE_DELAY_MILLISECONDS);
  document.body.toggleAttribute("data-busy", true);
}

function cancelWrite() {
  clearTimeout(unwritten);
  unwritten = undefined;
  isNewStep = false;
  document.body.toggleAttribute("data-busy", false);
}

addEventListener("popstate", () => {
  cancelWrite();
  burst = { keys: "", time: 0 };
  show(read());
});

export function hashOf(screen: Screen, params: Params = left[screen] ?? {}): string {
  const entries = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]);
  const query = new URLSearchParams(entries).toString().replaceAll("%2C", ",");
  return query ? `#${screen}?${query}` : `#${screen}`;
}

function write() {
  const method = isNewStep ? "pushState" : "replaceState";
  cancelWrite();
  history[method](null, "", hashOf(current.screen, current.params));
}

// A link that is followed or copied, or a reload, must find the address complete.
for (const event of ["click", "pagehide", "blur"]) {
  addEventListener(event, () => unwritten && write(), event === "click");
}

/** Changes some of the screen's keys. With `replace`, Back does not stop at the state before. */
export function update(change: Change, { replace = false } = {}) {
  const entries = Object.entries({ ...current.params, ...change });
  const kept = entries.filter(
    ([, value]) => value !== undefined && value !== false && value !== "",
  );
  const params = Object.fromEntries(kept.map(([key, value]) => [key, String(value)]));
  const hash = hashOf(current.screen, params);
  if (hash === hashOf(current.screen, current.params)) return;
  // Choosing an outline also clears the word, and the reverse, yet they are different changes.
  const givenKeys = Object.keys(change).filter((key) => key in params);
  const keys = (givenKeys.length > 0 ? givenKeys : Object.keys(change)).join();
  const isSameBurst = keys === burst.keys && performance.now() - burst.time < BURST_MILLISECONDS;
  if (!replace) burst = { keys, time: performance.now() };
  if (!replace && !isSameBurst) {
    if (unwritten) write();
    isNewStep = true;
  }
  writeSoon();
  show({ screen: current.screen, params });
}

/** [update], as a step of its own however soon it follows the last. */
export function step(change: Change) {
  burst = { keys: "", time: 0 };
  update(change);
}

/** The change that removes every key of the screen. */
export const cleared = (): Change =>
  Object.fromEntries(Object.keys(current.params).map((key) => [key, undefined]));

export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setAddress);
    setAddress(current);
    return () => void listeners.delete(setAddress);
  }, []);
  return address;
}

/** A number from the address, brought within bounds; `usual` if there is none. */
export function numberIn(text: string | undefined, least: number, most: number, usual: number) {
  const number = Number(text || NaN);
  return Number.isFinite(number) ? Math.min(Math.max(number, least), most) : usual;
}

/** [numberIn], for a whole number. */
export const wholeIn = (text: string | undefined, least: number, most: number, usual: number) =>
  Math.round(numberIn(text, least, most, usual));

export const freshSeed = () => 1 + Math.floor(Math.random() * 999_999);
