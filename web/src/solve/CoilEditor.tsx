// Drawing a Coil board, which is solved as it changes.

import { useState } from "preact/hooks";
import { step, update } from "../address";
import type { CoilPath, Point } from "../engine/api";
import { CoilBoard, cellAt } from "../ui/CoilBoard";
import { positionIn } from "../ui/Drawing";
import { Slider } from "../ui/fields";
import { ARROWS, moved } from "../ui/keys";

export const FIRST_BOARD = ["XX...XX", "X..X...", "X..XXX.", "...X...", ".X.....", "......."];

export function CoilEditor({ rows, solved }: { rows: string[]; solved?: CoilPath | null }) {
  const [cursor, setCursor] = useState<Point>();

  function toggle([x, y]: Point) {
    const flipped = (row: string) =>
      row.slice(0, x) + (row[x] === "." ? "X" : ".") + row.slice(x + 1);
    if (rows[y]?.[x]) step({ coil: rows.with(y, flipped(rows[y])).join("-") });
  }

  return (
    <>
      <CoilBoard
        path={solved?.rows.join() === rows.join() ? solved : { rows, cells: [] }}
        cursor={cursor}
        tabindex={0}
        role="application"
        aria-label="The Coil board. The arrow keys move, and Space adds or removes a wall."
        onClick={(event) => toggle(cellAt(positionIn(event.currentTarget, event)))}
        onBlur={() => setCursor(undefined)}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (arrow) setCursor(moved(cursor ?? [0, 0], arrow, rows[0].length, rows.length));
          else if (event.key === " " || event.key === "Enter") toggle(cursor ?? [0, 0]);
          else return;
          event.preventDefault();
        }}
      />
      <span class="unseen" aria-live="polite">
        {cursor &&
          `${cursor.join(", ")}: ${rows[cursor[1]]?.[cursor[0]] === "X" ? "wall" : "open"}`}
      </span>
    </>
  );
}

export function CoilSize({ rows }: { rows: string[] }) {
  function resize(width: number, height: number) {
    const row = (y: number) => (rows[y] ?? "").padEnd(width, ".").slice(0, width);
    update({ coil: Array.from({ length: height }, (_, y) => row(y)).join("-") });
  }
  const width = rows[0].length;
  return (
    <>
      <p class="muted">
        Tap a square to add or remove a wall. In Coil, each slide goes on until it is blocked, and
        the path must fill every square.
      </p>
      <Slider
        label="Width"
        min={2}
        max={24}
        value={width}
        onChange={(to) => resize(to, rows.length)}
      />
      <Slider
        label="Height"
        min={2}
        max={24}
        value={rows.length}
        onChange={(to) => resize(width, to)}
      />
    </>
  );
}
