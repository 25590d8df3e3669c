// The Search lab: searches on a board of your own, or experiments on a thousand boards.

import { Download, FolderOpen, Grid3x3, Mountain, Square, Waves } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Params, freshSeed, step, update, wholeIn } from "../address";
import type { OpenedBoard, Settings } from "../engine/api";
import { type CallOptions, call } from "../engine/call";
import { useTask } from "../engine/hooks";
import { download, readFile, useDroppedFiles } from "../files";
import { Activity, Notes, Problem } from "../ui/Activity";
import { Button, FileButton } from "../ui/buttons";
import { Command } from "../ui/Command";
import { Choices, Fold, Select, Several, Slider, Switch } from "../ui/fields";
import { labelOf, quoted } from "../words";
import { LESSON, boardChange, boardIn, emptyBoard } from "./board";
import { Experiments } from "./Experiments";
import { Race } from "./Race";
import { SEARCHES, optionsIn, searchesIn, weightIn } from "./searches";

const HEURISTICS = ["manhattan", "octile", "euclidean", "chebyshev", "zero"];

export function Lab({ params }: { params: Params }) {
  const tabs = (
    <Choices
      label="What to do"
      hidesLabel
      value={params.experiment ? "experiments" : "board"}
      onChange={(tab) => step({ experiment: tab === "experiments" && "harris" })}
      options={[
        { value: "board", label: "Watch searches" },
        { value: "experiments", label: "Experiments" },
      ]}
    />
  );
  const View = params.experiment ? Experiments : Bench;
  return <View params={params} tabs={tabs} />;
}

function command(params: Params): string {
  const flags = Object.entries(optionsIn(params))
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (value === true ? `--${key}` : `--${key} ${quoted(String(value))}`));
  return ["daedal solve board.json --with", searchesIn(params).join(), ...flags].join(" ");
}

function Bench({ params, tabs }: { params: Params; tabs: ComponentChildren }) {
  const linked = useMemo(
    () => boardIn(params),
    [params.board, params.width, params.from, params.to],
  );
  const board = linked ?? LESSON;
  const size = wholeIn(params.size, 5, 150, 25);
  const opening = useTask();
  const [notes, setNotes] = useState<string[]>([]);

  const begin = (get: (options: CallOptions) => Promise<OpenedBoard>) =>
    opening.start(async (options) => {
      const opened = await get(options);
      setNotes(opened.notes);
      step(boardChange(opened.board));
    });
  const generate = (recipe: Settings) =>
    begin((options) => call("labBoard", { recipe: { ...recipe, seed: freshSeed() } }, options));
  const use = (board: OpenedBoard["board"]) => begin(async () => ({ board, notes: [] }));
  const open = (file: File) =>
    begin(async (options) => call("labOpen", (await readFile(file)).bytes, options));
  useDroppedFiles(open);

  const cells = Math.floor(size / 2);
  const maze = { kind: "maze", width: cells, height: cells, braid: 0.3 };
  const field = { kind: "field", width: size, height: size, density: 22, mud: 18, water: 8 };
  const farApart = { min_distance: Math.floor(size * 1.2) };

  return (
    <>
      <div class="tabs">{tabs}</div>
      <Race board={board} params={params} />
      <div class="controls stack">
        <Several
          label="Searches to compare"
          value={searchesIn(params)}
          onChange={(names) => step({ with: names.join() })}
          options={Object.entries(SEARCHES).map(([value, { label }]) => ({ value, label }))}
        />
        <fieldset class="stack tight">
          <legend class="label">New board</legend>
          <div class="buttons tiles">
            <Button icon={Waves} onClick={() => use(LESSON)}>
              Pond
            </Button>
            <Button icon={Square} onClick={() => use(emptyBoard(size, size))}>
              Empty
            </Button>
            <Button icon={Grid3x3} onClick={() => generate(maze)}>
              Maze
            </Button>
            <Button icon={Mountain} onClick={() => generate({ ...field, ...farApart })}>
              Terrain
            </Button>
          </div>
          <FileButton name="board" icon={FolderOpen} onFile={open}>
            Open a file
          </FileButton>
          <Problem message={linked ? opening.problem : "the board in this link is damaged"} />
          <Notes notes={notes} />
        </fieldset>
        <Slider
          label="Size of a new board"
          min={5}
          max={150}
          value={size}
          shown={`${size} × ${size}`}
          onChange={(size) => update({ size }, { replace: true })}
        />
        <p class="muted">
          Draw on a board, and drag <b>S</b> and <b>G</b>. A step costs 1, or 3 into mud and 9 into
          water. <b>g</b> is the cost so far, and <b>h</b> an estimate of the rest.
        </p>
        <div>
          <Fold title="Rules of the search">
            <Switch
              label="Diagonal moves"
              value={!!params.diagonal}
              onChange={(diagonal) => step({ diagonal })}
            />
            <Select
              label="Estimate, h"
              value={params.heuristic ?? ""}
              onChange={(heuristic) => step({ heuristic })}
              options={[
                { value: "", label: "The distance with no walls" },
                ...HEURISTICS.map((value) => ({ value, label: labelOf(value) })),
              ]}
            />
            <Slider
              label="Weight of the estimate"
              min={0}
              max={5}
              step={0.25}
              value={weightIn(params)}
              onChange={(weight) => update({ weight: weight !== 1 && weight })}
            />
          </Fold>
          <Command text={command(params)}>
            <Button
              icon={Download}
              onClick={() =>
                opening.start(async () => download("board.json", await call("labFile", board)))
              }
            >
              Save board.json
            </Button>
          </Command>
        </div>
        <Activity task={opening} doing="Making the board" />
      </div>
    </>
  );
}
