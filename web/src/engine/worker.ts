// The worker that runs one module. It answers one request at a time.

import * as full from "../../generated/full.js";
import * as small from "../../generated/small.js";
import type { Progress } from "./api";
import type { Compiled } from "./modules";

export interface ToWorker extends Compiled {
  method: string;
  request: unknown;
}

export type FromWorker =
  | { type: "progress"; progress: Progress }
  | { type: "reply"; reply: unknown }
  | { type: "refusal"; message: string }
  | { type: "crash" };

const MILLISECONDS_BETWEEN_REPORTS = 80;

const send = (message: FromWorker) => postMessage(message);

let lastReport = 0;

// crates/wasm/src/host.rs calls this.
Object.assign(globalThis, {
  reportProgress(stage: string, done: number, total: number) {
    if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    send({ type: "progress", progress: { stage, done, total } });
  },
});

function encodeBytes(_key: string, value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  const piece = 8192;
  let text = "";
  for (let at = 0; at < value.length; at += piece) {
    text += String.fromCharCode(...value.subarray(at, at + piece));
  }
  return { base64: btoa(text) };
}

function decodeBytes(_key: string, value: unknown): unknown {
  const base64 = (value as { base64?: unknown } | null)?.base64;
  if (typeof base64 !== "string") return value;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  const bindings = { small, full }[data.name];
  try {
    // This does nothing after the first time.
    await bindings.default({ module_or_path: data.module });
    const reply = bindings.call(data.method, JSON.stringify(data.request, encodeBytes));
    send({ type: "reply", reply: JSON.parse(reply, decodeBytes) });
  } catch (error) {
    send(typeof error === "string" ? { type: "refusal", message: error } : { type: "crash" });
  }
};
