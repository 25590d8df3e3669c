// Calling the library. Each module has a worker of its own, so a slow book never holds up a game.

import { type Method, type Progress, type Reply, type Request, moduleFor } from "./api";
import { type ModuleName, loadModule } from "./modules";
import type { FromWorker, ToWorker } from "./worker";
import ModuleWorker from "./worker?worker&inline";

export interface CallOptions {
  /** Gives up the call. Work that is nearly done may still be answered. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** What a call that was given up is rejected with. */
export class Cancelled extends Error {}

/** How long unwanted work may go on. Ending a worker costs the next call a little time. */
const GRACE_MILLISECONDS = 250;
const CRASHED = "That was too much for the browser's memory. Try something smaller.";

class Lane {
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly name: ModuleName) {}

  add(method: Method, request: unknown, options: CallOptions): Promise<unknown> {
    const result = this.last.then(() => this.run(method, request, options));
    this.last = result.catch(() => undefined);
    return result;
  }

  private async run(method: Method, request: unknown, { signal, onProgress }: CallOptions) {
    const compiled = await loadModule(this.name);
    if (signal?.aborted) throw new Cancelled();
    const worker = (this.worker ??= new ModuleWorker());
    let timer: ReturnType<typeof setTimeout> | undefined;
    let giveUp = () => {};
    const reply = new Promise((resolve, reject) => {
      const discard = (error: Error) => {
        worker.terminate();
        this.worker = undefined;
        reject(error);
      };
      giveUp = () => (timer = setTimeout(() => discard(new Cancelled()), GRACE_MILLISECONDS));
      worker.onerror = () => discard(new Error("daedal could not start in this browser."));
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "progress") onProgress?.(data.progress);
        else if (data.type === "reply") resolve(data.reply);
        else if (data.type === "refusal") reject(new Error(data.message));
        else discard(new Error(CRASHED));
      };
      worker.postMessage({ ...compiled, method, request } satisfies ToWorker);
    });
    signal?.addEventListener("abort", giveUp);
    return reply.finally(() => {
      signal?.removeEventListener("abort", giveUp);
      clearTimeout(timer);
    });
  }
}

const lanes = { small: new Lane("small"), full: new Lane("full") };

/** Calls a method in a worker, after the calls that are waiting for it. */
export function call<M extends Method>(method: M, request: Request<M>, options: CallOptions = {}) {
  return lanes[moduleFor(method)].add(method, request, options) as Promise<Reply<M>>;
}
