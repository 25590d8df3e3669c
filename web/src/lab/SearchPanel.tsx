// One search: its counts, its board and its queue.

import type { LabBoard, Recording, Search } from "../engine/api";
import { useIsDark } from "../theme";
import { Problem } from "../ui/Activity";
import { number } from "../words";
import type { Ground } from "./board";
import { BoardCanvas } from "./BoardCanvas";
import { DARK, LIGHT, type Scene } from "./paint";
import type { Painters } from "./playback";
import { Queue } from "./Queue";
import { isLast, momentOf } from "./recording";
import { SEARCHES } from "./searches";

/** A search's recording, or why the library refused it. */
export interface Run {
  search: Search;
  recording?: Recording;
  problem?: string;
}

const FAILURES = { unsolvable: "No way through", stuck: "Going in circles", unresolved: "Gave up" };

interface Props {
  name: string;
  /** The board as it is now, which `run` may not have caught up with. */
  board: LabBoard;
  run?: Run;
  step: number;
  painters: Painters;
  side: number;
  tool: Ground;
}

export function SearchPanel({ name, board, run, step, painters, side, tool }: Props) {
  const { label, idea, key } = SEARCHES[name];
  const searched = run?.search.board;
  const fits = searched?.width === board.width && searched.squares.length === board.squares.length;
  const recording = fits ? run?.recording : undefined;
  const report = recording?.report;
  const colours = useIsDark() ? DARK : LIGHT;

  function sceneAt(step: number): Scene {
    const moment = recording && momentOf(recording, board.squares.length, step);
    const route = moment && isLast(moment) ? report?.route : undefined;
    return { board, colours, moment, key, hasEstimate: recording?.isGuided, route };
  }

  const scene = sceneAt(step);
  const { moment } = scene;
  const isOver = moment && isLast(moment);
  const count = (term: string, value?: number | null | false) => (
    <div>
      <dt>{term}</dt>
      <dd>{typeof value === "number" ? number(value) : "–"}</dd>
    </div>
  );

  return (
    <section class="search card" aria-label={label}>
      <header>
        <h2>{label}</h2>
        {isOver && report && report.status !== "solved" ? (
          <strong class="failure">{FAILURES[report.status]}</strong>
        ) : (
          <span>{idea}</span>
        )}
      </header>
      <dl class="counts">
        {count(report?.walked === undefined ? "Expanded" : "Walked", moment?.step)}
        {count("Waiting", recording?.keepsQueue && moment?.waiting)}
        {count("Steps", isOver && report?.steps)}
        {count("Cost", isOver && recording?.cost)}
      </dl>
      <div class="board">
        <BoardCanvas
          scene={scene}
          sceneAt={sceneAt}
          painters={painters}
          side={side}
          tool={tool}
          label={`The board of ${label}`}
        />
        <Problem message={run?.problem} />
      </div>
      <Queue
        search={recording?.keepsQueue ? run?.search : undefined}
        step={moment?.step ?? 0}
        rank={key}
      />
    </section>
  );
}
