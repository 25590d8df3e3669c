// Fetching and compiling the WebAssembly modules.

import fullUrl from "../../generated/full.wasm.bin?url";
import smallUrl from "../../generated/small.wasm.bin?url";

export type ModuleName = "small" | "full";

export interface Compiled {
  name: ModuleName;
  module: WebAssembly.Module;
}

const compiled = new Map<ModuleName, Promise<Compiled>>();

/** A module that can do all that the one named does. `daedal.html` holds only the full one. */
export function loadModule(wanted: ModuleName): Promise<Compiled> {
  const embedded = document.getElementById("module");
  const name = embedded ? "full" : wanted;
  let loading = compiled.get(name);
  if (!loading) {
    const url = embedded
      ? `data:application/gzip;base64,${embedded.textContent}`
      : { small: smallUrl, full: fullUrl }[name];
    loading = compile(url).then((module) => ({ name, module }));
    loading.catch(() => compiled.delete(name));
    compiled.set(name, loading);
  }
  return loading;
}

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body) {
    throw new Error("Part of daedal could not be loaded. Check the connection, and try again.");
  }
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}
