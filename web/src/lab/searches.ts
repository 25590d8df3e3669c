// The searches that the lab offers, and their settings.

import { type Params, numberIn } from "../address";
import type { Settings } from "../engine/api";

export interface SearchKind {
  label: string;
  idea: string;
  /** What its queue is ordered by. */
  key?: "g" | "h" | "f";
}

export const SEARCHES: Record<string, SearchKind> = {
  bfs: { label: "Breadth-first", idea: "Takes the oldest square", key: "g" },
  dfs: { label: "Depth-first", idea: "Takes the newest square", key: "g" },
  dijkstra: { label: "Dijkstra", idea: "Takes the least cost so far, g", key: "g" },
  astar: { label: "A*", idea: "Takes the least f = g + h", key: "f" },
  greedy: { label: "Greedy", idea: "Takes the least estimate, h", key: "h" },
  bidirectional: { label: "Both ends", idea: "Dijkstra from each end", key: "g" },
  jps: { label: "Jump point", idea: "A* that leaps along lines", key: "f" },
  "right-hand": { label: "Right hand", idea: "Walks along the wall" },
  "left-hand": { label: "Left hand", idea: "Walks along the wall" },
  tremaux: { label: "Trémaux", idea: "Walks and marks passages" },
  "dead-end": { label: "Dead-end filling", idea: "Shades every dead end" },
};

export function searchesIn(params: Params): string[] {
  const known = new Set(params.with?.split(",").filter((name) => Object.hasOwn(SEARCHES, name)));
  return known.size ? [...known] : ["dijkstra", "astar"];
}

export const weightIn = (params: Params) => numberIn(params.weight, 0, 5, 1);

/** The settings of `daedal solve`, but for the search itself. */
export function optionsIn(params: Params): Settings {
  return {
    diagonal: params.diagonal ? true : undefined,
    heuristic: params.heuristic,
    weight: params.weight ? weightIn(params) : undefined,
  };
}
