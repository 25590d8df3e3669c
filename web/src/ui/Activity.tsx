// What the user is told of work: how far it has come, or why it was refused.

import { CircleAlert, Info } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Task } from "../engine/hooks";
import { number, sentence } from "../words";
import { Button } from "./buttons";

/** Quicker work than this shows no progress bar, which would only flicker. */
const PATIENCE_MILLISECONDS = 350;

export function Problem({ message }: { message?: string | null }) {
  if (!message) return null;
  return (
    <p class="problem" role="alert">
      <CircleAlert />
      <span>{sentence(message)}</span>
    </p>
  );
}

export function Notes({ notes = [] }: { notes?: string[] }) {
  if (notes.length === 0) return null;
  return (
    <p class="notice" role="status">
      <Info />
      <span>{notes.map(sentence).join(" ")}</span>
    </p>
  );
}

/** A progress bar with Cancel, which floats over the stage while a task is slow. */
export function Activity({ task, doing }: { task: Task; doing: string }) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(task.isBusy), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [task.isBusy]);

  const progress = task.progress?.total ? task.progress : undefined;
  return (
    <div class="activity" data-busy={task.isBusy || undefined} role="status">
      {task.isBusy && isSlow && (
        <div>
          <label>
            <span>
              {doing}…
              <small aria-hidden="true">
                {progress &&
                  `${number(progress.done)} of ${number(progress.total)} ${progress.stage}`}
              </small>
            </span>
            {progress ? (
              <progress value={progress.done} max={progress.total} />
            ) : (
              <progress key="unknown" />
            )}
          </label>
          <Button onClick={task.cancel}>Cancel</Button>
        </div>
      )}
      {task.isCancelled && (
        <div>
          <span>Cancelled.</span>
          <Button onClick={task.retry}>Try again</Button>
        </div>
      )}
    </div>
  );
}
