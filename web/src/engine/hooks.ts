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

type State = Omit<Task, "cancel" | "retry">;

const IDLE: State = { isBusy: false, isCancelled: false };
const BUSY: State = { ...IDLE, isBusy: true };

/** Runs one piece of work at a time, and renders a component again as the work goes on. */
class Runner {
  state = IDLE;
  private latest?: { work: Work; controller: AbortController };

  constructor(readonly render: () => void) {}

  /** Gives up the work before. It does not render, since a caller may be showing it as busy already. */
  begin(work: Work) {
    this.abort();
    const controller = new AbortController();
    const { signal } = controller;
    this.latest = { work, controller };
    this.state = BUSY;
    const show = (state: State) => signal.aborted || this.show(state);
    work({ signal, onProgress: (progress) => show({ ...BUSY, progress }) }).then(
      () => show(IDLE),
      (error: Error) =>
        show(error instanceof Cancelled ? IDLE : { ...IDLE, problem: error.message }),
    );
  }

  start = (work: Work) => {
    this.begin(work);
    this.render();
  };

  retry = () => this.latest && this.start(this.latest.work);

  cancel = () => {
    this.abort();
    this.show({ ...IDLE, isCancelled: true });
  };

  abort = () => this.latest?.controller.abort();

  private show(state: State) {
    this.state = state;
    this.render();
  }
}

function useRunner(): Runner {
  const [, setRenders] = useState(0);
  const runner = useRef<Runner | undefined>(undefined);
  runner.current ??= new Runner(() => setRenders((renders) => renders + 1));
  useEffect(() => runner.current?.abort, []);
  return runner.current;
}

/** Runs one piece of work at a time: starting another gives up the one before. */
export function useTask(): Task & { start(work: Work): void } {
  const { state, start, retry, cancel } = useRunner();
  return { ...state, start, retry, cancel };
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
  const runner = useRunner();
  const result = useRef<{ value?: Output; input?: Input }>({});
  const started = useRef({ key: "", count: 0, shown: 0 });
  const key = keyOf(input);
  useLayoutEffect(() => {
    started.current.key = key;
    const number = ++started.current.count;
    runner.begin(async (options) => {
      const next = input === undefined ? {} : { value: await work(input, options), input };
      if (number < started.current.shown) return;
      started.current.shown = number;
      result.current = next;
      // An overtaken result is still shown, so the picture keeps moving while a slider is dragged.
      if (options.signal?.aborted) runner.render();
    });
  }, [key]);
  const state = started.current.key === key ? runner.state : BUSY;
  return { ...state, ...result.current, retry: runner.retry, cancel: runner.cancel };
}

/** The reply to a request, kept up to date. */
export function useCall<M extends Method>(method: M, request: Request<M> | undefined) {
  return useResult<Request<M>, Reply<M>>(request, (input, options) => call(method, input, options));
}
