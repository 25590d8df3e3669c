// The user's own pictures and fonts. Settings name them, and they last until the page is closed.

import type { Bytes, Files, Settings } from "../engine/api";
import { readFile } from "../files";

const attached = new Map<string, Bytes>();

/** Keeps a file, and gives the name by which settings know it. */
export async function attach(file: File): Promise<string> {
  const { name, bytes } = await readFile(file);
  // A name without a dot would be taken for a built-in picture's.
  const known = isFileName(name) ? name : `${name}.file`;
  attached.set(known, bytes);
  return known;
}

export const isFileName = (name: unknown) => typeof name === "string" && name.includes(".");

/** The files that some settings name. */
export function filesFor(settings: Settings): Files {
  const text = JSON.stringify(settings);
  return Object.fromEntries([...attached].filter(([name]) => text.includes(JSON.stringify(name))));
}
