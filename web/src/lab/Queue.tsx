// The front of a search's queue.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Search } from "../engine/api";
import { useCall } from "../engine/hooks";
import { number } from "../words";
import type { SearchKind } from "./searches";

const LENGTH = 12;
/** Nobody can read a queue that changes more often, and a slow device needs the time for the board. */
const REFRESH_MILLISECONDS = 100;

/** A value that follows another, but changes at most once in each [REFRESH_MILLISECONDS]. */
function useThrottled(value: number): number {
  const [followed, setFollowed] = useState(value);
  const lastChange = useRef(0);
  useEffect(() => {
    const follow = () => {
      lastChange.current = performance.now();
      setFollowed(value);
    };
    const wait = lastChange.current + REFRESH_MILLISECONDS - performance.now();
    if (wait <= 0) return follow();
    const timer = setTimeout(follow, wait);
    return () => clearTimeout(timer);
  }, [value]);
  return followed;
}

interface Props {
  search?: Search;
  step: number;
  /** What the queue is ordered by, if the search has one. */
  rank: SearchKind["key"];
}

export function Queue({ search, step, rank }: Props) {
  const shownStep = useThrottled(step);
  const queue = useCall("queue", search && { search, step: shownStep, length: LENGTH });
  return (
    <div class="queue" data-busy={queue.isBusy || shownStep !== step || undefined}>
      <span>{rank ? "Next" : "It keeps no queue"}</span>
      <ol aria-label="The queue, from the front">
        {queue.value?.map(({ at, g, h, f }, place) => (
          <li key={place}>
            <b>{at.join(",")}</b>
            {rank === "f" && `${number(g)}+${number(h)}=${number(f)}`}
            {rank === "g" && `g ${number(g)}`}
            {rank === "h" && `h ${number(h)}`}
          </li>
        ))}
      </ol>
    </div>
  );
}
