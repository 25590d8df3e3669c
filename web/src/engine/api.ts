// The methods of crates/wasm, with the types of their requests and replies.

import type { ModuleName } from "./modules";

export type Bytes = Uint8Array<ArrayBuffer>;
/** A column and a row. */
export type Point = [number, number];
/** Across and down in a picture. */
export type Position = [number, number];
/** Settings by the keys that the library gives them. Those that are undefined keep their default. */
export type Settings = Record<string, unknown>;
/** The files that settings name. */
export type Files = Record<string, Bytes>;
export type Status = "solved" | "unsolvable" | "stuck" | "unresolved";

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** A recipe. With a level, the library chooses its size and picks among seeds. */
export interface Choice {
  recipe: Settings;
  level?: number;
}

export interface Catalogue {
  algorithms: { name: string; shapes: string[] }[];
  looks: Icon[];
  pictures: Icon[];
  languages: { code: string; name: string }[];
}

export interface Icon {
  name: string;
  svg: string;
}

export interface Sheet {
  choice: Choice;
  style: Settings;
  showsAnswer: boolean;
  /** The user's own pictures. */
  files: Files;
}

export interface Preview {
  svg: string;
  /** The recipe that makes just this maze. */
  recipe: Settings;
  steps: number | null;
  notes: string[];
  command: string;
}

export interface BookSource {
  plan: Settings;
  files: Files;
}

export interface BookOutline {
  pages: number;
  contents: { number: number; page: number; name?: string | null }[];
  notes: string[];
}

export interface LabBoard {
  width: number;
  /** Row after row: `o` is open, `x` wall, `m` mud and `w` water. */
  squares: string;
  start: Point;
  goal: Point;
}

export interface OpenedBoard {
  board: LabBoard;
  notes: string[];
}

export interface Search {
  board: LabBoard;
  options: Settings;
}

export interface Recording {
  report: { status: Status; steps: number | null; route: Point[] | null; walked?: number };
  cost: number | null;
  keepsQueue: boolean;
  isGuided: boolean;
  changes: Bytes;
}

export interface QueueEntry {
  at: Point;
  g: number;
  h: number;
  f: number;
}

export type MazeAction = { heading: Position } | { towards: Position } | "undo" | "hint";

export interface MazeView {
  svg: string;
  corridor: number;
  trail: Point[];
  player: Position;
  goals: Position[];
  exits: Position[];
  hint: Position[];
  steps: number;
  isWon: boolean;
  command: string;
}

export interface CoilPath {
  /** `.` is open and `X` is wall. */
  rows: string[];
  cells: Point[];
}

export type CoilHint =
  | { advice: "start"; at: Point }
  | { advice: "slide"; at: Point; letter: string }
  | { advice: "undo" | "unknown" };

export interface CoilView {
  path: CoilPath;
  slides: string;
  exits: string;
  isWon: boolean;
  hint: CoilHint | null;
  command: string;
}

export interface SolveRequest {
  source: { file: Bytes; wall?: string };
  start?: Position;
  goal?: Position;
}

export interface Solved {
  kind: "maze" | "field" | "coil";
  size: [number, number];
  notes: string[];
  status: Status | null;
  problem: string | null;
  moves: number | null;
  solution: string | null;
  drawing: { bytes: Bytes; type: string } | null;
  coil: CoilPath | null;
  line: Position[];
  start: Position | null;
  goals: Position[];
  from: string | null;
  to: string | null;
}

export type SummaryRow = Record<string, number | string | null>;

interface SmallMethods {
  catalogue: [null, Catalogue];
  outlines: [null, { name: string; rows: string[] }[]];
  preview: [Sheet, Preview];
  labBoard: [Choice, OpenedBoard];
  search: [Search, Recording];
  queue: [{ search: Search; step: number; length: number }, QueueEntry[]];
  playMaze: [{ choice: Choice; trail: Point[]; action?: MazeAction }, MazeView];
  playCoil: [{ choice: Choice; start?: Point; slides: string; hint: boolean }, CoilView];
}

interface FullMethods {
  previewWithFiles: [Sheet, Preview];
  mazeFile: [{ sheet: Sheet; name: string }, Bytes];
  readNames: [Bytes, { names: string[]; notes: string[] }];
  book: [BookSource, BookOutline];
  bookPage: [{ book: BookSource; page: number }, string];
  bookFile: [{ book: BookSource; part: "pages" | "cover" | "plan" }, Bytes];
  bookRedo: [{ book: BookSource; number: number }, Settings];
  readPlan: [Bytes, Settings];
  labFile: [LabBoard, string];
  labOpen: [Bytes, OpenedBoard];
  experiment: [{ name: string; settings: Settings }, { summary: SummaryRow[] }];
  solve: [SolveRequest, Solved];
  walls: [SolveRequest, Bytes];
  solvedPicture: [SolveRequest, Bytes];
}

type Methods = SmallMethods & FullMethods;
export type Method = keyof Methods;
export type Request<M extends Method> = Methods[M][0];
export type Reply<M extends Method> = Methods[M][1];

const SMALL: Record<keyof SmallMethods, true> = {
  catalogue: true,
  outlines: true,
  preview: true,
  labBoard: true,
  search: true,
  queue: true,
  playMaze: true,
  playCoil: true,
};

export const moduleFor = (method: Method): ModuleName => (method in SMALL ? "small" : "full");
