// A Coil board and a path on it, which runs from blue to orange as it does in the explorer.

import type { ComponentChildren, SVGAttributes } from "preact";
import type { CoilPath, Point, Position } from "../engine/api";

const MARGIN = 0.2;

interface Props extends Omit<SVGAttributes<SVGSVGElement>, "path" | "cursor"> {
  path: CoilPath;
  /** The cell that the keyboard is on. */
  cursor?: Point;
  /** Drawn over the board, on which the centre of cell x,y is at x,y. */
  children?: ComponentChildren;
}

export const cellAt = ([x, y]: Position): Point => [Math.round(x), Math.round(y)];

export function CoilBoard({ path: { rows, cells }, cursor, children, ...rest }: Props) {
  const width = rows[0].length + 2 * MARGIN;
  const height = rows.length + 2 * MARGIN;
  const corner = -0.5 - MARGIN;
  const open = rows.join("").replaceAll("X", "").length;
  const colour = (index: number) => {
    const share = index / Math.max(open - 1, 1);
    return `oklch(${0.6 + 0.13 * share} 0.19 ${260 + 150 * share})`;
  };
  const head = cells.at(-1);
  return (
    <svg
      {...rest}
      class="coil fitted"
      viewBox={`${corner} ${corner} ${width} ${height}`}
      style={{ "--ratio": width / height }}
    >
      <rect class="frame" x={corner} y={corner} width={width} height={height} rx={0.3} />
      {rows.map((row, y) =>
        [...row].map((symbol, x) => (
          <rect
            class={symbol === "." ? "cell" : "wall"}
            x={x - 0.47}
            y={y - 0.47}
            width={0.94}
            height={0.94}
            rx={0.14}
          />
        )),
      )}
      {cells.map(([x, y], index) => {
        const from = cells[Math.max(index - 1, 0)];
        return <path key={index} class="body" d={`M${from}L${x},${y}`} stroke={colour(index)} />;
      })}
      {head && <circle class="tail" cx={cells[0][0]} cy={cells[0][1]} r={0.13} />}
      {head && <Face at={head} radius={0.38} colour={colour(cells.length - 1)} />}
      {children}
      {cursor && (
        <rect
          class="cursor"
          x={cursor[0] - 0.45}
          y={cursor[1] - 0.45}
          width={0.9}
          height={0.9}
          rx={0.14}
        />
      )}
    </svg>
  );
}

/** The player. */
export function Face({ at, radius, colour }: { at: Position; radius: number; colour: string }) {
  return (
    <g class="face" style={{ transform: `translate(${at[0]}px, ${at[1]}px) scale(${radius})` }}>
      <circle r={1} fill={colour} />
      {[-0.36, 0.36].map((x) => (
        <>
          <circle cx={x} cy={-0.18} r={0.27} fill="#fff" />
          <circle cx={x + 0.03} cy={-0.14} r={0.13} fill="#1b2029" />
        </>
      ))}
      <path
        d="M-.34 .38q.34 .32 .68 0"
        fill="none"
        stroke="#fff"
        stroke-width={0.13}
        stroke-linecap="round"
      />
    </g>
  );
}
