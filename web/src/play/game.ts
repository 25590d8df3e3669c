// What the two games share: moves that are answered in order, saved progress, and keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice, Point } from "../engine/api";
import type { CallOptions } from "../engine/call";
import { keyOf, useTask } from "../engine/hooks";
import { recall, remember } from "../storage";
import { ARROWS, hasModifier } from "../ui/keys";

/** How many puzzles' progress is kept. */
const MOST_SAVED = 20;

export interface Rules<Progress, Action, View> {
  /** The progress before any move. */
  fresh: Progress;
  play(
    choice: Choice,
    progress: Progress,
    action: Action | undefined,
    options: CallOptions,
  ): Promise<View>;
  progressOf(view: View): Progress;
}

function savedGames(): [string, unknown][] {
  const saved = recall<[string, unknown][]>("play.progress");
  return Array.isArray(saved) ? saved : [];
}

/** A game of one puzzle, taken up where it was left. */
export function useGame<Progress, Action, View>(
  rules: Rules<Progress, Action, View>,
  choice: Choice,
) {
  const key = keyOf(choice);
  const task = useTask();
  const [shown, setShown] = useState<{ key: string; view: View }>();
  const game = useRef({
    key,
    progress: rules.fresh,
    waiting: [] as (Action | "restart")[],
    isRunning: false,
  });

  /** Plays the waiting actions one by one, since each starts from the result of the last. */
  function run() {
    const own = game.current;
    task.start(async (options) => {
      options.signal?.addEventListener("abort", () => (own.isRunning = false));
      try {
        do {
          const action = own.waiting.shift();
          const view =
            action === "restart"
              ? await rules.play(choice, rules.fresh, undefined, options)
              : await rules.play(choice, own.progress, action, options);
          if (options.signal?.aborted) return;
          own.progress = rules.progressOf(view);
          const others = savedGames().filter((saved) => saved[0] !== key);
          remember("play.progress", [[key, own.progress], ...others].slice(0, MOST_SAVED));
          setShown({ key, view });
        } while (own.waiting.length > 0);
      } finally {
        if (!options.signal?.aborted) own.isRunning = false;
      }
    });
    own.isRunning = true;
  }

  useLayoutEffect(() => {
    const saved = savedGames().find((saved) => saved[0] === key)?.[1] as Progress | undefined;
    game.current = { key, progress: saved ?? rules.fresh, waiting: [], isRunning: false };
    run();
  }, [key]);

  function act(action: Action | "restart") {
    game.current.waiting.push(action);
    if (!game.current.isRunning) run();
  }

  /** [act], unless moves are waiting already. A pointer can ask faster than it is answered. */
  const actIfFree = (action: Action) => game.current.waiting.length === 0 && act(action);

  return { view: shown?.view, isCurrent: shown?.key === key, task, act, actIfFree };
}

const HEADINGS: Record<string, Point | undefined> = {
  ...ARROWS,
  w: [0, -1],
  d: [1, 0],
  s: [0, 1],
  a: [-1, 0],
  // The slants lie as they do on a number pad.
  7: [-1, -1],
  9: [1, -1],
  1: [-1, 1],
  3: [1, 1],
};

export interface Commands {
  move(heading: Point): void;
  undo(): void;
  hint(): void;
  restart(): void;
}

/** The game's keys work anywhere on the page, except for arrows among radio buttons. */
export function useGameKeys(commands: Commands) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const isInInput = event.target instanceof HTMLInputElement;
      if ((isInInput && ARROWS[event.key]) || hasModifier(event)) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const heading = HEADINGS[key];
      if (heading) commands.move(heading);
      else if (key === "u" || key === "Backspace") commands.undo();
      else if (key === "h") commands.hint();
      else if (key === "r") commands.restart();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
