// The library's looks, pictures and outlines, each asked for once.

import type { Catalogue, Icon } from "../engine/api";
import { call } from "../engine/call";
import { useResult } from "../engine/hooks";

/** Does the work once, unless it fails. */
function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= work().catch((error) => {
      result = undefined;
      throw error;
    }));
}

function silhouette({ name, rows }: { name: string; rows: string[] }): Icon {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const box = `0 0 ${rows[0].length} ${rows.length}`;
  const path = `<path fill="#3b6fe0" d="${runs.join("")}"/>`;
  return { name, svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${path}</svg>` };
}

const catalogue = once(() => call("catalogue", null));
const outlines = once(async () => (await call("outlines", null)).map(silhouette));

export const useCatalogue = (): Catalogue | undefined => useResult(true, catalogue).value;
export const useOutlines = (): Icon[] | undefined => useResult(true, outlines).value;
