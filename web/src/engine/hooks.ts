// Work in the library as a component sees it: a result, a problem, or progress.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Method, Progress, Reply, Request } from "./api";
import { type CallOptions, Cancelled, call } from "./call";

export interface Task {
  isBusy: boolean;
  progress?: Progress;
  problem?: string;
  /** Whether the user cancelled the latest work. */
  isCancelled: boolean;
  cancel(): void;
  /** Does the latest work again. */
  retry(): void;
}

type Work = (options: CallOptions) => Promise<unknown>;

/** Runs one piece of work at a time: starting another gives up the one before. */
export function useTask(): Task & { start(work: Work): void } {
  type State = Omit<Task, "cancel" | "retry">;
  const idle = { isBusy: false, isCancelled: false };
  const [state, setState] = useState<State>(idle);
  const latest = useRef<{ work: Work; controller: AbortController } | undefined>(undefined);
  useEffect(() => () => latest.current?.controller.abort(), []);

  function start(work: Work) {
    latest.current?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    latest.current = { work, controller };
    const show = (next: State) => signal.aborted || setState(next);
    const busy = { ...idle, isBusy: true };
    show(busy);
    work({ signal, onProgress: (progress) => show({ ...busy, progress }) }).then(
      () => show(idle),
      (error: Error) =>
        show(error instanceof Cancelled ? idle : { ...idle, problem: error.message }),
    );
  }

  return {
    ...state,
    start,
    retry: () => latest.current && start(latest.current.work),
    cancel() {
      latest.current?.controller.abort();
      setState({ ...idle, isCancelled: true });
    },
  };
}

const fileNumbers = new WeakMap<Uint8Array, number>();
let filesSeen = 0;

/** Text that is equal for equal requests. A file counts by identity, so that this stays quick. */
export function keyOf(request: unknown): string {
  return JSON.stringify(request ?? null, (_key, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value;
    if (!fileNumbers.has(value)) fileNumbers.set(value, ++filesSeen);
    return fileNumbers.get(value);
  });
}

export interface Answer<Input, Output> extends Task {
  /** The latest good result. It stays while the next is made, and if the next is refused. */
  value?: Output;
  /** What `value` answers. */
  input?: Input;
}

/** The result of `work` on `input`, kept up to date. Without an input there is no result. */
export function useResult<Input, Output>(
  input: Input | undefined,
  work: (input: Input, options: CallOptions) => Promise<Output>,
): Answer<Input, Output> {
  const task = useTask();
  const [result, setResult] = useState<{ value?: Output; input?: Input }>({});
  const started = useRef({ key: "", count: 0, shown: 0 });
  const key = keyOf(input);
  useLayoutEffect(() => {
    started.current.key = key;
    const number = ++started.current.count;
    task.start(async (options) => {
      const next = input === undefined ? {} : { value: await work(input, options), input };
      // An overtaken result is still shown, so the picture keeps moving while a slider is dragged.
      if (number < started.current.shown) return;
      started.current.shown = number;
      setResult(next);
    });
  }, [key]);
  return { ...task, ...result, isBusy: task.isBusy || started.current.key !== key };
}

/** The reply to a request, kept up to date. */
export function useCall<M extends Method>(method: M, request: Request<M> | undefined) {
  return useResult<Request<M>, Reply<M>>(request, (input, options) => call(method, input, options));
}
