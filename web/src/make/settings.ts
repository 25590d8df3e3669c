// The settings of the Make screen. They have the library's names, in the address as in a plan.

import { type Change, type Params, update, wholeIn } from "../address";
import type { Choice, Settings } from "../engine/api";

export type Mode = "maze" | "class" | "book";

type Reader = (text: string) => unknown;

const text: Reader = (text) => text;
const flag: Reader = () => true;
/** Text that is no number is passed on, for the library to take as a seed or to refuse. */
const numeric: Reader = (text) => (/^\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : text);

function json(text?: string): Settings | undefined {
  if (!text) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value ? (value as Settings) : undefined;
  } catch {
    return undefined;
  }
}

const RECIPE = {
  shape: text,
  seed: numeric,
  algorithm: text,
  braid: numeric,
  weave: numeric,
  outline: text,
  mask_text: text,
  mask: text,
};
const SIZE = { width: numeric, height: numeric };
const STYLE = {
  corridors: text,
  bold_outline: flag,
  black_ink: flag,
  marks: flag,
  floor_colour: text,
  start_picture: text,
  goal_picture: text,
};
const PAGES = {
  level: numeric,
  count: numeric,
  paper: text,
  landscape: flag,
  per_page: numeric,
  min_corridor: text,
  title: text,
  subtitle: text,
  author: text,
  instructions: text,
  language: text,
  no_cover: flag,
  no_answers: flag,
  no_recipes: flag,
  contents: flag,
  print: text,
  font: json,
  puzzle: json,
};
const READERS = { ...RECIPE, ...SIZE, ...STYLE, ...PAGES };

export type Key = keyof typeof READERS;
export type Values = Partial<Record<Key, unknown>>;

/** In the address, this switches off a setting that would be on. */
const OFF = "-";

const FIRST_MAZE: Values = {
  shape: "square",
  seed: 1,
  level: 3,
  corridors: "rounded",
  start_picture: "rabbit",
  goal_picture: "carrot",
  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
};

const FIRST: Record<Mode, Values> = {
  maze: FIRST_MAZE,
  class: { ...FIRST_MAZE, no_recipes: true },
  book: { ...FIRST_MAZE, no_recipes: true, level: "1-4", count: 12, title: "My Book of Mazes" },
};

export const modeIn = ({ as }: Params): Mode => (as === "class" || as === "book" ? as : "maze");

/** What the address is a change from: a plan that was opened, or the first settings. */
const baseOf = (params: Params): Values => json(params.plan) ?? FIRST[modeIn(params)];

export function valuesIn(params: Params): Values {
  const values = { ...baseOf(params) };
  for (const key of Object.keys(READERS) as Key[]) {
    const given = params[key];
    if (given) values[key] = given === OFF ? undefined : READERS[key](given);
  }
  return values;
}

function spelt(value: unknown): string {
  if (!value && value !== 0) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** The settings of a screen, and a way to change them. */
export interface Form {
  values: Values;
  /** A setting as an input shows it; empty if it is not set. */
  text(key: Key): string;
  set(change: Values): void;
}

export function formOf(params: Params): Form {
  const base = baseOf(params);
  const values = valuesIn(params);
  return {
    values,
    text: (key) => (Array.isArray(values[key]) ? values[key].join() : spelt(values[key])),
    set(changed) {
      const change: Change = {};
      for (const key of Object.keys(changed) as Key[]) {
        const value = spelt(changed[key]);
        change[key] = value === spelt(base[key]) ? undefined : value || OFF;
      }
      update(change);
    },
  };
}

const only = (values: Values, table: object): Settings =>
  Object.fromEntries(Object.keys(table).map((key) => [key, values[key as Key]]));

/** The maze's level, unless it has a size of its own. */
export function levelIn(params: Params): number | undefined {
  const { width, height, level } = valuesIn(params);
  return width || height ? undefined : wholeIn(String(level), 1, 5, 3);
}

export function choiceIn(params: Params): Choice {
  const recipe = only(valuesIn(params), { ...RECIPE, ...SIZE });
  return { recipe: { kind: "maze", ...recipe }, level: levelIn(params) };
}

/** The keys of the address that decide the maze, whatever it looks like. */
export const mazeParams = (params: Params) =>
  only(params, { ...RECIPE, ...SIZE, level: numeric }) as Params;

export const styleOf = (values: Values) => only(values, STYLE);

export const planOf = (values: Values): Settings => ({
  version: 1,
  ...values,
  width: undefined,
  height: undefined,
});
