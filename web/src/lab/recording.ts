// A recorded search, wound to any step.

import type { Recording } from "../engine/api";

/** What became of a square. crates/wasm/src/lab.rs has the same numbers. */
export const WAITING = 1;
export const EXPANDED = 2;
export const FILLED = 3;

/** Where each number lies in one change. */
export const CHANGE = { step: 0, square: 1, mark: 2, g: 3, h: 4, f: 5 };
const CHANGE_LENGTH = 6;

export interface Moment {
  changes: Float32Array;
  /** For each square, where its latest change begins in `changes`, or -1. */
  latest: Int32Array;
  /** The steps taken, and all that the search takes. */
  step: number;
  steps: number;
  /** The square of the latest step. */
  current?: number;
  waiting: number;
}

export const isLast = (moment: Moment) => moment.step === moment.steps;

export function stepsOf(recording: Recording): number {
  return new Float32Array(recording.changes.buffer).at(CHANGE.step - CHANGE_LENGTH) ?? 0;
}

export function momentOf(recording: Recording, squares: number, step: number): Moment {
  const changes = new Float32Array(recording.changes.buffer);
  const latest = new Int32Array(squares).fill(-1);
  let current: number | undefined;
  let waiting = 0;
  for (let at = 0; at < changes.length && changes[at + CHANGE.step] <= step; at += CHANGE_LENGTH) {
    const square = changes[at + CHANGE.square];
    if (latest[square] >= 0 && changes[latest[square] + CHANGE.mark] === WAITING) waiting--;
    if (changes[at + CHANGE.mark] === WAITING) waiting++;
    else current = square;
    latest[square] = at;
  }
  const steps = stepsOf(recording);
  return { changes, latest, step: Math.min(step, steps), steps, current, waiting };
}
