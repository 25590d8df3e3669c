// A board that can be drawn on with a mouse, a finger or the keyboard.

import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { step, update } from "../address";
import type { Point } from "../engine/api";
import { ARROWS, clamp, hasModifier, isSame, moved } from "../ui/keys";
import { keepTouch } from "../ui/touch";
import {
  GROUND_NAMES,
  type Ground,
  boardChange,
  groundAt,
  heightOf,
  painted,
  withEnd,
} from "./board";
import { type Scene, paint } from "./paint";
import type { Painters } from "./playback";

/** How near to an end, in CSS pixels, a pointer picks it up even where squares are tiny. */
const REACH = 12;

interface Props {
  scene: Scene;
  /** The scene at another step, for the frames of a playback. */
  sceneAt(step: number): Scene;
  painters: Painters;
  side: number;
  tool: Ground;
  label: string;
}

export function BoardCanvas({ scene, sceneAt, painters, side, tool, label }: Props) {
  const { board } = scene;
  const height = heightOf(board);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [cursor, setCursor] = useState<Point>();
  const stroke = useRef<{
    holds: Ground | "start" | "goal";
    last: Point;
    hasChanged: boolean;
  } | null>(null);
  useLayoutEffect(() => {
    const show = (scene: Scene) =>
      canvas.current && paint(canvas.current, { ...scene, cursor }, side);
    const painter = (step: number) => show(sceneAt(step));
    show(scene);
    painters.add(painter);
    return () => void painters.delete(painter);
  });

  function squareUnder(event: TargetedPointerEvent<HTMLCanvasElement>): Point {
    const box = event.currentTarget.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * board.width);
    const y = Math.floor(((event.clientY - box.top) / box.height) * height);
    return [clamp(x, 0, board.width - 1), clamp(y, 0, height - 1)];
  }

  const endNear = (at: Point) =>
    (["start", "goal"] as const).find(
      (end) => Math.hypot(at[0] - board[end][0], at[1] - board[end][1]) * side < REACH,
    );

  /** Drawing on the tool's own ground rubs it out. */
  const inkAt = (at: Point): Ground => (groundAt(board, at) === tool ? "o" : tool);

  function drawTo(at: Point) {
    if (!stroke.current) return;
    const { holds, last, hasChanged } = stroke.current;
    const isEnd = holds === "start" || holds === "goal";
    const next = isEnd ? withEnd(board, holds, at) : painted(board, last, at, holds);
    stroke.current.last = at;
    if (JSON.stringify(next) === JSON.stringify(board)) return;
    stroke.current.hasChanged = true;
    // A whole stroke is one step for Back.
    if (hasChanged) update(boardChange(next), { replace: true });
    else step(boardChange(next));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (hasModifier(event)) return;
    const at = moved(cursor ?? board.start, [0, 0], board.width, height);
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    if (arrow) setCursor(moved(at, arrow, board.width, height));
    else if (key === " " || key === "enter") step(boardChange(painted(board, at, at, inkAt(at))));
    else if (key === "s" || key === "g")
      step(boardChange(withEnd(board, key === "s" ? "start" : "goal", at)));
    else return;
    event.preventDefault();
  }

  const describe = (at: Point) =>
    isSame(at, board.start)
      ? "start"
      : isSame(at, board.goal)
        ? "goal"
        : GROUND_NAMES[groundAt(board, at)];

  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label={`${label}. The arrow keys move, Space draws, and S and G place the start and the goal.`}
        style={{ width: `${board.width * side}px`, height: `${height * side}px` }}
        onKeyDown={onKeyDown}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && setCursor(board.start)}
        onBlur={() => setCursor(undefined)}
        onTouchStart={keepTouch}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          const at = squareUnder(event);
          const end = endNear(at);
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.current = { holds: end ?? inkAt(at), last: at, hasChanged: false };
          setCursor(undefined);
          if (!end) drawTo(at);
        }}
        onPointerMove={(event) => {
          const at = squareUnder(event);
          event.currentTarget.style.cursor = endNear(at) ? "grab" : "";
          if (stroke.current && !isSame(at, stroke.current.last)) drawTo(at);
        }}
        onLostPointerCapture={() => (stroke.current = null)}
      />
      <span class="unseen" aria-live="polite">
        {cursor && `${cursor.join(", ")}: ${describe(cursor)}`}
      </span>
    </>
  );
}
