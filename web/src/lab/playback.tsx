// Playing a recording forwards, pausing it, and winding it both ways.

import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { update } from "../address";
import { IconButton } from "../ui/buttons";
import { Range } from "../ui/fields";
import { clamp } from "../ui/keys";
import { number } from "../words";

const SPEEDS = { Slow: 0.2, Normal: 1, Fast: 4 };
type Speed = keyof typeof SPEEDS;

/** At the normal speed a long search takes this long, and a short one goes at the least rate. */
const USUAL_SECONDS = 8;
const LEAST_STEPS_A_SECOND = 10;
/** Counts that change faster than this cannot be read, and laying them out would cost frames. */
const MOST_LEGIBLE_STEPS_A_SECOND = 30;
const MILLISECONDS_BETWEEN_COUNTS = 250;

/** Painters of the frames between one render and the next. Each is given the step to show. */
export type Painters = Set<(step: number) => void>;

/** The address holds the step while the recording is paused. */
export function usePlayback(paused: number, steps: number) {
  const [playing, setPlaying] = useState<number>();
  const [speed, setSpeed] = useState<Speed>("Normal");
  const [painters] = useState<Painters>(() => new Set());
  /** While playing, the step that the boards show, which may be ahead of the counts. */
  const painted = useRef(0);
  const isPlaying = playing !== undefined;
  const step = Math.min(Math.floor(playing ?? paused), steps);

  function stopAt(at: number) {
    setPlaying(undefined);
    update({ step: at >= steps ? undefined : clamp(at, 0, steps) }, { replace: true });
  }

  // A plain effect is undone only after the next frame, which would set a paused search going again.
  useLayoutEffect(() => {
    if (playing === undefined) return;
    const rate = SPEEDS[speed] * Math.max(steps / USUAL_SECONDS, LEAST_STEPS_A_SECOND);
    const pause = rate > MOST_LEGIBLE_STEPS_A_SECOND ? MILLISECONDS_BETWEEN_COUNTS : 0;
    const first = painted.current;
    const began = performance.now();
    let counted = began;
    let frame = requestAnimationFrame(function advance() {
      const now = performance.now();
      const at = Math.floor(first + ((now - began) / 1000) * rate);
      if (at >= steps) return stopAt(steps);
      frame = requestAnimationFrame(advance);
      if (at === painted.current) return;
      painted.current = at;
      if (now - counted < pause) return painters.forEach((paint) => paint(at));
      counted = now;
      setPlaying(at);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed, steps]);

  function toggle() {
    if (isPlaying) return stopAt(painted.current);
    painted.current = step < steps ? step : 0;
    setPlaying(painted.current);
  }

  return { step, steps, isPlaying, speed, painters, setSpeed, stopAt, toggle };
}

export function Transport({ playback }: { playback: ReturnType<typeof usePlayback> }) {
  const { step, steps, isPlaying, speed, setSpeed, stopAt, toggle } = playback;
  const shown = `${number(step)} of ${number(steps)}`;
  return (
    <div class="transport card" role="group" aria-label="Playback">
      <div class="row">
        <IconButton icon={SkipBack} label="Go to the beginning" onClick={() => stopAt(0)} />
        <IconButton icon={StepBack} label="Step back" onClick={() => stopAt(step - 1)} />
        <IconButton
          class="primary round"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? "Pause" : "Play"}
          onClick={toggle}
        />
        <IconButton icon={StepForward} label="Step forward" onClick={() => stopAt(step + 1)} />
        <IconButton icon={SkipForward} label="Go to the end" onClick={() => stopAt(steps)} />
      </div>
      <Range label="Step" min={0} max={steps} value={step} shown={shown} onChange={stopAt} />
      <span class="position" aria-hidden="true">
        {shown}
      </span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(event.currentTarget.value as Speed)}
      >
        {Object.keys(SPEEDS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </div>
  );
}
