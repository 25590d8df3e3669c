// The stage of the lab: the tools, a panel for each search, and the playback.

import { Eraser, Maximize } from "lucide-preact";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Params, wholeIn } from "../address";
import type { LabBoard, Search } from "../engine/api";
import { type CallOptions, Cancelled, call } from "../engine/call";
import { useResult } from "../engine/hooks";
import { useIsDark } from "../theme";
import { Activity } from "../ui/Activity";
import { IconButton } from "../ui/buttons";
import { Choices } from "../ui/fields";
import { type Ground, heightOf } from "./board";
import { DARK, LIGHT } from "./paint";
import { Transport, usePlayback } from "./playback";
import { stepsOf } from "./recording";
import { optionsIn, searchesIn } from "./searches";
import { type Run, SearchPanel } from "./SearchPanel";

/** In CSS pixels, what a panel needs besides its board, with its counts above it or beside it. */
const TRIMS = [
  { counts: "above", width: 26, height: 150 },
  { counts: "beside", width: 158, height: 50 },
];
const GAP = 14;
/** What the tools and the playback take of a small screen. */
const PHONE_BARS = 120;
const LEAST_PANEL_WIDTH = 240;
/** Boards that would be lower than this are allowed to scroll. */
const LEAST_BOARD_HEIGHT = 170;

const record = (searches: Search[], options: CallOptions): Promise<Run[]> =>
  Promise.all(
    searches.map((search) =>
      call("search", search, options).then(
        (recording) => ({ search, recording }),
        (error: Error) =>
          error instanceof Cancelled ? Promise.reject(error) : { search, problem: error.message },
      ),
    ),
  );

/** The arrangement that gives the largest squares, and their side. */
function arrange(room: { width: number; height: number }, board: LabBoard, panels: number) {
  let best = { columns: 1, counts: "above", side: 0, score: 0 };
  for (let columns = 1; columns <= panels; columns++) {
    const width = (room.width + GAP) / columns - GAP;
    const height = (room.height + GAP) / Math.ceil(panels / columns) - GAP;
    if (columns > 1 && width < LEAST_PANEL_WIDTH) break;
    for (const trim of TRIMS) {
      const across = (width - trim.width) / board.width;
      const score = Math.min(across, (height - trim.height) / heightOf(board));
      const side = Math.min(across, Math.max(score, LEAST_BOARD_HEIGHT / heightOf(board)));
      if (score > best.score) best = { columns, counts: trim.counts, side, score };
    }
  }
  return { ...best, side: best.side > 12 ? Math.floor(best.side) : Math.max(best.side, 0.5) };
}

/** The room for panels. Where the page scrolls, as on a phone, each may be as tall as the screen. */
function useRoom(element: RefObject<HTMLElement | null>, panels: number) {
  const [room, setRoom] = useState({ width: 0, height: 0, scrolls: false });
  useLayoutEffect(() => {
    const area = element.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const scrolls = getComputedStyle(area).overflowY === "visible";
      const height = scrolls ? innerHeight - PHONE_BARS : area.offsetHeight;
      // Resizing the boards at once would disturb the observer.
      requestAnimationFrame(() => setRoom({ width: area.clientWidth, height, scrolls }));
    });
    observer.observe(area);
    return () => observer.disconnect();
  }, []);
  return { width: room.width, height: room.scrolls ? room.height * panels : room.height };
}

export function Race({ board, params }: { board: LabBoard; params: Params }) {
  const [tool, setTool] = useState<Ground>("x");
  const stage = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLDivElement>(null);
  const names = searchesIn(params);
  const searches = names.map((name) => ({ board, options: { ...optionsIn(params), with: name } }));
  const runs = useResult(searches, record);
  const lengths = runs.value?.map(({ recording }) => (recording ? stepsOf(recording) : 0)) ?? [];
  const playback = usePlayback(wholeIn(params.step, 0, 1e9, Infinity), Math.max(0, ...lengths));
  const room = useRoom(area, names.length);
  const { columns, counts, side } = arrange(room, board, names.length);
  const colours = useIsDark() ? DARK : LIGHT;
  const swatch = (background: string) => <i class="swatch" style={{ background }} />;

  return (
    <div class="stage race" ref={stage} data-busy={room.width === 0 || undefined}>
      <div class="toolbar">
        <Choices
          label="Draw with"
          hidesLabel
          value={tool}
          onChange={(value) => setTool(value as Ground)}
          options={[
            { value: "x", label: "Wall", picture: swatch(colours.x) },
            { value: "m", label: "Mud", picture: swatch(colours.m) },
            { value: "w", label: "Water", picture: swatch(colours.w) },
            { value: "o", label: "Erase", picture: <Eraser /> },
          ]}
        />
        <ul class="legend">
          <li>{swatch(colours.expandedLast)} Expanded</li>
          <li>{swatch(colours.waiting)} Waiting</li>
          <li>{swatch(colours.route)} Route</li>
        </ul>
        {document.fullscreenEnabled && (
          <IconButton
            icon={Maximize}
            label="Fill the screen"
            onClick={() =>
              document.fullscreenElement
                ? document.exitFullscreen()
                : stage.current?.requestFullscreen()
            }
          />
        )}
      </div>
      <div class={`searches ${counts}`} ref={area} style={{ "--columns": columns }}>
        {names.map((name) => (
          <SearchPanel
            key={name}
            name={name}
            board={board}
            run={runs.value?.find((run) => run.search.options.with === name)}
            step={playback.step}
            painters={playback.painters}
            side={side}
            tool={tool}
          />
        ))}
      </div>
      <Transport playback={playback} />
      <Activity task={runs} doing="Searching" />
    </div>
  );
}
