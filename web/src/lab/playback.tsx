// Playing a recording forwards, pausing it, and winding it both ways.

import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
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

/** The address holds the step while the recording is paused. */
export function usePlayback(paused: number, steps: number) {
  const [playing, setPlaying] = useState<number>();
  const [speed, setSpeed] = useState<Speed>("Normal");
  const isPlaying = playing !== undefined;
  const step = Math.min(Math.floor(playing ?? paused), steps);

  function stopAt(at: number) {
    setPlaying(undefined);
    update({ step: at >= steps ? undefined : clamp(at, 0, steps) }, { replace: true });
  }

  useEffect(() => {
    if (playing === undefined) return;
    const rate = SPEEDS[speed] * Math.max(steps / USUAL_SECONDS, LEAST_STEPS_A_SECOND);
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const at = playing + ((performance.now() - began) / 1000) * rate;
      if (at >= steps) return stopAt(steps);
      setPlaying(Math.floor(at));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed, steps]);

  const toggle = () => (isPlaying ? stopAt(step) : setPlaying(step < steps ? step : 0));
  return { step, steps, isPlaying, speed, setSpeed, stopAt, toggle };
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
